#version 330 core
// A gravity well's core: black with arms that wind in, or pale with ripples that run out.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

uniform vec4 params;  // x is the time

flat in float core;
flat in vec4 color;
flat in float way;

void main() {
    float from_core = length(local), share = from_core / core;
    float swirl = way > 0.0 ? 3.0 * bearing(local) : 0.0;
    float arms = 0.5 + 0.5 * sin(swirl + 6.0 * share + 5.0 * way * params.x);
    float near = clamp((3.6 - share) / 2.6, 0.0, 1.0);
    fragment = light(color.rgb, near * near * (0.15 + 0.7 * arms * arms));
    fragment += light(vec3(1.0), 0.9 * falloff(abs(share - 1.0) * 2.5));
    vec3 heart = way > 0.0 ? vec3(0.0) : color.rgb * (0.2 + 0.5 * arms);
    fragment = over(paint(vec4(heart, 1.0), inside(from_core - 0.95 * core)), fragment);
}
