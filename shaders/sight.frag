#version 330 core
// A diamond of mother-of-pearl, let into the rail.

#include "lib/shape.glsl"

flat in vec2 centre;
flat in float radius;

void main() {
    float edge = (dot(abs(local), vec2(1.0, 1.5)) - radius) / 1.803;
    vec3 pearl = vec3(0.93, 0.9, 0.8) - 0.16 * dot(pixel - centre, vec2(0.6, 0.8)) / radius;
    vec4 groove = vec4(0.0, 0.0, 0.0, 0.45 * inside(edge - 0.8));
    fragment = over(paint(vec4(pearl, 1.0), inside(edge)), groove);
}
