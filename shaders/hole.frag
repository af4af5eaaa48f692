#version 330 core
// A pocket's hole: the cloth turns down over the lip into the dark.

#include "lib/shape.glsl"
#include "lib/lamp.glsl"

flat in float radius;
flat in vec4 color;

void main() {
    vec2 point = local / radius;
    float reach = length(point);
    // The wall across from the lamp catches a little light. The floor is seen off centre.
    float lit = 0.5 - 0.5 * dot(point / max(reach, 1e-3), normalize(TO_LAMP.xy));
    float wall = smoothstep(0.55, 1.0, length(point + vec2(0.07, 0.09)));
    vec3 depths = vec3(0.008) + vec3(0.075, 0.06, 0.045) * wall * wall * (0.25 + lit);
    vec3 turn = color.rgb * (0.12 + 0.36 * lit);
    vec3 hole = mix(depths, turn, smoothstep(0.9, 1.03, reach));

    float dip = 1.0 - smoothstep(0.98, 1.24, reach);
    fragment = mix(vec4(0.0, 0.0, 0.0, 0.36 * dip * dip), vec4(hole, 1.0), inside((reach - 1.0) * radius));
}
