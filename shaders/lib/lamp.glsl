// The one lamp: above the table, up and to the left.

const vec3 TO_LAMP = vec3(-0.42, -0.52, 0.744);
const vec3 LAMP_HALFWAY = vec3(-0.225, -0.278, 0.934);  // between the lamp and the eye
const vec3 LAMP_COLOR = vec3(1.0, 0.97, 0.9);

// Light adds in linear space. A gamma of 2 is near enough to sRGB, and costs no pow().
vec3 to_linear(vec3 color) {
    return color * color;
}

vec3 to_screen(vec3 light) {
    return sqrt(max(light, 0.0));
}
