/* The parts of an exercise that a sheet can ask for, and their answers as a student would write them. */
#pragma once

#include "search/search.h"

typedef enum {
    TF_ASK_ORDER,
    TF_ASK_PATH,
    TF_ASK_COST,
    TF_ASK_EXPANDED,
    TF_ASK_GENERATED,
    TF_ASK_OPEN, /* what still waits at the end, but for the goal */
    TF_N_SHEET_PARTS,
} TfSheetPart;

/* A set, with the bit 1 << part for each. */
typedef guint TfSheetParts;

enum { TF_USUAL_PARTS = 1 << TF_ASK_ORDER | 1 << TF_ASK_PATH | 1 << TF_ASK_COST };

static inline bool tf_sheet_parts_have(TfSheetParts parts, TfSheetPart part)
{
    return (parts >> part & 1) != 0;
}

/* "order", as --ask and a student's line have it. */
const char *tf_sheet_part_get_name(TfSheetPart part);
/* Reads a list such as "order,path". It must not be empty. */
bool tf_sheet_parts_parse(const char *text, TfSheetParts *parts, GError **error);

/* Of a solved search. A node goes by the name of its state where those are short, and else by its box. */
char *tf_answer_write(const TfSearch *search, TfSheetPart part);
/* Adds a state's name to a list of them. One with a comma of its own, such as "1,2", is put in brackets. */
void tf_answer_add_state(GString *list, const TfProblem *problem, const TfState *state);

/* A student fills in a box for each node as it is generated, from box 0, and a new one for the start in each
 * round. */
typedef struct {
    TfState state;
    guint box;
} TfAnswerNode;

typedef struct {
    GArray *expanded; /* TfAnswerNode, in their order */
    guint goal_box, n_boxes;
} TfAnswerNodes;

/* Of a small, solved search. */
TfAnswerNodes tf_answer_list_nodes(const TfSearch *search);
void tf_answer_nodes_clear(TfAnswerNodes *nodes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfAnswerNodes, tf_answer_nodes_clear)
