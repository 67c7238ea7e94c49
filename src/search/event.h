/* What happens within a step: one event for each line of pseudo-code that runs. */
#pragma once

#include "space/state.h"

typedef guint32 TfNodeId;
#define TF_NO_NODE G_MAXUINT32

typedef enum {
    TF_EVENT_START,
    TF_EVENT_PICK,
    TF_EVENT_NOT_GOAL,
    TF_EVENT_EXPAND,
    TF_EVENT_ADD,     /* `node` entered OPEN, or the path */
    TF_EVENT_REPLACE, /* … and took the place of `other` in OPEN */
    TF_EVENT_REOPEN,  /* … and took `other` out of CLOSED */
    TF_EVENT_DROP,    /* the edge from `node` led to the state of `other`, with `amount` as its g */
    TF_EVENT_DISCARD, /* a beam threw away `count` nodes */
    TF_EVENT_SKIP,    /* `count` nodes came up whose states are in CLOSED; the first is `node`, as `other` */
    TF_EVENT_FOUND,   /* `node` is a goal, or met `other` */
    TF_EVENT_GIVE_UP,
    /* Only path searches have these. */
    TF_EVENT_OVER_BOUND,
    TF_EVENT_AT_LIMIT,
    TF_EVENT_BACKTRACK,
    TF_EVENT_RAISE_BOUND, /* to `amount` */
    TF_EVENT_KEEP,        /* `node` waits beside the path, with `amount` as its f */
    TF_EVENT_ENTER,       /* the path goes on to a waiting `node`, under the limit `amount` */
    TF_EVENT_BACK_UP,     /* `node` leaves the path, and keeps `amount`, the lowest f below it */
} TfEventKind;

typedef struct {
    TfEventKind kind;
    TfNodeId node, other;
    TfEdge edge; /* that made the successor; else its action is TF_NO_ACTION */
    TfAmount amount;
    guint32 count;
} TfEvent;

static inline TfEvent tf_event_make(TfEventKind kind, TfNodeId node)
{
    return (TfEvent){kind, node, TF_NO_NODE, {TF_NO_ACTION}};
}

/* Whether `node` is a successor that has just been made and kept. */
static inline bool tf_event_adds_node(const TfEvent *event)
{
    return event->kind == TF_EVENT_ADD || event->kind == TF_EVENT_REPLACE || event->kind == TF_EVENT_REOPEN ||
           event->kind == TF_EVENT_KEEP;
}
