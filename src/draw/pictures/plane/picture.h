/* The g–h plane as a picture: cells shaded by how many nodes they hold, the path, and the line that the
 * search has come up to. */
#pragma once

#include "draw/pictures/picture.h"

extern const TfPictureInfo tf_plane_picture;
