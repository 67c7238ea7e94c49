/* One of the searches on screen, with all that is worked out from the moment shown. */
#pragma once

#include "draw/scene.h"
#include "session/job.h"

enum { TF_MAX_OPEN_ROWS = 1000 };

typedef enum { TF_LIST_OPEN, TF_LIST_CLOSED } TfList;

typedef struct {
    TfProblem *problem;
    TfSpec *spec;
    TfOptions options;
    TfJob *job;  /* that makes the search, where that takes long */
    char *error; /* why there will be no search */
    void (*on_ready)(gpointer data);
    gpointer data;

    TfSearch *search; /* this and the rest are NULL while there is a job or an error */
    TfView *view;
    TfViewData *view_data;
    guint n_ranks; /* how much of OPEN is wanted */
    bool is_ranked;
    GArray *scrambled; /* the ranked nodes, in an order that tells nothing */
    TfStatus status_when_sought;
} TfLane;

/* If the search has to be made on a thread, `on_ready` is called once it is, or has failed. */
TfLane *tf_lane_new(const TfProblem *problem, const TfSpec *spec, TfBudget *budget, TfPool *pool,
                    void (*on_ready)(gpointer data), gpointer data);
void tf_lane_free(TfLane *lane);
/* Gives back a little memory, after which the lane may only be freed. Returns whether any is left. */
bool tf_lane_release_some(TfLane *lane);

void tf_lane_seek(TfLane *lane, TfMoment moment);
/* Ranks OPEN and updates the `large` picture until the monotonic time `deadline`. Returns whether that is
 * done. */
bool tf_lane_settle(TfLane *lane, TfPictureKind large, TfColouring colouring, gint64 deadline);

/* NULL until the present moment has been ranked. */
const TfRanking *tf_lane_get_ranking(const TfLane *lane);
/* The node with this TfNodeInfo.key, or TF_NO_NODE if the view has none. */
TfNodeId tf_lane_find_node(const TfLane *lane, guint64 key);

/* OPEN in picking order, up to TF_MAX_OPEN_ROWS, and CLOSED in expansion order. */
guint tf_lane_count_rows(const TfLane *lane, TfList list);
/* TF_NO_NODE for a row that has not been ranked. */
TfNodeId tf_lane_get_row(const TfLane *lane, TfList list, bool is_scrambled, guint row);
/* G_MAXUINT if no row holds the node. */
guint tf_lane_find_row(const TfLane *lane, TfList list, bool is_scrambled, TfNodeId id);
