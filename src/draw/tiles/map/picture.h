/* The map as a picture: depth rings, a stroke for each occupied cell, and the frontier as dots. */
#pragma once

#include "draw/pictures/picture.h"

extern const TfPictureInfo tf_map_picture;
