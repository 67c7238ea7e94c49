/* The lines of a diagram. Parallel edges fan out, an edge bends round a node in its way, and a loop goes
 * where its node has most room. */
#pragma once

#include "draw/graph/diagram.h"

/* Sets each edge's curve and the start's arrow, once the nodes have their places. */
void tf_diagram_route_edges(TfDiagram *diagram);
