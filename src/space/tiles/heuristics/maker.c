/* Makes a sliding puzzle's heuristic from a name of the table, or from a formula. */
#include "space/tiles/heuristics/tile-heuristic.h"
#include "space/tiles/tile-kind.h"

static bool check(const TfProblem *problem, const TfFormula *formula, GError **error)
{
    const TfBoard goal = tf_problem_get_puzzle(problem).goal;
    for (guint i = 0; i < TF_N_TILE_HEURISTICS; i++) {
        const TfTileHeuristicInfo *info = &tf_tile_heuristics[i];
        const char *objection = info->check_goal ? info->check_goal(&goal) : NULL;
        if (objection && tf_formula_uses(formula, i))
            return tf_refuse(error, "%s", objection);
    }
    return true;
}

static bool takes_long(const TfProblem *problem, const char *text)
{
    g_autoptr(TfFormula) formula = tf_heuristic_parse(problem, text, NULL);
    for (guint i = 0; formula && i < TF_N_TILE_HEURISTICS; i++)
        if (tf_tile_heuristics[i].tables && tf_formula_uses(formula, i))
            return true;
    return false;
}

static TfAmount estimate(const TfHeuristic *heuristic, const TfState *state)
{
    const TfBoard board = tf_board_from_state(heuristic->space->problem, state);
    return tf_amount_from_count(tf_tile_heuristic_evaluate(tf_tile_heuristic(heuristic), &board));
}

static void clear(TfHeuristic *heuristic)
{
    TfTileHeuristic *self = (TfTileHeuristic *)heuristic;
    if (self->tables)
        self->info->tables->free(self->tables);
    g_clear_pointer(&self->formula, tf_formula_free);
    for (guint i = 0; i < TF_N_TILE_HEURISTICS; i++)
        g_clear_pointer(&self->terms[i], tf_heuristic_unref);
}

static TfTileHeuristic *allocate(const TfSpace *space, const char *text)
{
    const TfBoard *goal = &tf_tile_space(space)->puzzle.goal;
    TfTileHeuristic *self = tf_heuristic_allocate(space, text, sizeof *self);
    self->base.estimate = estimate;
    self->base.clear = clear;
    self->goal = *goal;
    for (guint cell = 0; cell < tf_size_cells(goal->size); cell++) {
        self->goal_row[goal->tile_at[cell]] = self->cell_row[cell] = (guint8)(cell / goal->size.cols);
        self->goal_col[goal->tile_at[cell]] = self->cell_col[cell] = (guint8)(cell % goal->size.cols);
    }
    self->goal_row[0] = self->goal_col[0] = TF_NO_CELL; /* the blank belongs to no line */
    return self;
}

static void fill_shares(TfTileHeuristic *self, TfCost cost)
{
    const guint cells = tf_size_cells(self->goal.size);
    for (guint tile = 1; tile < cells; tile++) {
        for (guint cell = 0; cell < cells; cell++) {
            self->shares[tile][cell] = (guint16)self->info->share(
                (guint)abs(self->cell_col[cell] - self->goal_col[tile]),
                (guint)abs(self->cell_row[cell] - self->goal_row[tile]), tf_cost_of(cost, tile));
            self->share_amounts[tile][cell] = tf_amount_from_count(self->shares[tile][cell]);
        }
    }
}

static TfHeuristic *make_named(const TfSpace *space, const char *name, TfProgress *progress, GError **error)
{
    TfTileHeuristic *self = allocate(space, name);
    g_autoptr(TfHeuristic) heuristic = &self->base;
    const TfTileHeuristicInfo *info = self->info = &tf_tile_heuristics[heuristic->index];
    const TfCost cost = tf_tile_space(space)->cost;
    heuristic->admissibility = info->is_admissible ? TF_ADMISSIBLE : TF_OVERESTIMATES;
    heuristic->is_consistent = info->is_consistent;
    self->is_tile_sum = info->share && info->conflict_penalty == 0 && !info->evaluate;
    if (info->share)
        fill_shares(self, cost);
    self->tables = info->tables ? info->tables->make(&self->goal, cost, progress, error) : NULL;
    return self->tables || !info->tables ? g_steal_pointer(&heuristic) : NULL;
}

static TfHeuristic *make(const TfSpace *space, const char *text, TfProgress *progress, GError **error)
{
    if (tf_heuristic_find(space->problem, text))
        return make_named(space, text, progress, error);
    TfTileHeuristic *self = allocate(space, text);
    g_autoptr(TfHeuristic) heuristic = &self->base;
    self->formula = tf_heuristic_parse(space->problem, text, NULL);
    heuristic->admissibility = TF_UNPROVED;
    heuristic->slowness += tf_formula_count_operations(self->formula, tf_size_cells(self->goal.size)) / 1000;
    for (guint i = 0; i < TF_N_TILE_HEURISTICS; i++) {
        if (!tf_formula_uses(self->formula, i))
            continue;
        self->terms[i] = make_named(space, tf_tile_heuristics[i].choice.name, progress, error);
        if (!self->terms[i])
            return NULL;
    }
    return g_steal_pointer(&heuristic);
}

static bool suits(const TfHeuristic *heuristic, const TfSpace *space)
{
    return tf_tile_space(heuristic->space)->cost == tf_tile_space(space)->cost &&
           tf_board_equal(&tf_tile_heuristic(heuristic)->goal, &tf_tile_space(space)->puzzle.goal);
}

const TfHeuristicMaker tf_tile_heuristic_maker = {
    (const char *const[]){"blank", NULL},
    (const char *const[]){"dx", "dy", "tile", NULL},
    check,
    takes_long,
    make,
    suits,
};
