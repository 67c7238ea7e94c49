/* Pattern tables, kept in the user's cache folder between runs. */
#pragma once

#include "space/tiles/heuristics/pattern.h"

/* The table of `pattern`: from the cache if it is there and whole, else built and stored. */
GBytes *tf_pattern_cache_get(const TfPattern *pattern, TfProgress *progress, double from, double to,
                             GError **error);

/* The table within the contents of a cache file, or NULL if they are damaged or of another version. */
GBytes *tf_pattern_cache_unwrap(const TfPattern *pattern, GBytes *contents);
