/* A search on its grid, as TF_PICTURE_SPACE shows it. */
#pragma once

#include "draw/pictures/picture.h"

extern const TfPictureInfo tf_grid_picture;
