/* One state, which need not be in any search: written if it has a short name, and else drawn. */
#pragma once

#include "window/widgets/panel.h"

/* It must stand within `panel`, which gives it its look. It keeps a reference to the problem. */
GtkWidget *tf_state_view_new(gpointer panel, const TfProblem *problem, const TfState *state);
/* The same for a place that has only a name. */
GtkWidget *tf_state_view_new_named(const char *name);
