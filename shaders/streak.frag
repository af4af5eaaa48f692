#version 330 core
// A stretch of trail: a hot thread in a glow, which both taper toward the tail.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

uniform vec4 params;  // x is the time

flat in vec2 start;
flat in vec2 end;
flat in vec4 ways;
flat in vec2 laid;
flat in float radius;
flat in vec4 color;

void main() {
    // Neighbours cut their shared end along the same line, so that no pixel is lit twice.
    float past_start = dot(pixel - start, ways.xy), before_end = dot(end - pixel, ways.zw);
    float within = clamp(0.5 + past_start, 0.0, 1.0) * clamp(0.5 + before_end, 0.0, 1.0);
    float along = clamp(past_start / max(past_start + before_end, 1e-3), 0.0, 1.0);
    float life = clamp(1.0 - params.x + mix(laid.x, laid.y, along), 0.0, 1.0);
    float near = max(1.0 - abs(local.y) / (radius * life + 0.5), 0.0);
    float thread = inside(abs(local.y) - 0.16 * radius * life, 0.08 * radius);
    vec3 glow = color.rgb * 0.75 * near * near + mix(color.rgb, vec3(1.0), life) * 0.5 * thread;
    fragment = light(glow, color.a * life * within);
}
