#version 330 core
// A rectangle of one flat color.

#include "lib/shape.glsl"

flat in vec4 color;

void main() {
    fragment = paint(color, 1.0);
}
