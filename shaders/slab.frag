#version 330 core
// A wall: a dark face inside a neon rim. A moving wall has hazard stripes.

#include "lib/shape.glsl"
#include "lib/wall.glsl"

flat in vec4 rect;
flat in vec4 fill;
flat in vec4 rim;
flat in float scale;
flat in float striped;

void main() {
    float edge = box_distance(local, 0.5 * rect.zw, 1.5 * scale);
    float pitch = 18.0 * scale;
    float stripe = (abs(fract((local.x + local.y) / pitch) - 0.5) - 0.18) * pitch * 0.707;
    vec3 face = wall_color(edge, fill.rgb, rim.rgb, scale, 0.6 * striped * inside(stripe));
    fragment = paint(vec4(face, fill.a), inside(edge));
}
