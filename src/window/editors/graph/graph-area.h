/* The drawing of a blackboard, and what the pointer and the keys do on it. Signals:
 *
 *   "edited"            it has changed the blackboard's graph
 *   "selected"          it has changed only the selection
 *   "refused" (string)  why a typed name or number was not taken */
#pragma once

#include "window/editors/graph/blackboard.h"
#include "window/editors/graph/faults.h"
#include "window/widgets/panel.h"

#define TF_TYPE_GRAPH_AREA (tf_graph_area_get_type())
G_DECLARE_FINAL_TYPE(TfGraphArea, tf_graph_area, TF, GRAPH_AREA, TfPanel)

/* Both are borrowed until the next call, which must follow every change of the graph. Either may be NULL. */
void tf_graph_area_show(TfGraphArea *area, TfBlackboard *board, const TfGraphFaults *faults);
/* Takes what is being typed over a name or a number, and closes its field. */
void tf_graph_area_finish_typing(TfGraphArea *area);
/* Closes the field without taking its text. */
void tf_graph_area_cancel_typing(TfGraphArea *area);
