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
/* What stands in the brackets of such a name. */
char *tf_word_details(const TfOptions *options, const TfOptions *const *others, guint n_others,
                      bool is_in_full);
/* The conventions that apply, as sentences. */
char *tf_word_conventions(const TfOptions *options);
const char *tf_word_heuristic(const char *heuristic);

/* "#5". */
TfShortText tf_word_node(TfNodeId id);
TfShortText tf_word_move(TfMove move, const TfOptions *options);
/* "UDLR". */
TfShortText tf_word_order(const TfOptions *options);
/* What the search goes by, up to its value: "2 + 3 = ", "2 + 1.5×3 = ", "h = " or "g = ".
 * Where f has been raised above g + h, it is "2 + 3 → ". */
TfShortText tf_word_working(const TfOptions *options, const TfNodeInfo *node);
TfShortText tf_word_score(const TfNodeInfo *node);
/* Translates `sentence` and fills in its fields from the event's node: {node}, {depth}, {g}, {h}, {f}, {sum}
 * (f with its working), {move}, {end} (of the puzzle, that the node grew from), {bound} and {amount}. */
char *tf_word_sentence(const char *sentence, const TfView *view, const TfEvent *event);
/* "g 4 · h 1 · f 5". */
char *tf_word_scores(const TfOptions *options, const TfNodeInfo *node);
/* "limit" or "bound", with its value. */
char *tf_word_bound(const TfOptions *options, guint64 bound);
const char *tf_word_status(TfStatus status);

#define TF_NODE(id) (tf_word_node(id).text)

/* The board as rows of aligned numbers, with a dot for the blank. */
GStrv tf_word_grid(const TfBoard *board);
