// Light in Vector Fall is added to what lies under it.

const float TAU = 6.2831853;

// In radians. atan(0, 0) is undefined, and a shape's centre can be a pixel's.
float bearing(vec2 point) {
    return atan(point.y, point.x + 1e-4);
}

vec4 light(vec3 color, float strength) {
    return vec4(color * strength, 0.0);
}

// From 1 at a source to exactly 0 at `share` 1: a bright skirt, then a long soft tail.
float falloff(float share) {
    float near = clamp(1.0 - share, 0.0, 1.0);
    return near * near / (1.0 + 5.0 * max(share, 0.0));
}

// The signed distance from a triangle that points along +x, with its base at x = `back`.
float dart_distance(vec2 point, float tip, float back, float half_width) {
    vec2 normal = normalize(vec2(half_width, tip - back));
    return max(dot(vec2(point.x - tip, abs(point.y)), normal), back - point.x);
}
