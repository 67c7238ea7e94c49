/* JSON, by json-glib. Its values are judged as a program's literals are. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* Returns whether the text is JSON that holds a graph. */
bool tf_read_json(TfFindings *findings, const TfGraphTokens *tokens);
