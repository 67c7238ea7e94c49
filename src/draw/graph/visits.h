/* Which nodes of a search stand for each node of its graph. It follows one view, which must outlive it. */
#pragma once

#include "search/view.h"

typedef struct _TfVisits TfVisits;

/* What a search has made of one node of the graph. A search that keeps duplicates can have both. */
typedef struct {
    bool waits;      /* in OPEN, or beside the path */
    bool is_on_path; /* of a search that keeps only a path */
    bool is_closed;
    TfNodeId node; /* that speaks for it: the first expanded, or else the next to be picked; or TF_NO_NODE */
} TfVisit;

TfVisits *tf_visits_new(const TfView *view);
void tf_visits_free(TfVisits *visits);
/* Works towards the view's moment until the monotonic time `deadline`. Returns whether it is there. */
bool tf_visits_update(TfVisits *visits, gint64 deadline);

TfVisit tf_visits_get(const TfVisits *visits, guint place);
