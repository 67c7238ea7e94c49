/* The problems that come with Tilefront. Each is a file NAME.KIND in data/problems. */
#pragma once

#include "space/kind.h"

typedef struct {
    const char *name, *kind;
    const char *label; /* translated where it is used */
} TfBuiltIn;

/* It ends in a NULL name. */
extern const TfBuiltIn tf_built_ins[];

/* NULL if there is none of that name and kind. With a NULL kind, any will do. */
const TfBuiltIn *tf_built_in_find(const char *name, const TfKind *kind);
TfProblem *tf_built_in_load(const TfBuiltIn *built_in);
/* The names of a kind's, in a list. */
char *tf_built_ins_name(const TfKind *kind);
