#version 330 core
// The woodwork: varnished planks with mitred corners, cut and lined at each pocket.

#include "lib/shape.glsl"
#include "lib/noise.glsl"
#include "lib/lamp.glsl"
#include "lib/wood.glsl"

flat in vec4 outer;
flat in float corner;
flat in float width;
flat in float rail_width;
flat in vec4 wood;
flat in vec4 rail;
flat in float lip;
flat in vec3 pocket_0, pocket_1, pocket_2, pocket_3, pocket_4, pocket_5;

const vec3 BRASS = vec3(0.83, 0.66, 0.36);

vec3 nearer(vec3 a, vec3 b) {
    return distance(pixel, a.xy) < distance(pixel, b.xy) ? a : b;
}

// A surface that falls away along `outward` at `slope`. The lamp is long, so its image in a
// moulding is a streak, of the color `gloss`.
vec3 lit(vec3 color, vec2 outward, float slope, vec3 gloss) {
    vec3 normal = normalize(vec3(outward * slope, 1.0));
    float toward_lamp = dot(outward, LAMP_HALFWAY.xy);
    float off_streak = slope - 1.3 * toward_lamp;
    float streak = exp(-130.0 * off_streak * off_streak) + 0.35 * exp(-9.0 * off_streak * off_streak);
    vec3 light = to_linear(color) * (0.16 + 1.05 * max(dot(normal, TO_LAMP), 0.0));
    return light + gloss * streak * (0.35 + 2.2 * abs(toward_lamp));
}

vec3 planks(vec2 point, vec2 half_size, float from_outside, float from_inside) {
    vec2 to_side = half_size - abs(point);
    bool level = to_side.y < to_side.x;
    vec2 around = max(corner - to_side, 0.0);
    vec2 outward = sign(point) * (min(around.x, around.y) > 0.0 ? normalize(around) : vec2(!level, level));

    float frame_width = width - rail_width;
    float past_seam = from_outside - frame_width;
    float on_rail = inside(-past_seam);
    float plank = (level ? sign(point.y) : 3.0 * sign(point.x)) + 8.0 * step(0.0, past_seam);
    vec2 with_grain = (level ? point : point.yx) / width + 17.0 * plank;
    float grain = wood_grain(with_grain, width);
    // Dark grain is also redder.
    vec3 color = mix(wood.rgb, rail.rgb, on_rail) * pow(vec3(grain), vec3(0.8, 1.05, 1.3));

    // The frame is a half-round moulding; the rail is flat, with a bevel toward the cloth.
    float across = clamp(1.0 - from_outside / frame_width, 0.0, 1.0);
    float moulding = 0.95 * (across - 0.4) + 1.2 * pow(across, 7.0) - 0.5 * pow(1.0 - across, 8.0);
    float bevel = -0.75 * (1.0 - smoothstep(0.0, 0.2 * rail_width, from_inside));
    float along = (level ? point.x / half_size.x : point.y / half_size.y) + 0.25;
    vec3 varnish = vec3(1.0, 0.8, 0.58) * mix(0.1, 0.035, on_rail) * grain * (0.3 + exp(-2.5 * along * along));
    vec3 light = lit(color, outward, mix(moulding, bevel, on_rail), varnish);

    float hair = max(0.016 * width, 0.5);
    light = mix(light, 0.42 * to_linear(BRASS), 0.8 * inside(abs(past_seam - hair) - hair));
    light *= 1.0 - 0.6 * inside(abs(past_seam + hair) - 0.6 * hair);
    light *= 1.0 - 0.5 * inside(0.707 * abs(to_side.x - to_side.y) - 0.5 * hair);  // the mitre
    vec2 from_lamp = point / half_size + vec2(0.2, 0.25);
    return light * (1.28 - 0.26 * dot(from_lamp, from_lamp));
}

void main() {
    vec2 half_size = 0.5 * outer.zw;
    vec2 point = pixel - outer.xy - half_size;
    float from_inside = box_distance(point, half_size - width, 0.0);
    float from_outside = -box_distance(point, half_size, corner);
    vec3 light = planks(point, half_size, from_outside, from_inside);

    vec3 pocket = nearer(nearer(nearer(pocket_0, pocket_1), nearer(pocket_2, pocket_3)), nearer(pocket_4, pocket_5));
    vec2 radial = pixel - pocket.xy;
    float from_hole = length(radial) - pocket.z;
    light *= 1.0 - 0.6 * inside(from_hole - lip, 0.3 * lip);
    float over_lip = clamp(2.0 * from_hole / lip - 1.0, -1.0, 1.0);
    float slope = 0.55 * over_lip + 1.1 * over_lip * over_lip * over_lip;
    vec3 lining = lit(0.56 * BRASS, radial / max(length(radial), 1e-3), slope, 0.5 * mix(to_linear(BRASS), LAMP_COLOR, 0.25));
    light = mix(light, lining, inside(from_hole - lip));

    float coverage = inside(-from_outside) * inside(-from_inside) * inside(-from_hole);
    fragment = paint(vec4(to_screen(light), 1.0), coverage);
}
