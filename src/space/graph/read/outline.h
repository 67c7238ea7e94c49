/* Keys that nest by their indentation, as in YAML. Their values are judged as a program's literals are. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* Returns whether the text is such an outline, and holds a graph. */
bool tf_read_outline(TfFindings *findings, const TfGraphTokens *tokens);
