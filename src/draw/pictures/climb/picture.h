/* Hill-climbing: h along its way, with the neighbours that it passed over, and those that it now has. */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"

void tf_draw_climb(const TfCanvas *canvas, const TfScene *scene);
/* The node under `point`, or TF_NO_NODE. The canvas need not have a cairo context. */
TfNodeId tf_climb_find_node(const TfCanvas *canvas, const TfScene *scene, TfPoint point);
