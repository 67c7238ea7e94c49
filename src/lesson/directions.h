/* What a stop can tell the window to do, besides speaking. One table feeds the lesson files and the notes
 * sheet. */
#pragma once

#include "explain/hidden.h"
#include "lesson/staging.h"
#include "search/view.h"

typedef enum {
    TF_DIRECT_VIEW,
    TF_DIRECT_COLOUR,
    TF_DIRECT_SHOW,
    TF_DIRECT_PACE,
    TF_DIRECT_HIDE,
    TF_DIRECT_POINT,
    TF_DIRECT_ANSWER,
    TF_DIRECT_PREDICT,
    TF_N_DIRECTIONS
} TfDirection;

typedef enum { TF_TAKES_CHOICE, TF_TAKES_FLAGS, TF_TAKES_NODES, TF_TAKES_COUNT } TfDirectionKind;
typedef enum { TF_PACE_AUTO, TF_PACE_STEPS, TF_PACE_PLAY } TfPace;

enum { TF_MAX_QUESTIONS = 30 };

typedef struct {
    const char *name, *label;
    TfDirectionKind kind;
    const char *const *names; /* of the choices, or of the flags from the lowest bit up; they end in NULL */
    const char *const *labels;
} TfDirectionInfo;

extern const TfDirectionInfo tf_directions[TF_N_DIRECTIONS];

/* The choice, the flags or the count that `text` gives. Nodes are only checked. */
bool tf_direction_parse(TfDirection direction, const char *text, guint *value, GError **error);
/* The other way round, for all but nodes. */
char *tf_direction_format(TfDirection direction, guint value);
/* Fills `nodes` with those of a checked `text`, which may be NULL, that are in this view of the `search`th
 * search. Returns how many they are. */
guint tf_direction_find_nodes(const char *text, guint search, const TfView *view,
                              TfNodeId nodes[TF_MAX_POINTED]);
