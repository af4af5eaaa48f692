#version 330 core
// A tapered cue: tip, ferrule, ash shaft, spliced butt.

#include "lib/shape.glsl"
#include "lib/lamp.glsl"

flat in vec2 tip;
flat in vec2 butt;
flat in float tip_radius;
flat in float butt_radius;
flat in float opacity;
flat in vec4 solid;

const vec3 PALE = vec3(0.961, 0.871, 0.702);
const vec3 TAN = vec3(0.824, 0.651, 0.475);
const vec3 DARK = vec3(0.361, 0.227, 0.118);
const vec3 LEATHER = vec3(0.133);
const vec3 FERRULE = vec3(0.97, 0.95, 0.88);
const vec3 BRASS = vec3(0.9, 0.74, 0.4);

void main() {
    float span = distance(tip, butt);
    float from_tip = local.x + 0.5 * span;
    float along = clamp(from_tip / span, 0.0, 1.0);
    float radius = mix(tip_radius, butt_radius, along);
    float across = clamp(local.y / radius, -1.0, 1.0);

    vec3 dye = along < 0.3 ? mix(PALE, TAN, along / 0.3) : mix(TAN, DARK, (along - 0.3) / 0.7);
    float splice = (0.56 + 0.14 * abs(across) - along) * span / 8.0;
    dye = mix(dye, DARK * 0.62, inside(splice));
    dye = mix(dye, BRASS, inside(abs(abs(along - 0.86) - 0.11) * span - 0.22 * radius));
    dye = mix(dye, FERRULE, inside(from_tip - 5.4 * tip_radius));
    dye = mix(dye, LEATHER, inside(from_tip - 2.0 * tip_radius));

    vec2 axis = (butt - tip) / span;
    vec3 normal = vec3(vec2(-axis.y, axis.x) * across, sqrt(1.0 - across * across));
    float shine = max(dot(normal, normalize(LAMP_HALFWAY - dot(LAMP_HALFWAY.xy, axis) * vec3(axis, 0.0))), 0.0);
    shine *= shine * shine * shine;
    shine *= shine * shine;
    vec3 light = to_linear(dye) * (0.22 + 0.95 * max(dot(normal, TO_LAMP), 0.0)) + 0.16 * shine * shine;

    float edge = box_distance(local, vec2(0.5 * span, radius), 0.7 * radius);
    vec2 outside = max(solid.xy - pixel, pixel - solid.xy - solid.zw);
    float beyond = max(outside.x, outside.y);
    float solidity = 1.0 - smoothstep(-6.0, 0.5, beyond / butt_radius);
    fragment = paint(vec4(to_screen(light), opacity * solidity), inside(edge));
}
