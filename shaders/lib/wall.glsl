// A wall's dark face inside its neon rim, from the signed distance to its edge.
vec3 wall_color(float edge, vec3 fill, vec3 rim, float scale, float paintwork) {
    float spill = max(1.0 + edge / (6.0 * scale), 0.0);
    vec3 face = mix(fill, rim, 0.3 * spill * spill + paintwork);
    return mix(mix(rim, vec3(1.0), 0.25), face, inside(edge + max(1.5 * scale, 0.8)));
}
