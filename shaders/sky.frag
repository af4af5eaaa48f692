#version 330 core
// A diagonal gradient with a faint bloom, and a line of light along the field's deadly rim.

#include "lib/shape.glsl"
#include "lib/neon.glsl"
#include "lib/noise.glsl"

flat in vec4 rect;
flat in vec4 arena;
flat in vec4 night;
flat in vec4 dusk;
flat in vec4 neon;
flat in float scale;

void main() {
    vec2 share = (pixel - arena.xy) / arena.zw;
    float diagonal = clamp(0.5 * (share.x + share.y), 0.0, 1.0);
    vec3 color = mix(night.rgb, dusk.rgb, mix(diagonal, diagonal * diagonal, 0.35));
    vec2 from_bloom = share - vec2(0.56, 0.5);
    color += 0.2 * dusk.rgb * exp(-7.0 * dot(from_bloom, from_bloom));

    float edge = box_distance(pixel - arena.xy - 0.5 * arena.zw, 0.5 * arena.zw, 0.0);
    color = mix(0.6 * night.rgb, color, inside(edge));
    color += neon.rgb * 0.2 * falloff(abs(edge) / (30.0 * scale));
    color += neon.rgb * 0.3 * inside(abs(edge) - max(1.2 * scale, 0.6));
    fragment = vec4(color + dither(pixel), 1.0);
}
