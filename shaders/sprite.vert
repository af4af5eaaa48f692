#version 330 core
// Arcade's sprite attributes, passed on to sprite.geom.
// All programs share one vertex array, so the locations cannot be left to the driver.

layout(location = 0) in vec4 in_pos;  // x, y, depth, angle in degrees
layout(location = 1) in vec2 in_size;

out vec4 placing;
out vec2 extent;

void main() {
    placing = in_pos;
    extent = in_size;
}
