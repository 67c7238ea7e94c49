/* Reingold and Tilford's tidy layout, for nodes of any width: each subtree as close to its left neighbour
 * as their outlines allow, and each parent over the middle of its children. */
#pragma once

#include "base/base.h"

/* Children stand together, and after their parent. */
typedef struct {
    guint first_child, n_children;
    double width; /* with the room that it keeps free */
    double x;     /* the result: its middle, measured from the root's */
} TfTidyNode;

/* The first node is the root. */
void tf_tidy(TfTidyNode *nodes, guint count);
