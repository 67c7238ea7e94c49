/* A program that makes an object for each node, as in `Node a = new Node("A", 7)`, and then links the
 * objects, as in `a.addNeighbour(b, 3)` or `graph.addEdge(a, b, 3)`. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* Returns whether the text has this shape. */
bool tf_read_objects(TfFindings *findings, const TfGraphTokens *tokens);
