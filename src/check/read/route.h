/* A path that some work gives as its solution, followed from the start for as long as its moves are legal. */
#pragma once

#include "space/kind.h"

typedef struct {
    guint32 line;
    GArray *states;              /* as tf_states_new() makes it: the start, and where each legal move leads */
    GArray *edges;               /* TfEdge: those moves. Of parallel edges, each is the cheapest */
    TfAmount cost, highest_cost; /* over the cheapest and the dearest of parallel edges */
    guint n_moves;               /* legal or not */
    char *moves;                 /* as letters, where moves have letters; else NULL */
    const char *note;            /* how it was read, if that needs saying */

    char *fault;      /* why the next move cannot be made; NULL if all were */
    char *stray_name; /* of the place that this move leads to, if the work names one */
    TfState stray;    /* the same, if `has_stray` */
    bool has_stray;
    bool is_guessed;   /* its words were taken for directions only because they then lead to the goal */
    bool is_elsewhere; /* it begins neither at the start nor at a goal */
} TfRoute;

/* The states may lack the start, or go from the goal back. There must be at least one. */
TfRoute *tf_route_from_states(const TfSpace *space, const GArray *states);
/* From the names of actions, whatever their case. The list ends in NULL. */
TfRoute *tf_route_from_actions(const TfSpace *space, const char *const *names);
void tf_route_free(TfRoute *route);

static inline TfState tf_route_get_end(const TfRoute *route)
{
    return tf_states_get(route->states, route->edges->len);
}

bool tf_route_solves(const TfRoute *route, const TfProblem *problem);
/* Whether both are legal, and pass through the same states. */
bool tf_route_equal(const TfRoute *a, const TfRoute *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfRoute, tf_route_free)
