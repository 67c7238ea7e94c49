/* Finds each label of a diagram a place near what it names, where it covers no node and no other label. */
#pragma once

#include "draw/graph/diagram.h"

/* On one line, and with "…" for the end of a long text. */
char *tf_label_shorten(const char *text);
/* Copies and measures `text`, which may be NULL. A name is shortened, and measured in bold. */
TfLabel tf_label_make(const TfCanvas *canvas, const char *text, bool is_name);

static inline bool tf_label_holds(const TfLabel *label, TfPoint point)
{
    return label->is_placed && tf_box_holds(label->box, point);
}

/* Places them all, once the nodes and the edges have their places, and makes the diagram's `room`. */
void tf_diagram_place_labels(TfDiagram *diagram);

/* These place one label in `room`, and return whether there was a place. They also serve for the labels of
 * one moment, in a copy of the diagram's room. */
bool tf_label_place_at_node(TfLabel *label, const TfDiagram *diagram, TfRoom *room, guint node);
bool tf_label_place_at_edge(TfLabel *label, const TfDiagram *diagram, TfRoom *room, guint edge);
