#version 330 core
// A cushion with its nose and jaws, and the shade that it throws on the bed.

#include "lib/shape.glsl"
#include "lib/noise.glsl"
#include "lib/lamp.glsl"
#include "lib/baize.glsl"

flat in vec3 first_jaw;
flat in vec3 last_jaw;
flat in vec2 nose_normal;
flat in vec2 first_facing_normal;
flat in vec2 last_facing_normal;
flat in float depth;
flat in vec4 bed;
flat in vec4 color;
flat in float thread;

float wedge(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// The outward normal and the signed distance of a corner that is rounded by `jaw`.
vec3 corner(vec2 point, vec3 jaw, vec2 facing) {
    vec2 offset = point - jaw.xy;
    float turn = sign(wedge(nose_normal, facing));
    vec2 normal = dot(offset, facing) > dot(offset, nose_normal) ? facing : nose_normal;
    if (turn * wedge(nose_normal, offset) > 0.0 && turn * wedge(offset, facing) > 0.0) {
        normal = normalize(offset);
    }
    return vec3(normal, dot(offset, normal) - jaw.z);
}

vec3 outline(vec2 point) {
    vec3 first = corner(point, first_jaw, first_facing_normal);
    vec3 last = corner(point, last_jaw, last_facing_normal);
    return first.z > last.z ? first : last;
}

void main() {
    vec3 edge = outline(pixel);
    float behind = (first_jaw.z - dot(pixel - first_jaw.xy, nose_normal)) / depth;

    // The top slopes toward the nose, and then rolls under.
    float roll = smoothstep(-0.42 * depth, 0.0, edge.z);
    vec3 normal = normalize(vec3(0.16 * nose_normal + 1.5 * roll * roll * edge.xy, 1.0));
    float light = 0.62 + 0.62 * dot(normal, TO_LAMP);
    float off_crest = edge.z / depth + 0.26;
    light += 0.2 * exp(-60.0 * off_crest * off_crest);  // the nap shines along the nose
    light *= 1.0 - 0.42 * smoothstep(0.8, 1.0, roll);
    light *= 1.0 - 0.4 * smoothstep(0.62, 1.05, behind);  // tucked under the rail
    vec3 cloth = baize(color.rgb, pixel, bed + depth * vec4(-6.0, -6.0, 12.0, 12.0), thread) * light;

    float thrown = inside(outline(pixel + 0.5 * depth * TO_LAMP.xy).z - 0.1 * depth, 0.62 * depth);
    float under = exp(-max(edge.z, 0.0) / (0.22 * depth));
    float shade = 1.0 - (1.0 - 0.42 * thrown) * (1.0 - 0.5 * under);
    // It ends at its back, where the woodwork starts, and so keeps out of a deep-set hole.
    float short_of_the_back = inside((behind - 1.0) * depth - 1.0);
    fragment = mix(vec4(0.0, 0.0, 0.0, shade), vec4(cloth, 1.0), inside(edge.z)) * short_of_the_back;
}
