/* Picks the graph, its estimates and its ends from the named values of a program or of JSON. */
#pragma once

#include "space/graph/read/shapes.h"

typedef struct _TfDefinitions TfDefinitions;

TfDefinitions *tf_definitions_new(TfFindings *findings);
void tf_definitions_free(TfDefinitions *definitions);

/* Takes `value`, and returns whether it, or anything in it, may be part of a graph. */
bool tf_definitions_add(TfDefinitions *definitions, const char *name, TfValue value);
/* Takes a list of the arguments of each call of one function, such as add_edge. */
void tf_definitions_add_calls(TfDefinitions *definitions, const char *function, TfValue calls);
/* Returns whether there was a graph. */
bool tf_definitions_read(TfDefinitions *definitions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfDefinitions, tf_definitions_free)
