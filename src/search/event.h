/* What happens within a step: one event for each line of pseudo-code that runs. */
#pragma once

#include "space/tiles/board.h"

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
    TF_EVENT_DROP,    /* the move from `node` led to the board of `other` */
    TF_EVENT_DISCARD, /* a beam threw away `amount` nodes */
    TF_EVENT_SKIP,    /* `amount` nodes came up whose boards are in CLOSED; the first is `node`, as `other` */
    TF_EVENT_FOUND,   /* `node` is the goal, or met `other` */
    TF_EVENT_GIVE_UP,
    /* Only path searches have these. */
    TF_EVENT_OVER_BOUND,
    TF_EVENT_AT_LIMIT,
    TF_EVENT_BACKTRACK,
    TF_EVENT_RAISE_BOUND, /* to `amount` */
    TF_EVENT_KEEP,        /* `node` waits beside the path */
    TF_EVENT_ENTER,       /* the path goes on to a waiting `node`, under the limit `amount` */
    TF_EVENT_BACK_UP,     /* `node` leaves the path, and keeps `amount`, the lowest f below it */
} TfEventKind;

typedef struct {
    TfEventKind kind;
    TfNodeId node, other;
    TfMove move;
    guint32 amount;
} TfEvent;

/* Whether `node` is a successor that has just been made and kept. */
static inline bool tf_event_adds_node(const TfEvent *event)
{
    return event->kind == TF_EVENT_ADD || event->kind == TF_EVENT_REPLACE || event->kind == TF_EVENT_REOPEN ||
           event->kind == TF_EVENT_KEEP;
}
