/* The lines of Tilefront's own format other than edges, which may stand beside a graph of any shape:
 * "start: S", "goal: G", "nodes: A, B", "h(A) = 3", "at(A) = 1, 2", "order(A) = B, C" and "label(h) = …". */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* `lines` are TfSpans. Statements are moved to the array that is returned, and "nodes:" is read at once. */
GArray *tf_take_statements(TfFindings *findings, GArray *lines);
/* Reads them, once the edges are known. */
void tf_read_statements(TfFindings *findings, const GArray *statements);
