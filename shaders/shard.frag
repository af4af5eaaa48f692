#version 330 core
// A splinter of the orb.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

flat in float radius;
flat in vec4 color;

void main() {
    float edge = dart_distance(local, radius, -0.6 * radius, 0.5 * radius);
    vec4 glow = light(color.rgb, 0.9 * falloff(length(local) / (2.0 * radius)));
    vec4 face = vec4(mix(color.rgb, vec3(1.0), local.y > 0.0 ? 0.9 : 0.5), 1.0);
    fragment = color.a * over(paint(face, inside(edge)), glow);
}
