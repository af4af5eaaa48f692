#version 330 core
// The bed of the table.

#include "lib/shape.glsl"
#include "lib/noise.glsl"
#include "lib/baize.glsl"

flat in vec4 rect;
flat in vec4 color;
flat in float thread;

void main() {
    fragment = vec4(baize(color.rgb, pixel, rect, thread), 1.0);
}
