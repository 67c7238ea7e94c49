/* A search on its graph: each node in the colour of its state, the edges of the search tree, and the path. */
#pragma once

#include "draw/pictures/picture.h"

extern const TfPictureInfo tf_graph_picture;
