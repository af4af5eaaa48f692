#version 330 core
// The light round a box.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

flat in vec4 rect;
flat in vec4 color;
flat in float spread;

void main() {
    float edge = box_distance(local, 0.5 * rect.zw, 0.0);
    float share = max(edge, 0.0) / spread;
    fragment = light(color.rgb, color.a * (0.55 * falloff(share) + 0.45 * falloff(3.0 * share)));
}
