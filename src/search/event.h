/* What happens within a step: one event for each line of pseudo-code that runs. */
#pragma once

#include "search/history.h"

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
    TF_EVENT_FOUND,   /* `node` is the goal, or met `other` */
    TF_EVENT_GIVE_UP,
    /* Only path searches have these. */
    TF_EVENT_OVER_BOUND,
    TF_EVENT_AT_LIMIT,
    TF_EVENT_BACKTRACK,
    TF_EVENT_RAISE_BOUND, /* to `amount` */
} TfEventKind;

typedef struct {
    TfEventKind kind;
    TfNodeId node, other;
    TfMove move;
    guint32 amount;
} TfEvent;
