#version 330 core
// A line of text, copied pixel for pixel from its sheet.

#include "lib/shape.glsl"

uniform sampler2D image;

flat in vec4 rect;
flat in vec2 source;
flat in vec4 color;

void main() {
    float coverage = texelFetch(image, ivec2(source + pixel - rect.xy), 0).r;
    // Blending in sRGB thins light letters on a dark ground, so lift their edges.
    fragment = paint(color, mix(coverage, sqrt(coverage), 0.4 * color.g));
}
