/* Edges that are drawn with arrows: "A -> B: 3", its relatives as people type them, and Mermaid. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* `lines` are TfSpans. Those with an arrow between two names are read, and removed. */
void tf_read_arrows(TfFindings *findings, GArray *lines);
