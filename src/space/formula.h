/* Heuristics that users write, such as max(manhattan, gaschnig) or sum(dx*dx + dy*dy). */
#pragma once

#include "space/tiles/board.h"

enum { TF_MAX_FORMULA_LENGTH = 500, TF_MAX_FORMULA_NESTING = 20 };

typedef struct _TfFormula TfFormula;

/* `names` lists the heuristics that a formula may use, and ends in NULL.
 * An error's message shows the formula with a mark under the mistake. */
TfFormula *tf_formula_parse(const char *text, const char *const *names, GError **error);
void tf_formula_free(TfFormula *formula);

bool tf_formula_uses(const TfFormula *formula, guint name);
/* Roughly what one evaluation costs. */
guint tf_formula_count_operations(const TfFormula *formula, TfSize size);

/* `values[i]` is the value of `names[i]` on `board`. The result may be anything, even NaN. */
double tf_formula_evaluate(const TfFormula *formula, const TfBoard *board, const TfBoard *goal,
                           const double *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfFormula, tf_formula_free)
