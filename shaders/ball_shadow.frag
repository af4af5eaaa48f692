#version 330 core
// A ball's shadow: tight where it touches, and soft away from the lamp.

#include "lib/shape.glsl"

flat in vec2 centre;
flat in float radius;
flat in vec2 fall;
flat in float opacity;

void main() {
    vec2 point = (pixel - centre) / radius;
    float soft = 1.0 - smoothstep(0.5, 1.38, distance(point, fall));
    float contact = 1.0 - smoothstep(0.8, 1.17, distance(point, 0.3 * fall));
    fragment = vec4(0.0, 0.0, 0.0, opacity * (1.0 - (1.0 - 0.5 * soft) * (1.0 - 0.5 * contact)));
}
