/* Gives the items of a tree their shapes and their places, at one level of detail. */
#pragma once

#include "draw/pictures/tree/tree.h"

/* Returns the share of its room that the tree needs; only if that is at most 1 are the places set.
 * A tree without room is given what it takes. */
double tf_tree_lay_out(TfTree *tree, const TfTheme *theme, const TfScene *scene);
