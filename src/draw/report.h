/* What was drawn, for whoever cannot look at it: each text and each shape, with its place on the device. */
#pragma once

#include "draw/canvas.h"

typedef enum { TF_DRAWN_TEXT, TF_DRAWN_FILL, TF_DRAWN_STROKE, TF_DRAWN_NODE } TfDrawnKind;

/* Each separate part of a path is a shape of its own. What a pen plots into pixels is not reported. */
typedef struct {
    TfDrawnKind kind;
    TfBox box;  /* of a text's ink, of a shape's corners, or of all that stands for a node */
    TfBox clip; /* nothing shows outside it */
    TfColour colour;
    double size; /* of a text's type, or the width of a stroke */

    char *text;
    TfTextRole role;
    bool is_cut; /* a paragraph ends in an ellipsis */

    GArray *corners; /* TfPoint: along a shape, whose curves are made of short lines */
    bool is_dashed;

    TfNodeId node;
} TfDrawn;

/* Notes all that this thread draws, on any canvas, until tf_report_end() gives the TfDrawns in their order.
 */
void tf_report_begin(void);
GArray *tf_report_end(void);
/* The texts of one role, with " | " between them. */
char *tf_report_read(const GArray *report, TfTextRole role);

/* The rest is for those who draw. It does nothing unless a report has begun. */
bool tf_report_has_begun(void);
void tf_report_text(const TfCanvas *canvas, const char *text, TfBox ink, TfTextStyle style, bool is_cut);
/* The canvas's path, which is about to be filled or stroked. */
void tf_report_path(const TfCanvas *canvas, TfDrawnKind kind, TfColour colour);
void tf_report_node(const TfCanvas *canvas, TfNodeId node, TfBox box, TfColour colour);
