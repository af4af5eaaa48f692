#version 330 core
// Expands a sprite into a quad, and gives each corner the fields of its shape.
// render/programs.py fills in the two lines in braces, for each kind of shape.

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

uniform vec2 screen;       // pixels
uniform vec2 shift;             // moves a whole ShapeBatch
uniform sampler2D fields;  // a row for each sprite, indexed by its depth

in vec4 placing[];
in vec2 extent[];

out vec2 pixel;
out vec2 local;
// {outputs}

float field(int column) {
    return texelFetch(fields, ivec2(column, int(placing[0].z)), 0).r;
}

void emit(vec2 which, vec2 axis) {
    vec2 offset = 0.5 * extent[0] * which;
    vec2 place = placing[0].xy + shift + axis * offset.x + vec2(-axis.y, axis.x) * offset.y;
    local = offset;
    pixel = place;
    // {copies}
    gl_Position = vec4((2.0 * place / screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    EmitVertex();
}

void main() {
    float angle = radians(placing[0].w);
    vec2 axis = vec2(cos(angle), sin(angle));
    emit(vec2(-1.0, -1.0), axis);
    emit(vec2(1.0, -1.0), axis);
    emit(vec2(-1.0, 1.0), axis);
    emit(vec2(1.0, 1.0), axis);
    EndPrimitive();
}
