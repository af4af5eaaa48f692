#version 330 core
// An equilateral triangle with soft corners, pointing left or right.

#include "lib/shape.glsl"

flat in float radius;
flat in float way;
flat in vec4 color;

void main() {
    vec2 point = vec2(local.x * way, abs(local.y));
    float back = -point.x;
    float side = dot(point, vec2(0.5, 0.8660254));
    float edge = max(max(back, side) - 0.5 * radius, length(point) - 0.92 * radius);
    fragment = paint(color, inside(edge));
}
