/* A list of the heuristics, with a field for a formula. It belongs to no search. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_HEURISTIC_CHOICE (tf_heuristic_choice_get_type())
G_DECLARE_FINAL_TYPE(TfHeuristicChoice, tf_heuristic_choice, TF, HEURISTIC_CHOICE, TfPanel)

/* `title` is for a screen reader. It starts with `heuristic` on each problem that has that.
 * Returns the field, whose "activate" the caller may want. */
GtkWidget *tf_heuristic_choice_set_up(TfHeuristicChoice *choice, const char *title, const char *heuristic,
                                      bool offers_none);
/* A name, or a formula as it was typed; NULL for none. */
const char *tf_heuristic_choice_get(const TfHeuristicChoice *choice);
