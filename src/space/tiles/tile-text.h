/* Sliding puzzles as text, in and out: the functions of the same names in a TfKind. */
#pragma once

#include "space/kind.h"
#include "space/tiles/read/reader.h"

TfFit tf_tiles_recognise(const char *bytes, gsize length, const TfHints *hints);
TfProblem *tf_tiles_read(const char *bytes, gsize length, const TfHints *hints, GString *notes,
                         GError **error);
char *tf_tiles_format(const TfProblem *problem);
char *tf_tiles_format_goal(const TfProblem *problem);
char *tf_tiles_describe(const TfProblem *problem);
char *tf_tiles_name_state(const TfProblem *problem, const TfState *state);
bool tf_tiles_read_state(const TfProblem *problem, const char *name, TfState *state, GError **error);
bool tf_tiles_read_goals(const TfProblem *problem, const TfHints *hints, GArray *goals, GError **error);
GArray *tf_tiles_read_list(const char *bytes, gsize length, const TfHints *hints, GError **error);
TfProblem *tf_tiles_make_solved(const char *size, GError **error);
const char *tf_tiles_suggest_goal(const TfProblem *problem);
char *tf_tiles_show_state(const TfProblem *problem, const TfState *state);
char *tf_tiles_show_ends(const TfProblem *problem);
