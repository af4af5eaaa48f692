#version 330 core
// A baked scene inside another, with rounded corners.

#include "lib/shape.glsl"

uniform sampler2D image;

flat in vec4 rect;
flat in float corner;
flat in float opacity;

void main() {
    vec3 color = texelFetch(image, ivec2(pixel.x - rect.x, rect.y + rect.w - pixel.y), 0).rgb;
    fragment = paint(vec4(color, opacity), inside(box_distance(local, 0.5 * rect.zw, corner)));
}
