/* Heuristics that users write, such as max(h, h2) or sum(dx*dx + dy*dy). */
#pragma once

#include "space/problem.h"

enum { TF_MAX_FORMULA_LENGTH = 500, TF_MAX_FORMULA_NESTING = 20, TF_MAX_FORMULA_NAMES = 32 };

typedef struct _TfFormula TfFormula;

/* The words that a formula may use. Each list ends in NULL, and the last two may be NULL. */
typedef struct {
    const TfChoice *heuristics;
    const char *const *measures; /* other values of a whole state */
    const char *const *features; /* values of each of its parts, which sum(…) goes through */
} TfVocabulary;

/* An error's message shows the formula with a mark under the mistake. */
TfFormula *tf_formula_parse(const char *text, const TfVocabulary *vocabulary, GError **error);
void tf_formula_free(TfFormula *formula);

/* Whether it uses the heuristic with this index. */
bool tf_formula_uses(const TfFormula *formula, guint heuristic);
/* Roughly what one evaluation costs, on a state with so many parts. */
guint tf_formula_count_operations(const TfFormula *formula, guint n_parts);
bool tf_formula_has_sum(const TfFormula *formula);

/* What the words stand for on one state. */
typedef struct {
    const double *heuristics, *measures;
    const double *features; /* those of the first part, then those of the second, and so on */
    guint n_parts, n_features;
} TfFormulaValues;

/* The result may be anything, even NaN. */
double tf_formula_evaluate(const TfFormula *formula, const TfFormulaValues *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfFormula, tf_formula_free)
