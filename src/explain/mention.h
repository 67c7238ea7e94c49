/* How a sentence refers to the nodes, the moves and the numbers in the picture. */
#pragma once

#include "explain/wording.h"

/* A name as it stands in a sentence: "Arad", "(3,2)" or “Paris, Texas”. A long one ends in an ellipsis. */
TfName tf_mention_state(const TfProblem *problem, const TfState *state);
/* The same where states have short names. Else it is "#5", or on a path "the node at depth 2". */
TfName tf_mention_node(const TfView *view, TfNodeId id);
/* For a kind without short names, the move that made a node: "sliding tile 1 up". */
TfName tf_mention_move(const TfView *view, TfNodeId id, TfEdge edge);

#define TF_MENTION(view, id) (tf_mention_node(view, id).text)

/* No list in a sentence is longer. */
enum { TF_MOST_MENTIONED = 4 };

/* Nodes with a number each, of which the first few are kept. It starts as all zeros. */
typedef struct {
    guint count;
    TfNodeId nodes[TF_MOST_MENTIONED];
    TfAmount amounts[TF_MOST_MENTIONED];
} TfMentions;

void tf_mentions_add(TfMentions *mentions, TfNodeId node, TfAmount amount);
/* "A, B and C", or "A, B, C and 27 more". */
char *tf_mentions_list_nodes(const TfMentions *mentions, const TfView *view);
/* "5, 5 and 6", for no more nodes than were kept. */
char *tf_mentions_list_amounts(const TfMentions *mentions);

/* Translates `sentence` and fills in its fields from the event's node: {node}, {depth}, {g}, {h}, {f}, {sum}
 * (f with its working), {end} (of the problem, that the node grew from), {goals}, {bound} and {amount}. */
char *tf_fill_sentence(const char *sentence, const TfView *view, const TfEvent *event);
