/* States, and the edges between them, as every kind of problem has them. */
#pragma once

#include "base/amount.h"

enum { TF_STATE_WORDS = 13 };

/* A plain value. Most kinds number their states; the sliding puzzle has too many, and packs each into the
 * words. Whatever is not used is zero. */
typedef union {
    guint64 words[TF_STATE_WORDS];
    guint32 number;
} TfState;

static inline TfState tf_state_from_number(guint32 number)
{
    TfState state = {{0}};
    state.number = number;
    return state;
}

static inline bool tf_state_equal(const TfState *a, const TfState *b)
{
    return memcmp(a->words, b->words, sizeof a->words) == 0;
}

/* For a GHashTable whose keys are TfStates. */
guint tf_state_hash(gconstpointer state);
gboolean tf_state_key_equal(gconstpointer a, gconstpointer b);

/* A list of states that keeps only the first `n_words` of each. It is a GArray. */
static inline GArray *tf_states_new(guint n_words)
{
    return g_array_new(FALSE, FALSE, n_words * (guint)sizeof(guint64));
}

static inline void tf_states_add(GArray *states, const TfState *state)
{
    g_array_append_vals(states, state, 1);
}

static inline TfState tf_states_get(const GArray *states, guint index)
{
    const gsize size = g_array_get_element_size((GArray *)states);
    TfState state = {{0}};
    memcpy(&state, states->data + index * size, size);
    return state;
}

/* Tells the edges of one state apart. What it means is up to the kind. */
typedef guint32 TfAction;
enum { TF_ACTION_BITS = 28, TF_NO_ACTION = (1 << TF_ACTION_BITS) - 1 };

typedef struct {
    TfAction action;
    guint32 to; /* the number of the state at its other end; on a board, the cell that the blank goes to */
    TfAmount cost;
} TfEdge;

typedef enum { TF_FORWARDS, TF_BACKWARDS } TfHeading;

enum { TF_EDGE_ROOM = 8 };

/* The edges of one state. They lie in the kind's own memory or in `room`, so do not copy this. */
typedef struct {
    const TfEdge *at;
    guint count;
    TfEdge room[TF_EDGE_ROOM];
} TfEdges;
