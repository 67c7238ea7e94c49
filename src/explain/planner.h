/* What the files that make the questions of a round share. Everything else calls predict.h. */
#pragma once

#include "explain/mention.h"
#include "explain/predict.h"

/* An event is given by its place among those of the step. The first is never asked about, so 0 is none. */
typedef struct {
    GArray *questions;
    TfView *view;  /* at the end of the step that is asked about */
    TfView *probe; /* for looking at other moments */
    guint64 step;
    TfLevel level;
} TfPlanner;

static inline bool tf_planner_has_names(const TfPlanner *self)
{
    return self->view->problem->kind->has_short_names;
}

/* The step's last event of this kind. */
guint tf_planner_find(const TfPlanner *planner, TfEventKind kind);
/* Says where the search stands, and which successor the event makes or drops. Returns whether it could. */
bool tf_planner_introduce(const TfPlanner *planner, guint event, GString *text);
/* Moves the probe to just before the event, and gives the node that the search stands at there. */
TfNodeInfo tf_planner_go_before(const TfPlanner *planner, guint event);
/* Adds `question` just before the event, about the node that the search stands at. Without a reason, it gets
 * the event's narration. */
void tf_planner_ask_before(const TfPlanner *planner, guint event, TfQuestion question);

/* successor-questions.c: what becomes of the step's successors. Some return whether they could ask. */
bool tf_planner_ask_duplicate(const TfPlanner *planner);
void tf_planner_ask_count(const TfPlanner *planner);
bool tf_planner_ask_score(const TfPlanner *planner, guint event);

/* pick-questions.c: which node is taken from OPEN after the step. */
void tf_planner_ask_pick(const TfPlanner *planner);
/* path-questions.c: all that is asked about a step of a search that keeps only a path. */
void tf_planner_ask_about_path(const TfPlanner *planner);
