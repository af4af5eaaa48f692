#version 330 core
// A background, lit in the middle.

#include "lib/shape.glsl"
#include "lib/noise.glsl"

flat in vec4 rect;
flat in vec4 lit;
flat in vec4 dark;

void main() {
    vec2 from_light = local / rect.zw * vec2(1.7, 1.6) + vec2(0.0, 0.14);
    vec3 color = mix(dark.rgb, lit.rgb, exp(-1.3 * dot(from_light, from_light)));
    fragment = vec4(color + dither(pixel), 1.0);
}
