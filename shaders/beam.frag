#version 330 core
// A gate: two strands of light that weave between posts, and draw back when it opens.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

uniform vec4 params;  // x is the time

flat in vec4 rect;
flat in vec4 color;
flat in float scale;
flat in float pips;
flat in float opened;

void main() {
    bool upright = rect.w > rect.z;
    vec2 point = upright ? local.yx : local;
    vec2 half_size = 0.5 * (upright ? rect.wz : rect.zw);
    float edge = box_distance(point, half_size, 2.0 * scale);
    float closed = inside(opened * (half_size.x + 24.0 * scale) - abs(point.x) - 12.0 * scale, 6.0 * scale);

    float wave = 0.62 * half_size.y * sin(point.x / (9.0 * scale) + 5.0 * params.x);
    float strand = abs(abs(point.y) - abs(wave));
    float field = 0.16 + 0.75 * inside(strand - 0.6 * scale, 0.5 * scale) + 0.5 * inside(-edge - scale);
    float glow = 0.5 * falloff(max(edge, 0.0) / (10.0 * scale));
    fragment = light(color.rgb, closed * mix(glow, field, inside(edge)));

    float pitch = 9.0 * scale, row = 0.5 * (pips - 1.0) * pitch;
    float plate = box_distance(point, vec2(row + 8.0 * scale, 7.0 * scale), 7.0 * scale);
    float nearest = clamp(round((point.x + row) / pitch), 0.0, pips - 1.0) * pitch - row;
    float pip = inside(distance(point, vec2(nearest, 0.0)) - 2.8 * scale);
    fragment = over(paint(vec4(color.rgb * mix(0.1, 1.0, pip), closed), inside(plate)), fragment);

    vec2 from_post = vec2(abs(point.x) - half_size.x + 2.5 * scale, point.y);
    float post = box_distance(from_post, vec2(2.5 * scale, half_size.y + 2.0 * scale), scale);
    fragment = over(paint(color, inside(post) * (1.0 - 0.7 * opened)), fragment);
}
