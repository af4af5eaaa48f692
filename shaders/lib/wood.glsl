// Timber. Needs noise.glsl.

// How light the wood is, about 1. x runs with the grain, in plank widths; `detail` is the number
// of pixels to a width, so that grain finer than a pixel fades out and does not sparkle.
float wood_grain(vec2 point, float detail) {
    float wander = 0.5 * noise(point * vec2(0.16, 0.9)) + 0.12 * noise(point * vec2(0.6, 2.3));
    float across = point.y + wander;
    float figure = noise(vec2(0.1 * point.x, 3.5 * across));
    float rings = noise(vec2(0.22 * point.x, 13.0 * across));
    float streaks = noise(vec2(0.7 * point.x, 34.0 * across));
    float pores = smoothstep(0.7, 0.95, noise(vec2(3.0 * point.x, 70.0 * point.y + 20.0 * wander)));
    return 1.0 + 0.3 * (figure - 0.5) + 0.3 * (rings - 0.5)
        + 0.2 * (streaks - 0.5) * smoothstep(15.0, 45.0, detail)
        - 0.13 * pores * smoothstep(40.0, 100.0, detail);
}
