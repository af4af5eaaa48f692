#version 330 core
// A straight cushion as the magnifier shows it.

#include "lib/shape.glsl"

flat in float radius;
flat in vec2 outward;
flat in float gap;
flat in vec4 color;

void main() {
    float past = dot(local, outward) - gap;
    float off_crest = past / radius - 0.22;
    vec3 cloth = color.rgb * (0.55 + 0.45 * smoothstep(0.0, 0.14, past / radius) + 0.25 * exp(-50.0 * off_crest * off_crest));
    vec4 shade = vec4(0.0, 0.0, 0.0, 0.55 * exp(min(past, 0.0) / (0.16 * radius)));
    fragment = mix(shade, vec4(cloth, 1.0), inside(-past)) * inside(length(local) - radius);
}
