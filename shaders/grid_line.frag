#version 330 core
// A line of Vector Fall's background grid, on whole pixels, and brighter near a light.

#include "lib/shape.glsl"

uniform vec4 params;  // the light's x, y, radius and strength

flat in vec4 color;

void main() {
    vec2 away = (pixel - params.xy) / max(params.z, 1.0);
    float lit = max(1.0 - dot(away, away), 0.0);
    fragment = vec4(color.rgb * (color.a + params.w * lit * lit * lit), 0.0);
}
