// Cloth under the lamp, for the bed and the cushions alike. Needs noise.glsl.

// `bed` is x, y, width, height; `thread` is the weave's pitch in whole pixels.
vec3 baize(vec3 dye, vec2 point, vec4 bed, float thread) {
    vec2 from_middle = (point - bed.xy) / bed.zw * 2.0 - 1.0;
    vec2 from_pool = (from_middle + vec2(0.06, 0.1)) * vec2(0.78, 0.62);
    float pool = exp(-1.05 * dot(from_pool, from_pool));

    vec2 cell = floor(point / thread);
    float fibres = hash(cell) - 0.5 + 0.7 * (noise(cell * vec2(0.14, 0.9)) - 0.5);
    float weave = mod(cell.x + cell.y, 2.0) - 0.5;
    float lines = float(mod(cell.y, 4.0) < 1.0) - 0.25;
    float nap = noise(point / max(bed.z, bed.w) * vec2(9.0, 14.0)) - 0.5;
    float grain = 1.0 + 0.05 * fibres + 0.02 * weave + 0.026 * lines + 0.03 * nap;

    // The lamp is warm, so the pool of light leans to yellow and the corners to blue.
    return dye * mix(vec3(0.3, 0.46, 0.54), vec3(1.22, 1.1, 1.02), pool) * grain;
}
