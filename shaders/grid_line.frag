#version 330 core
// A hairline of the grid, brighter near a light.

#include "lib/shape.glsl"

uniform vec4 cue;  // the light's x, y, radius and strength

flat in vec4 rect;
flat in vec4 arena;
flat in vec4 color;

void main() {
    vec2 edge = abs(local) - 0.5 * rect.zw;
    vec2 outside = abs(pixel - arena.xy - 0.5 * arena.zw) - 0.5 * arena.zw;
    float coverage = inside(max(max(edge.x, edge.y), max(outside.x, outside.y)));
    vec2 away = (pixel - cue.xy) / max(cue.z, 1.0);
    float lit = max(1.0 - dot(away, away), 0.0);
    fragment = vec4(color.rgb * coverage * (color.a + cue.w * lit * lit * lit), 0.0);
}
