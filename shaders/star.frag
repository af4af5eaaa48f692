#version 330 core
// A five-pointed star that pulses and turns.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

uniform vec4 cue;  // x is the time

flat in float radius;
flat in float phase;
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
    float pulse = sin(3.0 * cue.x + 5.0 * phase), angle = 0.7 * cue.x + phase;
    vec2 axis = vec2(cos(angle), sin(angle));
    float tip = radius * (1.12 + 0.1 * pulse), share = length(local) / radius;
    float edge = star_distance(vec2(dot(local, axis), local.y * axis.x - local.x * axis.y), tip);
    float near = max(1.0 - share / 3.0, 0.0);
    vec4 glow = light(color.rgb * vec3(1.0, 0.8, 0.5), near * near * near * (1.05 + 0.25 * pulse));
    vec3 face = mix(color.rgb, vec3(1.0, 1.0, 0.9), clamp(1.0 - 1.5 * share, 0.0, 1.0));
    fragment = color.a * over(paint(vec4(face, 1.0), inside(edge)), glow);
}
