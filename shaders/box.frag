#version 330 core
// A rounded box with a gradient, a border and a shadow.

#include "lib/shape.glsl"

flat in vec4 rect;
flat in float corner;
flat in vec4 top;
flat in vec4 bottom;
flat in vec4 border;
flat in float border_width;
flat in float shadow;
flat in float blur;

void main() {
    vec2 half_size = 0.5 * rect.zw;
    float edge = box_distance(local, half_size, corner);
    vec4 face = paint(mix(top, bottom, clamp(local.y / rect.w + 0.5, 0.0, 1.0)), 1.0);
    face = over(paint(border, 1.0 - inside(edge + border_width)), face);

    float cast_edge = box_distance(local - vec2(0.0, 0.4 * blur), half_size, corner);
    fragment = mix(vec4(0.0, 0.0, 0.0, shadow * inside(cast_edge, blur)), face, inside(edge));
}
