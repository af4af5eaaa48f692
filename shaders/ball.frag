#version 330 core
// A polished sphere, with markings that turn with it.

#include "lib/shape.glsl"
#include "lib/lamp.glsl"

uniform sampler2D image;  // the numbers 0 to 15, in a row of square cells

flat in float radius;
flat in vec4 color;
flat in vec4 bounce;
flat in vec4 orientation;
flat in float number;
flat in float striped;
flat in float dotted;
flat in float upright_number;
flat in float light;
flat in vec3 porthole;

const vec3 IVORY = vec3(0.941);
const vec3 INK = vec3(0.067);
const vec3 DOT_COLOR = vec3(0.78, 0.12, 0.1);
const float DISC = 0.53;  // radii; this and the next are measured across the ball
const float BAND = 0.66;  // wider than the disc, so that no stripe looks white

vec3 unturned(vec3 point) {
    vec3 axis = -orientation.xyz;
    return point + 2.0 * cross(axis, cross(axis, point) + orientation.w * point);
}

vec3 markings(vec3 normal) {
    vec3 facing = normal * vec3(1.0, -1.0, 1.0);  // a pose has y up
    vec3 own = upright_number > 0.0 ? facing : unturned(facing);
    float sharpness = radius * (0.35 + 0.65 * normal.z);  // pixels to a radius, foreshortened

    vec3 dye = mix(color.rgb, IVORY, striped * inside((BAND - abs(own.y)) * sharpness));
    vec3 poles = abs(own);
    float off_pole = sqrt(max(1.0 - max(poles.x, max(poles.y, poles.z)), 0.0) * 2.0);
    dye = mix(dye, DOT_COLOR, dotted * inside((off_pole - 0.15) * sharpness));

    vec2 cell = clamp(own.xy * vec2(sign(own.z), -1.0) / (2.0 * DISC) + 0.5, 0.0, 1.0);
    float level = log2(float(textureSize(image, 0).y) / (2.0 * DISC * sharpness)) - 0.6;
    float ink = textureLod(image, vec2((number + cell.x) / 16.0, cell.y), level).r;
    float on_disc = step(0.5, number) * inside((length(own.xy) - DISC) * sharpness);
    return mix(dye, mix(IVORY, INK, ink), on_disc);
}

void main() {
    vec2 point = local / radius;
    float reach = length(point);
    // The edge pixel is shaded as its inner part is, or it would flicker as the ball moves.
    vec2 shaded = point / max(reach + 0.3 / radius, 1.0);
    vec3 normal = vec3(shaded, sqrt(max(1.0 - dot(shaded, shaded), 0.0)));
    vec3 dye = to_linear(markings(normal));

    // Resin lets light seep round past the terminator, and the cloth lights the underside.
    float facing = clamp(0.22 + 0.78 * dot(normal, TO_LAMP), 0.0, 1.0);
    float grazing = 1.0 - normal.z;
    float underside = grazing * grazing * clamp(0.45 - dot(normal.xy, TO_LAMP.xy), 0.0, 1.0);
    vec3 cloth = to_linear(bounce.rgb);
    vec3 glow = dye * (0.06 + 1.02 * facing * facing * (1.35 - 0.35 * facing) + 0.9 * cloth * underside);
    glow += 0.16 * cloth * underside;

    // The lamp's image, a pixel wide at least, inside a broad sheen.
    float off_lamp = distance(normal, LAMP_HALFWAY * vec3(1.45, 1.45, 0.915));
    float sheen = max(1.0 - 1.4 * off_lamp, 0.0);
    float highlight = inside((off_lamp - 0.135) * radius, 0.03 * radius);
    glow += LAMP_COLOR * (0.36 * sheen * sheen * sheen * sheen + 1.1 * highlight);

    // The cloth mirrored in the lower half, and a Fresnel rim that is never thinner than a pixel.
    float horizon = smoothstep(0.5, 0.62, -dot(normal.xy, TO_LAMP.xy) * 0.5 + grazing * 0.5);
    glow += horizon * (0.07 * cloth + 0.05 * dye);
    float rim = smoothstep(1.0 - max(0.13, 2.6 / radius), 1.0, reach);
    glow += rim * rim * vec3(0.1, 0.115, 0.105) * (0.8 + dot(normal.xy, TO_LAMP.xy));

    vec3 seen = to_screen(min(glow, 1.0)) * light;
    float edge = max((reach - 1.0) * radius, distance(pixel, porthole.xy) - porthole.z);
    fragment = paint(vec4(seen, color.a), inside(edge));
}
