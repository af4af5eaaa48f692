#version 330 core
// An explosion: a flash, a widening ring, and a spark in each slice of the circle.

#include "lib/shape.glsl"
#include "lib/neon.glsl"
#include "lib/noise.glsl"

flat in float radius;
flat in float progress;
flat in vec4 color;
flat in float seed;

const float SPARKS = 18.0;

void main() {
    float left = 1.0 - progress, grown = 1.0 - left * left * left;
    float share = length(local) / radius;
    float ring = falloff(abs(share - 0.62 * grown) / 0.09) * left * left;
    float flash = 1.6 * falloff(share / (0.3 + 0.6 * grown)) * left * left * left;

    float turn = (bearing(local) / TAU + 0.137 * seed) * SPARKS;
    float chance = hash(vec2(mod(floor(turn), SPARKS), seed));
    float aside = abs(fract(turn) - 0.3 - 0.4 * fract(7.0 * chance)) * TAU / SPARKS * share;
    float behind = (0.5 + 0.47 * chance) * grown - share;
    float tail = clamp(1.0 - behind / (0.05 + 0.4 * left * left), 0.0, 1.0);
    float spark = inside((aside - 0.009 * tail) * radius - 0.3, 0.006 * radius) * inside(-behind * radius) * tail * left;

    vec3 hot = mix(color.rgb, vec3(1.0), 0.45 * left);
    fragment = light(color.rgb * ring + hot * (flash + 1.5 * spark), color.a);
}
