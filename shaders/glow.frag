#version 330 core
// Added light that dies away smoothly.

#include "lib/shape.glsl"

flat in float radius;
flat in vec4 color;

void main() {
    float nearness = max(1.0 - length(local) / radius, 0.0);
    float strength = color.a * nearness * nearness;
    fragment = vec4(color.rgb * strength, 0.5 * strength);
}
