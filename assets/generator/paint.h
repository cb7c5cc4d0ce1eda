// Small tools for painting a picture one point at a time.
#ifndef ASSETS_PAINT_H
#define ASSETS_PAINT_H

#include <cglm/struct.h>

#include <stdint.h>

// From 0xRRGGBB.
vec3s paint_colour(uint32_t hex);

// A repeatable number from 0 to 1 for a point of a lattice.
float paint_hash(int x, int y);

// Smooth noise from 0 to 1, which repeats across the unit square, with so many cells each way.
float paint_noise(float u, float v, int columns, int rows);

// The distance from a rectangle around the origin, given by half its size; negative inside.
float paint_box(float x, float y, float half_width, float half_height);

// 1 well inside a shape and 0 well outside, from the distance to it.
float paint_inside(float distance, float blur);

#endif
