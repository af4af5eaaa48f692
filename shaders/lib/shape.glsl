// What every shape's shader starts from. Lengths are framebuffer pixels, and y runs down.

in vec2 pixel;  // from the screen's top left corner
in vec2 local;  // from the middle of the quad, along its own axes

out vec4 fragment;  // premultiplied, so a color with no alpha is added light

// How much of a pixel lies inside an edge, given the signed distance to it.
float inside(float edge) {
    return clamp(0.5 - edge, 0.0, 1.0);
}

// The same for an edge that is blurred by `softness` on each side.
float inside(float edge, float softness) {
    return 1.0 - smoothstep(-0.7 - softness, 0.7 + softness, edge);
}

vec4 paint(vec4 color, float coverage) {
    return vec4(color.rgb, 1.0) * (color.a * coverage);
}

vec4 over(vec4 above, vec4 below) {
    return above + below * (1.0 - above.a);
}

// The signed distance from a rounded box that is centred on the origin.
float box_distance(vec2 point, vec2 half_size, float corner) {
    vec2 beyond = abs(point) - half_size + corner;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
}
