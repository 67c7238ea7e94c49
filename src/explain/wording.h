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
char *tf_word_conventions(const TfProblem *problem, const TfOptions *options);
/* A heuristic's label, or a formula as it stands. */
const char *tf_word_heuristic(const TfProblem *problem, const char *heuristic);

/* A name for a sentence or a picture, returned by value. A very long one ends in an ellipsis. */
typedef struct {
    char text[128];
} TfName;

TfName tf_word_state(const TfProblem *problem, const TfState *state);
/* The name of its state, where those are short; else its number, as in "#5". */
TfName tf_word_node(const TfView *view, TfNodeId id);
/* Where an edge leads: the name of that state, where those are short; else the name of its action. */
TfName tf_word_move(const TfSpace *space, TfEdge edge);
/* What the search goes by, up to its value: "2 + 3 = ", "2 + 1.5×3 = ", "h = " or "g = ".
 * Where f has been raised above g + h, it is "2 + 3 → ". */
TfName tf_word_working(const TfOptions *options, const TfNodeInfo *node);
TfShortText tf_word_score(const TfNodeInfo *node);
/* "g 4 · h 1 · f 5". */
char *tf_word_scores(const TfOptions *options, const TfNodeInfo *node);
/* "limit" or "bound", with its value. */
char *tf_word_bound(const TfOptions *options, TfAmount bound);
const char *tf_word_status(TfStatus status);

#define TF_NODE(view, id) (tf_word_node(view, id).text)
