// Noise from integer hashing, which unlike sin() tricks is the same on every GPU.

// From 0 to 1, unrelated from one whole point to the next.
float hash(vec2 point) {
    uvec2 cell = uvec2(ivec2(floor(point)) + 32768);
    uint bits = cell.x * 374761393u + cell.y * 668265263u;
    bits = (bits ^ (bits >> 13)) * 1274126177u;
    return float((bits ^ (bits >> 16)) & 65535u) / 65535.0;
}

// From 0 to 1, smooth, with features one unit across.
float noise(vec2 point) {
    vec2 share = smoothstep(0.0, 1.0, fract(point));
    float upper = mix(hash(point), hash(point + vec2(1.0, 0.0)), share.x);
    float lower = mix(hash(point + vec2(0.0, 1.0)), hash(point + 1.0), share.x);
    return mix(upper, lower, share.y);
}

// Up to one step of an 8-bit color, which keeps slow gradients from banding.
float dither(vec2 point) {
    return (hash(point) - 0.5) * (1.5 / 255.0);
}
