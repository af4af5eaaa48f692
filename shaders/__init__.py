"""GLSL sources, installed as `tablebreak.shaders`."""
