/* The legend of a search's picture. Colours that mean something new are always explained. */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"

/* For the picture of this `kind`. Returns the height that it takes, which may be 0. Without a cairo
 * context it only measures. */
double tf_draw_scene_legend(const TfCanvas *canvas, const TfScene *scene, TfPictureKind kind);
