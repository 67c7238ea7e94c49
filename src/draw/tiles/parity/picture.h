/* Why half of all boards cannot be reached: the end of the path beside the goal, each board with the two
 * numbers whose sum no move can turn from odd to even. */
#pragma once

#include "draw/pictures/picture.h"

extern const TfPictureInfo tf_parity_picture;
