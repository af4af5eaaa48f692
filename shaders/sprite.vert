#version 330 core
// Arcade's sprite attributes, passed on to sprite.geom.

in vec4 in_pos;  // x, y, depth, angle in degrees
in vec2 in_size;

out vec4 placing;
out vec2 extent;

void main() {
    placing = in_pos;
    extent = in_size;
}
