/* A graph that is being edited, by drawing or by typing. It needs no display. The graph always has a start,
 * so it can be searched after every change, and Undo is left to whoever keeps those problems. */
#pragma once

#include "space/graph/graph-kind.h"

typedef enum { TF_PART_NONE, TF_PART_NAME, TF_PART_ESTIMATE, TF_PART_EDGE } TfGraphPartType;

/* Something that can be selected and typed over. A name and an estimate both stand for their node. */
typedef struct {
    TfGraphPartType type;
    guint index; /* of the node or the edge */
} TfGraphPart;

static inline bool tf_graph_part_is_node(TfGraphPart part)
{
    return part.type == TF_PART_NAME || part.type == TF_PART_ESTIMATE;
}

/* Read the fields freely. Only `selected` may be set directly. */
typedef struct {
    TfGraph *graph; /* every node has a position, if the graph can be drawn */
    TfGraphPart selected;
    bool draws_one_way;    /* for new edges */
    bool arranges_itself;  /* no node was placed by hand, so typing lays the graph out anew */
    GHashTable *positions; /* private: by name, of nodes that typing has removed and may bring back */
} TfBlackboard;

/* A start and a goal, with room between them. */
TfProblem *tf_blackboard_make_blank(void);
/* Reads a graph that may not say where it starts or ends. Such ends are those of `present`, which may be NULL
 * or of another kind; or else the first node and the last, with a note. */
TfProblem *tf_blackboard_read_problem(const TfProblem *present, const char *bytes, gsize length,
                                      GString *notes, GError **error);

TfBlackboard *tf_blackboard_new(const TfProblem *problem);
void tf_blackboard_free(TfBlackboard *board);
TfProblem *tf_blackboard_make_problem(const TfBlackboard *board, GError **error);

/* The graph as text, without its positions. */
char *tf_blackboard_write(const TfBlackboard *board);
/* Nodes that keep their names keep their positions. A text that cannot be read changes nothing. */
bool tf_blackboard_read(TfBlackboard *board, const char *text, GString *notes, GError **error);

/* These two select what they add. A node gets the next free letter, and an edge the cost 1. An edge that is
 * there already is only selected. They return whether the graph has changed. */
bool tf_blackboard_add_node(TfBlackboard *board, double x, double y);
bool tf_blackboard_join(TfBlackboard *board, guint from, guint to);
void tf_blackboard_move_node(TfBlackboard *board, guint node, double x, double y);
void tf_blackboard_tidy(TfBlackboard *board);

/* The table that the board shows and edits: "h", or else the first; -1 while there is none. */
int tf_blackboard_find_table(const TfBlackboard *board);
/* A name, an estimate, or a cost such as "3" or "3 via walk". */
char *tf_blackboard_get_text(const TfBlackboard *board, TfGraphPart part);
bool tf_blackboard_set_text(TfBlackboard *board, TfGraphPart part, const char *text, GError **error);

/* These act on what is selected, and return whether the graph has changed. The last node cannot be removed.
 */
bool tf_blackboard_remove(TfBlackboard *board);
bool tf_blackboard_make_start(TfBlackboard *board);
bool tf_blackboard_set_goal(TfBlackboard *board, bool is_goal);
/* It also holds for the edges that are drawn next. */
bool tf_blackboard_set_one_way(TfBlackboard *board, bool is_one_way);

bool tf_blackboard_is_goal(const TfBlackboard *board, guint node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfBlackboard, tf_blackboard_free)
