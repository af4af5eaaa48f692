#version 330 core
// A five-pointed star that pulses and turns.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

uniform vec4 params;  // the turn, then the pulse

flat in float radius;
flat in vec2 phase;
flat in vec4 color;

// Mirrored into one half of one point, the outline is a single line.
float star_distance(vec2 point, float tip) {
    const vec2 FOLD = vec2(0.809017, -0.587785);
    point.x = abs(point.x);
    point -= 2.0 * max(dot(FOLD, point), 0.0) * FOLD;
    point -= 2.0 * max(dot(FOLD * vec2(-1.0, 1.0), point), 0.0) * FOLD * vec2(-1.0, 1.0);
    return dot(vec2(abs(point.x), point.y - tip), vec2(0.9, 0.436));
}

void main() {
    float pulse = dot(params.zw, phase);
    vec2 axis = phase * params.x + vec2(-phase.y, phase.x) * params.y;
    float tip = radius * (1.12 + 0.1 * pulse), share = length(local) / radius;
    float edge = star_distance(vec2(dot(local, axis), local.y * axis.x - local.x * axis.y), tip);
    float near = max(1.0 - share / 2.5, 0.0);
    vec4 glow = light(color.rgb * vec3(1.0, 0.8, 0.5), near * near * (0.85 + 0.2 * pulse));
    vec3 face = mix(color.rgb, vec3(1.0, 1.0, 0.9), clamp(1.0 - 1.5 * share, 0.0, 1.0));
    fragment = color.a * over(paint(vec4(face, 1.0), inside(edge)), glow);
}
