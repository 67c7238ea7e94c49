#include "lab/heuristic-check.h"

#include "explain/wording.h"
#include "lab/optimum.h"
#include "space/tiles/shuffle.h"

enum { N_SAMPLES = 2000, MAX_SAMPLE_MOVES = 30, MAX_SAMPLE_STEPS = 200000 };

typedef struct {
    TfHeuristicCheck *check;
    const TfHeuristic *heuristic, *rival;
    GHashTable *points; /* distance and h → index + 1 */
} Checker;

static void note(TfFinding *finding, const TfBoard *board, guint h, guint other, TfMove move)
{
    if (finding->count++ == 0)
        *finding = (TfFinding){1, *board, h, other, move};
}

static void plot(Checker *self, guint distance, guint h)
{
    GArray *points = self->check->points;
    const guint64 key = (guint64)distance << 32 | h;
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(self->points, &key));
    if (place == 0) {
        g_array_append_vals(points, &(TfCheckPoint){distance, h, 0}, 1);
        place = points->len;
        g_hash_table_insert(self->points, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(place));
    }
    g_array_index(points, TfCheckPoint, place - 1).count++;
}

static void check_board(Checker *self, const TfBoard *board, guint distance)
{
    TfHeuristicCheck *check = self->check;
    const guint h = tf_heuristic_evaluate(self->heuristic, board);
    check->boards++;
    plot(self, distance, h);
    if (h > distance)
        note(&check->overestimates, board, h, distance, TF_NO_MOVE);
    const guint rival = self->rival ? tf_heuristic_evaluate(self->rival, board) : h;
    if (rival != h)
        note(h < rival ? &check->below_rival : &check->above_rival, board, h, rival, TF_NO_MOVE);
    for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
        TfBoard next = *board;
        const guint tile = tf_board_move(&next, move);
        const guint after = tile ? tf_heuristic_evaluate(self->heuristic, &next) : h;
        if (h > after + tf_cost_of(check->plan.cost, tile))
            note(&check->inconsistent_moves, board, h, after, move);
    }
}

static bool check_all(Checker *self, const TfCheckPlan *plan, TfProgress *progress, GError **error)
{
    g_autoptr(TfDistances) distances = tf_distances_new(&plan->goal, plan->cost, progress, error);
    const guint n_boards = distances ? tf_distances_count_boards(distances) : 0;
    for (guint i = 0; i < n_boards; i++) {
        const TfBoard board = tf_distances_get_board(distances, i);
        if (!tf_progress_report(progress, (double)i / n_boards, error))
            return false;
        check_board(self, &board, tf_distances_lookup(distances, &board));
    }
    return distances != NULL;
}

static bool check_sample(Checker *self, const TfCheckPlan *plan, TfProgress *progress, GError **error)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(plan->seed);
    g_autoptr(TfHeuristic) guide = tf_heuristic_new("linear-conflict", &plan->goal, plan->cost, NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < N_SAMPLES; i++) {
        const TfPuzzle puzzle = {
            tf_shuffle_by_moves(&plan->goal, i * (MAX_SAMPLE_MOVES + 1) / N_SAMPLES, random), plan->goal};
        if (!tf_progress_report(progress, (double)i / N_SAMPLES, error))
            return false;
        if (!g_hash_table_add(seen, g_strdup(tf_board_format(&puzzle.start).text)))
            continue;
        const guint64 distance = tf_find_optimal_cost(&puzzle, guide, plan->cost, MAX_SAMPLE_STEPS, progress);
        if (distance != G_MAXUINT64)
            check_board(self, &puzzle.start, (guint)distance);
    }
    return true;
}

TfHeuristicCheck *tf_heuristic_check_run(const TfCheckPlan *plan, TfProgress *progress, GError **error)
{
    g_autoptr(TfHeuristic) heuristic =
        tf_heuristic_new(plan->heuristic, &plan->goal, plan->cost, progress, error);
    g_autoptr(TfHeuristic) rival =
        heuristic && plan->rival ? tf_heuristic_new(plan->rival, &plan->goal, plan->cost, progress, error)
                                 : NULL;
    if (!heuristic || (plan->rival && !rival))
        return NULL;
    g_autoptr(TfHeuristicCheck) check = g_new(TfHeuristicCheck, 1);
    *check = (TfHeuristicCheck){.plan = *plan,
                                .is_exhaustive = tf_size_cells(plan->goal.size) <= TF_MAX_LISTED_CELLS,
                                .points = g_array_new(FALSE, FALSE, sizeof(TfCheckPoint))};
    check->plan.heuristic = g_strdup(plan->heuristic);
    check->plan.rival = g_strdup(plan->rival);
    g_autoptr(GHashTable) points = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Checker checker = {check, heuristic, rival, points};
    return (check->is_exhaustive ? check_all : check_sample)(&checker, plan, progress, error)
               ? g_steal_pointer(&check)
               : NULL;
}

void tf_heuristic_check_free(TfHeuristicCheck *self)
{
    g_free((char *)self->plan.heuristic);
    g_free((char *)self->plan.rival);
    g_array_unref(self->points);
    g_free(self);
}

static char *describe_dominance(const TfHeuristicCheck *self)
{
    const char *rival = tf_word_heuristic(self->plan.rival);
    const TfFinding *below = &self->below_rival;
    if (below->count > 0)
        return g_strdup_printf(_("It does not dominate %s. Boards where it is lower: %s; higher: %s. On %s "
                                 "it gives %u against %u."),
                               rival, TF_COUNT(below->count), TF_COUNT(self->above_rival.count),
                               tf_board_format(&below->board).text, below->h, below->other);
    return g_strdup_printf(self->is_exhaustive
                               ? _("It dominates %s: it is never lower. Boards where it is higher: %s.")
                               : _("It is never lower than %s in the sample. Boards where it is higher: %s."),
                           rival, TF_COUNT(self->above_rival.count));
}

char *tf_heuristic_check_describe(const TfHeuristicCheck *self, TfClaim claim, const TfBoard **counterexample)
{
    const TfFinding *finding = claim == TF_CLAIM_ADMISSIBLE   ? &self->overestimates
                               : claim == TF_CLAIM_CONSISTENT ? &self->inconsistent_moves
                                                              : &self->below_rival;
    *counterexample = claim != TF_CLAIM_SCOPE && finding->count > 0 ? &finding->board : NULL;
    if (claim == TF_CLAIM_SCOPE)
        return g_strdup_printf(self->is_exhaustive ? _("Checked all %s boards that can reach the goal.")
                                                   : _("Checked a sample of %s boards, up to 30 moves from "
                                                       "the goal. A sample can refute, but not prove."),
                               TF_COUNT(self->boards));
    if (claim == TF_CLAIM_DOMINANT)
        return self->plan.rival ? describe_dominance(self) : NULL;
    if (finding->count == 0 && claim == TF_CLAIM_ADMISSIBLE)
        return g_strdup(self->is_exhaustive ? _("Admissible: it never overestimates.")
                                            : _("No overestimate in the sample."));
    if (finding->count == 0)
        return g_strdup(self->is_exhaustive ? _("Consistent: no move lowers it by more than the move costs.")
                                            : _("No inconsistent move in the sample."));
    if (claim == TF_CLAIM_ADMISSIBLE)
        return g_strdup_printf(
            ngettext(
                "Not admissible: it overestimates on %s board. On %s it gives %u, and the true cost is %u.",
                "Not admissible: it overestimates on %s boards. On %s it gives %u, and the true cost is %u.",
                finding->count),
            TF_COUNT(finding->count), tf_board_format(&finding->board).text, finding->h, finding->other);
    return g_strdup_printf(ngettext("Not consistent: %s move lowers it by more than it costs. On %s, moving "
                                    "the blank %c takes it from %u to %u.",
                                    "Not consistent: %s moves lower it by more than they cost. On %s, moving "
                                    "the blank %c takes it from %u to %u.",
                                    finding->count),
                           TF_COUNT(finding->count), tf_board_format(&finding->board).text,
                           tf_move_letter(finding->move, TF_NOTATION_BLANK), finding->h, finding->other);
}
