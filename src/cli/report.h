/* The result of a search, for people or for programs. */
#pragma once

#include "base/table.h"
#include "lesson/lesson.h"
#include "search/search.h"

/* What was read, with its start and its goal. */
GString *tf_report_problem(const TfProblem *problem);

/* The verdict, the moves and the counts, under `name`. */
GString *tf_report_in_full(const TfSearch *search, const char *name);

/* How results are set out in rows. */
typedef struct {
    TfFormat format;
    bool has_line;  /* of the input */
    bool has_skips; /* JSON always has; a table gets the column only if it is needed, and keeps its shape */
} TfReport;

/* For the searches of `lesson`. */
TfReport tf_report_plan(TfFormat format, const TfLesson *lesson, bool has_line);
/* For a problem of this one's kind. */
GString *tf_report_header(TfReport report, const TfProblem *problem);
/* The result on one line. `line` is the number of the input line in a batch, and else 0. */
GString *tf_report_row(const TfSearch *search, TfReport report, guint line);
