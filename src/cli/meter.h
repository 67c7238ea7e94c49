/* Long work on the command line: a line of progress if standard error is a terminal, and Ctrl+C. */
#pragma once

#include "search/search.h"

/* From now on Ctrl+C cancels the returned progress; a second one ends the program. */
TfProgress *tf_meter_start(void);
void tf_meter_stop(void);
/* Makes way for other output. */
void tf_meter_erase(void);

/* Advances `search` to `step` or its end, counting on the meter. Any thread may call this. */
void tf_meter_run(TfSearch *search, guint64 step);
/* Prepares the search and runs it. Ctrl+C while its tables are built is an error. */
TfSearch *tf_meter_search(const TfProblem *problem, const TfSpec *spec, TfBudget *budget, guint64 step,
                          GError **error);
