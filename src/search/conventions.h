/* The sets of conventions under which books and courses work their examples. */
#pragma once

#include "search/options.h"

/* The value that the set of this name gives an option, or NULL if it leaves the option its default. A NULL
 * name stands for the default set. */
const char *tf_conventions_get(const char *name, TfOption option, const TfAlgorithm *algorithm,
                               const TfKind *kind);
