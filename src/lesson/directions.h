/* What a stop can tell the window to do, besides speaking. One table feeds the lesson files and the lesson's
 * pane. */
#pragma once

#include "explain/hidden.h"
#include "lesson/staging.h"
#include "search/view.h"

typedef enum {
    TF_DIRECT_VIEW,
    TF_DIRECT_COLOUR,
    TF_DIRECT_SHOW,
    TF_DIRECT_PACE,
    TF_DIRECT_NARRATE,
    TF_DIRECT_ASK,
    TF_DIRECT_HIDE,
    TF_DIRECT_POINT,
    TF_DIRECT_ANSWER,
    TF_DIRECT_PREDICT,
    TF_N_DIRECTIONS
} TfDirection;

typedef enum { TF_TAKES_CHOICE, TF_TAKES_FLAGS, TF_TAKES_NODES, TF_TAKES_COUNT } TfDirectionKind;
typedef enum { TF_PACE_AUTO, TF_PACE_STEPS, TF_PACE_PLAY } TfPace;
/* Where the step's own sentence stands among the pages of a stop. */
typedef enum { TF_NARRATE_AUTO, TF_NARRATE_FIRST, TF_NARRATE_LAST, TF_NARRATE_NEVER } TfNarrating;
typedef enum { TF_ASK_AFTER_STEP, TF_ASK_BEFORE_STEP } TfAskingTime;

enum { TF_MAX_QUESTIONS = 30 };

typedef struct {
    const char *name, *label;
    TfDirectionKind kind;
    const char *const *names; /* of the choices, or of the flags from the lowest bit up; they end in NULL */
    const char *const *labels;
} TfDirectionInfo;

extern const TfDirectionInfo tf_directions[TF_N_DIRECTIONS];

/* The choice, the flags or the count that `text` gives. It is not for nodes. */
bool tf_direction_parse(TfDirection direction, const char *text, guint *value, GError **error);
/* The words of a list, which spaces or commas divide. `text` may be NULL. */
GStrv tf_direction_split_words(const char *text);
/* Whether `text` lists nodes: by their states' names where those are short, and else by number or by moves.
 */
bool tf_direction_check_nodes(const TfProblem *problem, const char *text, GError **error);
/* The other way round from parsing. */
char *tf_direction_format(TfDirection direction, guint value);
/* Fills `nodes` with those of a checked `text`, which may be NULL, that are in this view of the `search`th
 * search. Returns how many they are. */
guint tf_direction_find_nodes(const char *text, guint search, const TfView *view,
                              TfNodeId nodes[TF_MAX_POINTED]);
/* The same for the numbers of the states that it names, whether or not a search has reached them. */
guint tf_direction_find_places(const char *text, const TfProblem *problem, guint32 places[TF_MAX_POINTED]);
/* Whether it names the node, or where nodes go by the names of their states, another of that state. */
bool tf_direction_names_node(const char *text, guint search, const TfView *view, TfNodeId id);
/* `text` with the node added, or without it if it was named. NULL if no text can name it. */
char *tf_direction_toggle_node(const char *text, guint search, const TfView *view, TfNodeId id);
/* The last two again, for the number of a state. */
bool tf_direction_names_place(const char *text, const TfProblem *problem, guint32 place);
char *tf_direction_toggle_place(const char *text, const TfProblem *problem, guint32 place);
