#version 330 core
// The power bar.

#include "lib/shape.glsl"

flat in vec4 rect;
flat in float level;

const vec3 GREEN = vec3(0.36, 0.84, 0.42);
const vec3 YELLOW = vec3(0.98, 0.84, 0.26);
const vec3 RED = vec3(0.96, 0.29, 0.22);

void main() {
    float along = local.x / rect.z + 0.5;
    vec3 ramp = mix(mix(GREEN, YELLOW, smoothstep(0.1, 0.55, along)), RED, smoothstep(0.55, 0.95, along));
    vec3 track = vec3(0.02, 0.06, 0.04) + 0.16 * ramp;
    vec3 fill = ramp * (1.0 - 0.3 * local.y / rect.w);
    float filled = inside((along - level) * rect.z + 0.5 * (1.0 - 2.0 * level));
    float coverage = inside(box_distance(local, 0.5 * rect.zw, 0.5 * rect.w));
    fragment = paint(vec4(mix(track, fill, filled), 1.0), coverage);
}
