/* What the loop holds in its hands during one step. */
#pragma once

#include "search/open/loop.h"

/* A search, with what the compiler is to fold as constants. */
typedef struct {
    TfOpenSearch *search;
    TfLayout layout;
    bool is_guided;
    bool notes_least_g;       /* as in TfHistory */
    const TfOptions *options; /* the search's, or constant ones that make it take the same steps */
} TfRun;

/* The node being expanded. Of its state, only the number or the board's words are set. */
typedef struct {
    TfNodeId id;
    TfNode *node;
    guint32 depth;
    TfProbe probe;
    TfState state;
} TfPicked;

typedef struct {
    TfNode tile_node; /* a board's, as it would be stored */
    TfAmount g;       /* this and the action are a numbered state's */
    TfAction action;
    bool is_move_back; /* to be dropped unseen, so nothing else is set */
    TfProbe probe;
    TfNodeId id;        /* once it is in OPEN */
    TfNodeId duplicate; /* the latest node with the same state */
    TfState state;
} TfSuccessor;

enum { TF_SUCCESSORS_AT_ONCE = 4 };

/* A board's are all made at once. Those of a numbered state, which may be thousands, are made in turn. */
typedef struct {
    guint count, n_taken;
    TfSuccessor made[TF_SUCCESSORS_AT_ONCE];
    const TfEdge *edges;
    TfAmount g;        /* of the node that they leave */
    guint64 promising; /* where the least g is noted, a bit for each edge that is still worth a look */
    guint32 parent;    /* the number of the state to drop as the move back, or one that no state has */
} TfSuccessors;
