/* Nodes as the rows of a table: number, board, g, h, f and parent. */
#pragma once

#include "draw/canvas.h"

enum { TF_NODE_HEADER_HEIGHT = 26 };

typedef struct {
    TfNodeId id;
    bool is_next, is_selected, is_hovered;
    bool is_secret; /* its h and f are not to be shown */
} TfNodeRow;

double tf_node_row_get_height(TfSize size);

void tf_draw_node_header(const TfCanvas *canvas, const TfView *view);
void tf_draw_node_row(const TfCanvas *canvas, const TfView *view, const TfNodeRow *row, double top);
