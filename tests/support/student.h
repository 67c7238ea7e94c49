/* A student's program, which shares only the edges and h with the engine. */
#pragma once

#include "support/support.h"

typedef enum { TIES_RANDOM, TIES_OLDEST, TIES_NEWEST, TIES_LOW_H, N_TIES } StudentTies;

typedef enum {
    KEEPS_BEST,    /* one node for each state in OPEN, and a cheaper path reopens it */
    SKIPS_CLOSED,  /* copies wait in OPEN */
    PRINTS_COPIES, /* the same, and it prints a node before it looks in CLOSED or at its bound */
    N_HABITS
} StudentHabit;

typedef struct {
    TfState state;
    TfAmount g, h;
    guint depth;
    int parent;
    bool is_open, is_discarded;
    bool is_backward; /* it was reached from a goal */
} StudentNode;

/* Set the fields up to `nodes`, and leave the rest zero. */
typedef struct {
    const TfSummary *task;
    GRand *random;
    StudentTies ties;
    StudentHabit habit;
    guint careless_step; /* from which it takes, once, a node that is plainly not due; or 0 */
    GArray *nodes;       /* StudentNode */
    GArray *printed;     /* int: the nodes that it took from OPEN, or visited */
    int goal;            /* or -1 */
    guint n_expanded;
    bool was_careless, is_cut_short;
} Student;

static inline StudentNode *student_get_node(const Student *student, int index)
{
    return &g_array_index(student->nodes, StudentNode, index);
}

void student_search(Student *student);
void student_clear(Student *student);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Student, student_clear)
