#version 330 core
// A white orb in a glow, with a pointer along gravity. A ghost is only its outline.

#include "lib/shape.glsl"
#include "lib/neon.glsl"

flat in float radius;
flat in vec2 down;
flat in vec4 color;
flat in float ghostly;

void main() {
    float edge = length(local) - radius, share = length(local) / radius;
    vec2 turned = vec2(dot(local, down), local.y * down.x - local.x * down.y);
    float pointer = inside(dart_distance(turned, 0.8 * radius, -0.44 * radius, 0.38 * radius));
    if (ghostly > 0.0) {
        float outline = 0.9 * falloff(abs(edge) / (0.6 * radius)) + 0.12 * inside(edge);
        fragment = light(color.rgb, color.a * (outline + 0.5 * pointer));
        return;
    }
    vec3 face = mix(vec3(1.0), color.rgb, 0.3 * smoothstep(0.65, 1.0, share));
    face = mix(face, color.rgb * mix(color.rgb, vec3(0.84), 0.35) * 0.88, pointer);
    vec4 glow = light(color.rgb, 0.95 * falloff(edge / (2.4 * radius)));
    fragment = color.a * over(paint(vec4(face, 1.0), inside(edge)), glow);
}
