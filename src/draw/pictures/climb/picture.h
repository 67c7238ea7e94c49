/* Hill-climbing: h along its way, with the neighbours that it passed over, and those that it now has. */
#pragma once

#include "draw/pictures/picture.h"

/* For a space in which no state has more than TF_EDGE_ROOM edges. */
extern const TfPictureInfo tf_climb_picture;
