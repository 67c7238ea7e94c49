/* The front of OPEN, or the end of the path, in a row. The desk, Present and slides all draw it here. */
#pragma once

#include "draw/card.h"

/* A strip of the first height has low cards. One of the second, which suits a comparison, has labelled discs.
 */
enum { TF_STRIP_HEIGHT = 56, TF_LOW_STRIP_HEIGHT = 32, TF_MAX_STRIP_CARDS = 32 };

typedef struct {
    guint count;
    TfNodeMark cards[TF_MAX_STRIP_CARDS];
} TfStrip;

/* "OPEN" or "Path", and how its nodes are ordered. */
const char *tf_strip_word_title(const TfScene *scene);
const char *tf_strip_word_order(const TfScene *scene);

/* As many as fit in `box`. The scene's data must have been ranked. */
TfStrip tf_strip_lay_out(const TfTheme *theme, const TfScene *scene, TfBox box);
void tf_draw_strip(const TfCanvas *canvas, const TfScene *scene, TfBox box);
/* The node under `point`, or TF_NO_NODE. */
TfNodeId tf_strip_find_node(const TfTheme *theme, const TfScene *scene, TfBox box, TfPoint point);
