/* The left column of a slide: the board, the goal, and the pseudo-code if it is wanted. */
#pragma once

#include "draw/slide.h"

double tf_slide_side_get_width(const TfCanvas *canvas, const TfSlide *slide);
void tf_draw_slide_side(const TfCanvas *canvas, const TfSlide *slide);
