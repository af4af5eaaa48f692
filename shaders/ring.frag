#version 330 core
// A circle, or half of one, outlined and filled.

#include "lib/shape.glsl"

flat in float radius;
flat in float width;
flat in vec4 color;
flat in vec4 fill;
flat in vec2 facing;
flat in float softness;

void main() {
    float edge = length(local) - radius;
    vec4 outline = paint(color, inside(abs(edge) - 0.5 * width, softness));
    fragment = over(outline, paint(fill, inside(edge))) * step(0.0, dot(local, facing));
}
