/* The left column of a slide: the present state and the goal, for a kind that draws them there, and the
 * pseudo-code if it is wanted. */
#pragma once

#include "draw/slide.h"

enum { TF_SIDE_MARGIN = 14, TF_NARROW_SIDE = 96 };

/* 0 if it has nothing to show. */
double tf_slide_side_get_width(const TfCanvas *canvas, const TfSlide *slide);
void tf_draw_slide_side(const TfCanvas *canvas, const TfSlide *slide);
bool tf_slide_shows_code(const TfSlide *slide);
