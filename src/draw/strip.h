/* The front of OPEN, or the end of the path, as a row of tickets. */
#pragma once

#include "draw/card.h"

enum { TF_STRIP_HEIGHT = 56, TF_MAX_TICKETS = 32 };

typedef struct {
    guint count;
    TfMark tickets[TF_MAX_TICKETS];
} TfStrip;

/* As many as fit in `box`. */
TfStrip tf_strip_lay_out(const TfScene *scene, TfBox box);
void tf_draw_strip(const TfCanvas *canvas, const TfScene *scene, TfBox box);
