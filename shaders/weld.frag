#version 330 core
// The joint where two walls meet, shaded so that they look like one.

#include "lib/shape.glsl"
#include "lib/wall.glsl"

flat in vec4 one;
flat in vec4 other;
flat in vec4 fill;
flat in vec4 rim;
flat in float scale;

float from_box(vec2 low, vec2 high) {
    return box_distance(pixel - 0.5 * (low + high), 0.5 * (high - low), 0.0);
}

void main() {
    vec2 one_end = one.xy + one.zw, other_end = other.xy + other.zw;
    vec4 common_part = vec4(max(one.xy, other.xy), min(one_end, other_end));
    vec4 span = vec4(min(one.xy, other.xy), max(one_end, other_end));
    float apart = min(from_box(one.xy, one_end), from_box(other.xy, other_end));
    // Two boxes run through the seam, one along each axis, and both lie within the walls.
    float across = from_box(vec2(span.x, common_part.y), vec2(span.z, common_part.w));
    float down = from_box(vec2(common_part.x, span.y), vec2(common_part.z, span.w));
    float edge = min(apart, min(across, down));
    fragment = paint(vec4(wall_color(edge, fill.rgb, rim.rgb, scale, 0.0), 1.0), inside(edge));
}
