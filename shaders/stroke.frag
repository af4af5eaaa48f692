#version 330 core
// A line with round ends, solid or dashed.

#include "lib/shape.glsl"

flat in vec2 start;
flat in vec2 end;
flat in float width;
flat in vec4 color;
flat in float end_opacity;
flat in float dash;
flat in float dash_offset;
flat in float softness;

void main() {
    float span = distance(start, end);
    float along = local.x + 0.5 * span;
    float past = max(abs(local.x) - 0.5 * span, 0.0);
    if (dash > 0.0) {
        past = max(past, (abs(fract((along + dash_offset) / dash) - 0.5) - 0.22) * dash);
    }
    float edge = length(vec2(past, local.y)) - 0.5 * width;
    float opacity = mix(1.0, end_opacity, clamp(along / max(span, 1e-3), 0.0, 1.0));
    fragment = paint(color, opacity * inside(edge, softness));
}
