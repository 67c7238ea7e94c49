/* Names for searches, nodes and moves, the same wherever they appear. */
#pragma once

#include "base/text.h"
#include "search/view.h"

/* "A* (Manhattan, weight 2)". */
char *tf_word_search(const TfOptions *options);
/* The shortest name that tells `options` from each of the `n_others`, among which it may be. */
char *tf_word_search_among(const TfOptions *options, const TfOptions *const *others, guint n_others);
/* What either of these two says. */
char *tf_word_search_in_full(const TfOptions *options, const TfOptions *const *others, guint n_others);
/* The conventions that apply, as sentences. */
char *tf_word_conventions(const TfOptions *options);
const char *tf_word_heuristic(const char *heuristic);

/* "#5". */
TfShortText tf_word_node(TfNodeId id);
TfShortText tf_word_move(TfMove move, const TfOptions *options);
/* "UDLR". */
TfShortText tf_word_order(const TfOptions *options);
/* What the search goes by, up to its value: "2 + 3 = ", "2 + 1.5×3 = ", "h = " or "g = ". */
TfShortText tf_word_working(const TfOptions *options, const TfNodeInfo *node);
TfShortText tf_word_score(const TfOptions *options, const TfNodeInfo *node);
const char *tf_word_status(TfStatus status);

#define TF_NODE(id) (tf_word_node(id).text)

/* The board as rows of aligned numbers, with a dot for the blank. */
GStrv tf_word_grid(const TfBoard *board);
