/* Small rounded boxes by the hundred. Filling one costs ten times as much as copying its pixels, so on the
 * screen each look is drawn once and kept. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    double rounding; /* of the corners, as a share of the height */
    TfColour colour;
    double rim; /* the width of `colour` around `inside`; 0 for a solid box */
    TfColour inside;
} TfRoundedBox;

/* Where the canvas has pixels, the box moves onto whole ones. */
void tf_stamp_box(const TfCanvas *canvas, TfBox box, TfRoundedBox look);
