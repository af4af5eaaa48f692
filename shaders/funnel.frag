#version 330 core
// A gravity well's area: a haze, contours that crowd where the pull is strong, and a dotted rim.

#include "lib/shape.glsl"
#include "lib/neon.glsl"
#include "lib/noise.glsl"

flat in float radius;
flat in vec4 color;
flat in float scale;
flat in float way;

void main() {
    float from_core = length(local), share = from_core / radius;
    float depth = max(1.0 - share, 0.0);
    float contour = sqrt(share) * 9.0;
    float apart = abs(contour - round(contour)) * 2.0 * sqrt(share) * radius / 9.0;
    float rings = inside(apart - 0.5 * scale) * depth;

    float dots = round(radius / (2.2 * scale));
    float along = (fract(bearing(local) / TAU * dots) - 0.5) * TAU * radius / dots;
    float rim = inside(length(vec2(along, from_core - radius)) - 1.1 * scale);

    float haze = depth * depth * (way > 0.0 ? 0.3 : 0.42) + dither(pixel) * step(share, 1.0);
    fragment = vec4(color.rgb * (haze + 0.42 * rings + 0.55 * rim), way > 0.0 ? 0.7 * depth : 0.0);
}
