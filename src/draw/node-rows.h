/* Nodes as the rows of a table: number, state, g, h, f and parent. */
#pragma once

#include "draw/canvas.h"
#include "explain/hidden.h"

enum { TF_NODE_HEADER_HEIGHT = 26 };

typedef struct {
    TfNodeId id;
    bool is_next, is_selected, is_hovered, is_new;
    TfHidden hidden;
} TfNodeRow;

double tf_node_row_get_height(const TfProblem *problem);

void tf_draw_node_header(const TfCanvas *canvas, const TfView *view, TfHidden hidden);
void tf_draw_node_row(const TfCanvas *canvas, const TfView *view, const TfNodeRow *row, double top);
