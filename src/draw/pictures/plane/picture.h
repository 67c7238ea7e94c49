/* The g–h plane as a picture: cells shaded by how many nodes they hold, the path, and the line that the
 * search has come up to. */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"

/* The cell under `pointer`, which may be NULL, tells its count. `bands` may be NULL too. */
void tf_draw_plane(const TfCanvas *canvas, const TfScene *scene, const TfBands *bands,
                   const TfPoint *pointer);
