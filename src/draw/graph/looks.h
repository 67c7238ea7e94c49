/* How each node and edge of a graph looks at one moment of a search. */
#pragma once

#include "draw/graph/paint.h"
#include "draw/graph/visits.h"
#include "draw/scene.h"

/* The number that stands with each node: what the search goes by, as far as the graph can show it. */
typedef enum { TF_SHOWS_NO_VALUE, TF_SHOWS_H, TF_SHOWS_G } TfShownValue;

TfShownValue tf_graph_choose_value(const TfOptions *options);

typedef struct {
    TfNodeLook *nodes;
    TfEdgeLook *edges;
    TfVisit *visits;
    TfShortText *values;
} TfGraphLooks;

TfGraphLooks tf_graph_looks_make(const TfTheme *theme, const TfScene *scene, const TfDiagram *diagram);
void tf_graph_looks_clear(TfGraphLooks *looks);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfGraphLooks, tf_graph_looks_clear)
