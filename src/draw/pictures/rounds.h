/* The rounds of iterative deepening and IDA*, each with its bound and its count. */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"

enum { TF_ROUNDS_HEIGHT = 66 };

typedef struct {
    TfAmount bound;
    guint64 expanded;
} TfRound;

/* As far as it had got at the view's moment. */
TfRound tf_round_get(const TfView *view, guint index);

/* As bars side by side, for when their trees do not fit. The latest rounds are kept if not all do. */
void tf_draw_rounds(const TfCanvas *canvas, const TfScene *scene);
