/* The heuristics of every kind whose states have numbers: the kind's own, zero, the true distance, and
 * formulas of these. Whether one is admissible and consistent is measured, unless the kind vouches for it. */
#include "space/distances.h"
#include "space/kind.h"

/* Up to this many states, measuring takes less than a frame. */
enum { MOST_QUICK_STATES = 5000 };

typedef struct {
    TfHeuristic base;
    TfAmount *distances; /* for "perfect" */
    TfFormula *formula;
    TfHeuristic *terms[TF_MAX_FORMULA_NAMES];
} Numbered;

static bool takes_long(const TfProblem *problem, const char *text)
{
    return problem->n_numbers > MOST_QUICK_STATES && !g_str_equal(text, "zero");
}

static TfAmount estimate_zero(const TfHeuristic *heuristic, const TfState *state)
{
    return 0;
}

static TfAmount estimate_perfectly(const TfHeuristic *heuristic, const TfState *state)
{
    return ((const Numbered *)heuristic)->distances[state->number];
}

static TfAmount estimate_by_formula(const TfHeuristic *heuristic, const TfState *state)
{
    const Numbered *self = (const Numbered *)heuristic;
    double values[TF_MAX_FORMULA_NAMES];
    for (guint i = 0; i < heuristic->index; i++)
        values[i] = self->terms[i] ? tf_amount_to_double(tf_heuristic_estimate(self->terms[i], state)) : 0;
    return tf_amount_from_double(tf_formula_evaluate(self->formula, &(TfFormulaValues){values}));
}

static void clear(TfHeuristic *heuristic)
{
    Numbered *self = (Numbered *)heuristic;
    g_free(self->distances);
    g_clear_pointer(&self->formula, tf_formula_free);
    for (guint i = 0; i < TF_MAX_FORMULA_NAMES; i++)
        g_clear_pointer(&self->terms[i], tf_heuristic_unref);
}

static TfHeuristic *allocate(const TfSpace *space, const char *text)
{
    TfHeuristic *heuristic = tf_heuristic_allocate(space, text, sizeof(Numbered));
    heuristic->clear = clear;
    return heuristic;
}

/* It is consistent only if that is known without measuring. */
static TfHeuristic *make_named(const TfSpace *space, const char *name, TfProgress *progress, GError **error)
{
    const TfKind *kind = space->problem->kind;
    g_autoptr(TfHeuristic) heuristic = allocate(space, name);
    heuristic->is_consistent = true;
    if (g_str_equal(name, "zero")) {
        heuristic->estimate = estimate_zero;
    } else if (g_str_equal(name, "perfect")) {
        heuristic->estimate = estimate_perfectly;
        ((Numbered *)heuristic)->distances =
            tf_space_measure_distances(space, TF_MEASURE_COST, progress, error);
        if (!((Numbered *)heuristic)->distances)
            return NULL;
    } else {
        heuristic->estimate = kind->get_estimate(space, heuristic->index);
        heuristic->is_consistent =
            kind->is_always_consistent && kind->is_always_consistent(space, heuristic->index);
    }
    return g_steal_pointer(&heuristic);
}

static TfHeuristic *make_formula(const TfSpace *space, const char *text, TfProgress *progress, GError **error)
{
    g_autoptr(TfHeuristic) heuristic = allocate(space, text);
    Numbered *self = (Numbered *)heuristic;
    self->formula = tf_heuristic_parse(space->problem, text, NULL);
    heuristic->estimate = estimate_by_formula;
    for (guint i = 0; i < heuristic->index; i++) {
        if (!tf_formula_uses(self->formula, i))
            continue;
        self->terms[i] = make_named(space, space->problem->heuristics[i].name, progress, error);
        if (!self->terms[i])
            return NULL;
    }
    return g_steal_pointer(&heuristic);
}

static TfHeuristic *make(const TfSpace *space, const char *text, TfProgress *progress, GError **error)
{
    const TfChoice *named = tf_heuristic_find(space->problem, text);
    g_autoptr(TfHeuristic) heuristic =
        named ? make_named(space, named->name, progress, error) : make_formula(space, text, progress, error);
    if (!heuristic || (!heuristic->is_consistent && !tf_heuristic_measure(heuristic, progress, error)))
        return NULL;
    return g_steal_pointer(&heuristic);
}

static bool suits(const TfHeuristic *heuristic, const TfSpace *space)
{
    const TfProblem *own = heuristic->space->problem;
    const TfProblem *other = space->problem;
    return own->serial == other->serial && own->goals->len == other->goals->len &&
           (own->goals->len == 0 ||
            memcmp(own->goals->data, other->goals->data, own->goals->len * sizeof(TfState)) == 0) &&
           memcmp(heuristic->space->rules.values, space->rules.values, sizeof space->rules.values) == 0;
}

const TfHeuristicMaker tf_numbered_heuristics = {.takes_long = takes_long, .make = make, .suits = suits};
