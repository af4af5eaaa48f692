#version 330 core
// A pocket and the cushions on each side of it, as the magnifier shows them.
// Places are measured from the middle of the lens.

#include "lib/shape.glsl"

flat in float radius;
flat in vec3 hole;
flat in vec3 first_jaw;
flat in vec4 first_normals;
flat in vec3 second_jaw;
flat in vec4 second_normals;
flat in vec4 inside_frame;
flat in vec4 color;
flat in vec4 wood;

// The signed distance from a cushion's end: a nose and a facing, joined by the round of a jaw.
float cushion(vec3 jaw, vec4 normals) {
    vec2 offset = local - jaw.xy;
    bool on_the_round = all(greaterThan(inverse(mat2(normals)) * offset, vec2(0.0)));
    return (on_the_round ? length(offset) : max(dot(offset, normals.xy), dot(offset, normals.zw))) - jaw.z;
}

void main() {
    float from_hole = distance(local, hole.xy) - hole.z;
    vec3 depths = mix(vec3(0.008), 0.3 * color.rgb, smoothstep(-0.14 * radius, 0.0, from_hole));
    float dip = 0.4 * exp(-max(from_hole, 0.0) / (0.1 * radius));
    vec4 seen = mix(vec4(0.0, 0.0, 0.0, dip), vec4(depths, 1.0), inside(from_hole));

    float edge = min(cushion(first_jaw, first_normals), cushion(second_jaw, second_normals));
    float past = -edge / radius, off_crest = past - 0.22;
    float light = 0.55 + 0.45 * smoothstep(0.0, 0.14, past) + 0.25 * exp(-50.0 * off_crest * off_crest);
    vec4 shade = vec4(0.0, 0.0, 0.0, 0.55 * exp(min(past, 0.0) / 0.16));
    seen = over(mix(shade, vec4(color.rgb * light, 1.0), inside(edge)), seen);

    vec2 half_size = inside_frame.zw / 2.0;
    float beyond = box_distance(local - inside_frame.xy - half_size, half_size, 0.0);
    seen = mix(seen, mix(wood, vec4(depths, 1.0), inside(from_hole)), inside(-beyond));
    fragment = seen * inside(length(local) - radius);
}
