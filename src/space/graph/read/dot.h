/* DOT, by Graphviz's own parser. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* Returns false, having done nothing, if no line begins as DOT does. */
bool tf_read_dot(TfFindings *findings, const TfGraphTokens *tokens);
