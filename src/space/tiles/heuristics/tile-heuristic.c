#include "space/tiles/heuristics/tile-heuristic.h"

#include <math.h>

const TfHeuristicInfo *tf_heuristic_find(const char *text)
{
    for (guint i = 0; i < TF_N_HEURISTICS; i++)
        if (g_ascii_strcasecmp(text, tf_heuristics[i].name) == 0)
            return &tf_heuristics[i];
    return NULL;
}

/* A bare name is a formula too, so this serves to check both. */
static TfFormula *parse(const char *text, const TfBoard *goal, GError **error)
{
    const char *names[TF_N_HEURISTICS + 1] = {NULL};
    for (guint i = 0; i < TF_N_HEURISTICS; i++)
        names[i] = tf_heuristics[i].name;
    g_autoptr(TfFormula) formula = tf_formula_parse(text, names, error);
    for (guint i = 0; formula && goal && i < TF_N_HEURISTICS; i++) {
        const char *objection = tf_heuristics[i].check_goal ? tf_heuristics[i].check_goal(goal) : NULL;
        if (objection && tf_formula_uses(formula, i)) {
            tf_refuse(error, "%s", objection);
            return NULL;
        }
    }
    return g_steal_pointer(&formula);
}

bool tf_heuristic_validate(const char *text, const TfBoard *goal, GError **error)
{
    g_autoptr(TfFormula) formula = parse(text, goal, error);
    return formula != NULL;
}

bool tf_heuristic_needs_tables(const char *text)
{
    g_autoptr(TfFormula) formula = parse(text, NULL, NULL);
    for (guint i = 0; formula && i < TF_N_HEURISTICS; i++)
        if (tf_heuristics[i].tables && tf_formula_uses(formula, i))
            return true;
    return false;
}

static TfHeuristic *allocate(const TfHeuristicInfo *info, const TfBoard *goal)
{
    TfHeuristic *self = g_atomic_rc_box_new0(TfHeuristic);
    self->info = info;
    self->goal = *goal;
    for (guint cell = 0; cell < tf_size_cells(goal->size); cell++) {
        self->goal_row[goal->tile_at[cell]] = self->cell_row[cell] = (guint8)(cell / goal->size.cols);
        self->goal_col[goal->tile_at[cell]] = self->cell_col[cell] = (guint8)(cell % goal->size.cols);
    }
    self->goal_row[0] = self->goal_col[0] = TF_NO_CELL; /* the blank belongs to no line */
    return self;
}

static TfHeuristic *new_named(const TfHeuristicInfo *info, const TfBoard *goal, TfCost cost,
                              TfProgress *progress, GError **error)
{
    g_autoptr(TfHeuristic) self = allocate(info, goal);
    const int cols = goal->size.cols;
    const int cells = (int)tf_size_cells(goal->size);
    self->is_tile_sum = info->share && info->conflict_penalty == 0 && !info->evaluate;
    for (int tile = 1; tile < cells && info->share; tile++)
        for (int cell = 0; cell < cells; cell++)
            self->shares[tile][cell] = (guint16)info->share((guint)abs(cell % cols - self->goal_col[tile]),
                                                            (guint)abs(cell / cols - self->goal_row[tile]),
                                                            tf_cost_of(cost, (guint)tile));

    self->tables = info->tables ? info->tables->make(goal, cost, progress, error) : NULL;
    return self->tables || !info->tables ? g_steal_pointer(&self) : NULL;
}

TfHeuristic *tf_heuristic_new(const char *text, const TfBoard *goal, TfCost cost, TfProgress *progress,
                              GError **error)
{
    g_autoptr(TfFormula) formula = parse(text, goal, error);
    if (!formula)
        return NULL;
    if (tf_heuristic_find(text))
        return new_named(tf_heuristic_find(text), goal, cost, progress, error);

    g_autoptr(TfHeuristic) self = allocate(NULL, goal);
    self->formula = g_steal_pointer(&formula);
    for (guint i = 0; i < TF_N_HEURISTICS; i++) {
        if (!tf_formula_uses(self->formula, i))
            continue;
        self->terms[i] = new_named(&tf_heuristics[i], goal, cost, progress, error);
        if (!self->terms[i])
            return NULL;
    }
    return g_steal_pointer(&self);
}

TfHeuristic *tf_heuristic_ref(TfHeuristic *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    TfHeuristic *self = data;
    if (self->tables)
        self->info->tables->free(self->tables);
    g_clear_pointer(&self->formula, tf_formula_free);
    for (guint i = 0; i < TF_N_HEURISTICS; i++)
        g_clear_pointer(&self->terms[i], tf_heuristic_unref);
}

void tf_heuristic_unref(TfHeuristic *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

/* A row or a column, and which of the goal's coordinates say "belongs here" and "goes where". */
typedef struct {
    guint number, first, stride, length;
    const guint8 *home_line, *home_place;
} Line;

static inline Line get_line(const TfHeuristic *self, bool is_row, guint number)
{
    const TfSize size = self->goal.size;
    return is_row ? (Line){number, number * size.cols, 1, size.cols, self->goal_row, self->goal_col}
                  : (Line){number, number, size.cols, size.rows, self->goal_col, self->goal_row};
}

/* The tiles that may stay are a longest rising run of goal places. This is patience sorting, with
 * the piles' tops as bits: each tile that lands on an old pile is one more that must leave. */
static inline guint count_conflicts(Line line, const guint8 *tile_at)
{
    guint tops = 0;
    guint conflicts = 0;
    for (guint i = 0; i < line.length; i++) {
        const guint tile = tile_at[line.first + i * line.stride];
        const guint place = (guint)(line.home_line[tile] == line.number) << (line.home_place[tile] & 15);
        const guint higher = tops & -place;
        tops ^= (higher & -higher) | place;
        conflicts += higher != 0;
    }
    return conflicts;
}

static guint evaluate_rest(const TfHeuristic *self, const TfBoard *board)
{
    return self->info->evaluate ? self->info->evaluate(self, board) : 0;
}

static guint evaluate_named(const TfHeuristic *self, const TfBoard *board)
{
    guint sum = evaluate_rest(self, board);
    for (guint tile = 1; self->info->share && tile < tf_size_cells(board->size); tile++)
        sum += self->shares[tile][board->cell_of[tile]];
    for (guint i = 0; self->info->conflict_penalty && i < board->size.rows + board->size.cols; i++) {
        const bool is_row = i < board->size.rows;
        sum += self->info->conflict_penalty *
               count_conflicts(get_line(self, is_row, is_row ? i : i - board->size.rows), board->tile_at);
    }
    return sum;
}

guint tf_heuristic_evaluate(const TfHeuristic *self, const TfBoard *board)
{
    if (self->info)
        return evaluate_named(self, board);
    double values[TF_N_HEURISTICS];
    for (guint i = 0; i < TF_N_HEURISTICS; i++)
        values[i] = self->terms[i] ? evaluate_named(self->terms[i], board) : 0;
    /* The margin keeps 1.1 * 10, which is a hair above 11 in binary, from being rounded up to 12. */
    const double value = ceil(tf_formula_evaluate(self->formula, board, &self->goal, values) - 1e-9);
    return value > 0 ? (guint)fmin(value, TF_MAX_H) : 0;
}

static inline bool updates_by_parts(const TfHeuristic *self)
{
    return self->info && self->tables && self->info->tables->update;
}

void tf_heuristic_resume(const TfHeuristic *self, const TfBoard *board, guint h, TfEstimate *estimate)
{
    estimate->h = updates_by_parts(self) ? self->info->tables->resume(self->tables, board, estimate) : h;
    estimate->rest = self->info && self->info->share ? evaluate_rest(self, board) : 0;
}

/* A slide changes the conflicts of one line at most: the tile's home line, on entering or leaving. */
static guint slide_with_conflicts(const TfHeuristic *self, TfBoard *board, guint from, guint h)
{
    const guint to = board->cell_of[0];
    const guint tile = board->tile_at[from];
    const bool changes_row = from + 1 != to && to + 1 != from;
    const Line line = get_line(self, changes_row, changes_row ? self->goal_row[tile] : self->goal_col[tile]);
    const guint8 *line_of_cell = changes_row ? self->cell_row : self->cell_col;
    const bool matters = line_of_cell[from] == line.number || line_of_cell[to] == line.number;
    const guint before = matters ? count_conflicts(line, board->tile_at) : 0;
    tf_board_slide(board, from);
    const guint after = matters ? count_conflicts(line, board->tile_at) : 0;
    return tf_heuristic_shift(self, h, tile, from, to) + self->info->conflict_penalty * (after - before);
}

void tf_heuristic_slide(const TfHeuristic *self, TfBoard *board, guint cell, const TfEstimate *before,
                        TfEstimate *after)
{
    if (self->info && self->info->share) {
        const guint sums = slide_with_conflicts(self, board, cell, before->h - before->rest);
        after->rest = evaluate_rest(self, board);
        after->h = sums + after->rest;
        return;
    }
    const guint tile = board->tile_at[cell];
    tf_board_slide(board, cell);
    if (updates_by_parts(self)) {
        *after = *before;
        after->h = self->info->tables->update(self->tables, board, tile, after);
    } else {
        after->h = tf_heuristic_evaluate(self, board);
    }
}

void tf_heuristic_find_conflicts(const TfHeuristic *self, const TfBoard *board, guint8 *must_leave)
{
    memset(must_leave, 0, TF_MAX_CELLS);
    for (guint i = 0; i < board->size.rows + board->size.cols; i++) {
        const bool is_row = i < board->size.rows;
        const Line line = get_line(self, is_row, is_row ? i : i - board->size.rows);
        TfBoard rest = *board;
        for (guint place = 0; place < line.length; place++) { /* lift out each tile that helps */
            guint8 *slot = &rest.tile_at[line.first + place * line.stride];
            const guint8 tile = *slot;
            const guint with = count_conflicts(line, rest.tile_at);
            *slot = 0;
            if (count_conflicts(line, rest.tile_at) < with)
                must_leave[tile]++;
            else
                *slot = tile;
        }
    }
}

guint tf_heuristic_get_slowness(const TfHeuristic *self)
{
    return 1 + (self->formula ? tf_formula_count_operations(self->formula, self->goal.size) / 1000 : 0);
}
