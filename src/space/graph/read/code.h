/* Finds a graph in a program, in whatever language: in its literals, its calls and facts, and its
 * assignments to subscripts. Nothing is run. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* Returns whether there was one. */
bool tf_read_code(TfFindings *findings, const TfGraphTokens *tokens);
