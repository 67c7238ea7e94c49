#include "lab/tile-lab.h"

#include "space/tiles/heuristics/tile-heuristic.h"
#include "space/tiles/shuffle.h"
#include "space/tiles/tile-kind.h"

enum { N_SAMPLES = 2000, MAX_SAMPLE_MOVES = 30, MAX_TRIES = 400 };

bool tf_tile_lab_lists_all(const TfProblem *problem)
{
    return tf_size_cells(tf_problem_get_size(problem)) <= TF_MAX_LISTED_CELLS;
}

/* Pattern databases take seconds to build, and count moves, not costs. */
void tf_tile_lab_choose_optimal(TfSpec *spec, const TfProblem *problem)
{
    enum { LEAST_HARD_H = 31 };
    TfOptions options;
    tf_spec_apply_spelling(
        spec, problem, tf_tile_lab_lists_all(problem) ? "astar:linear-conflict" : "idastar:linear-conflict",
        NULL);
    tf_spec_resolve(spec, problem, &options, NULL);
    if (!tf_size_equal(tf_problem_get_size(problem), (TfSize){4, 4}) ||
        tf_tile_rules_get_cost(&options.rules) != TF_COST_UNIT)
        return;
    g_autoptr(TfSpace) space = tf_space_new(problem, &options.rules);
    g_autoptr(TfHeuristic) quick = tf_heuristic_new(space, options.heuristic, NULL, NULL);
    if (tf_heuristic_estimate(quick, &problem->start) >= tf_amount_from_count(LEAST_HARD_H))
        tf_spec_set(spec, problem, TF_OPTION_HEURISTIC, "pdb", NULL);
}

static bool visit_all(const TfTileSpace *space, TfVisitState visit, gpointer data, TfProgress *progress,
                      GError **error)
{
    g_autoptr(TfDistances) distances = tf_distances_new(&space->puzzle.goal, space->cost, progress, error);
    const guint n_boards = distances ? tf_distances_count_boards(distances) : 0;
    for (guint i = 0; i < n_boards; i++) {
        const TfBoard board = tf_distances_get_board(distances, i);
        const TfState state = tf_board_to_state(&board);
        if (!tf_progress_report(progress, (double)i / n_boards, error))
            return false;
        visit(data, &state, tf_amount_from_count(tf_distances_lookup(distances, &board)));
    }
    return distances != NULL;
}

/* TF_INFINITE if the model's steps are not enough to know it. */
static TfAmount find_cost(const TfSearch *model, const TfState *start, const TfProgress *progress)
{
    g_autoptr(TfSearch) search = tf_search_new_from(model, start);
    return tf_search_finish(search, progress) == TF_SOLVED ? tf_search_get_summary(search)->cost
                                                           : TF_INFINITE;
}

static TfSearch *make_model(const TfProblem *problem, const char *spelling, TfProgress *progress,
                            GError **error)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    tf_spec_apply_spelling(spec, problem, spelling, NULL);
    return tf_search_new(problem, spec, &(TfResources){.progress = progress}, error);
}

static bool visit_sample(const TfTileSpace *space, guint32 seed, TfVisitState visit, gpointer data,
                         TfProgress *progress, GError **error)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(TfSearch) model =
        make_model(space->base.problem,
                   space->cost == TF_COST_TILE ? "idastar:linear-conflict:max-steps=200000:cost=tile"
                                               : "idastar:linear-conflict:max-steps=200000",
                   NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(tf_state_hash, tf_state_key_equal, g_free, NULL);
    for (guint i = 0; i < N_SAMPLES; i++) {
        const TfBoard board =
            tf_shuffle_by_moves(&space->puzzle.goal, i * (MAX_SAMPLE_MOVES + 1) / N_SAMPLES, random);
        const TfState state = tf_board_to_state(&board);
        if (!tf_progress_report(progress, (double)i / N_SAMPLES, error))
            return false;
        if (!g_hash_table_add(seen, g_memdup2(&state, sizeof state)))
            continue;
        const TfAmount distance = find_cost(model, &state, progress);
        if (distance != TF_INFINITE)
            visit(data, &state, distance);
    }
    return true;
}

bool tf_tile_lab_visit(const TfSpace *space, guint32 seed, TfVisitState visit, gpointer data,
                       TfProgress *progress, GError **error)
{
    if (tf_tile_lab_lists_all(space->problem))
        return visit_all(tf_tile_space(space), visit, data, progress, error);
    return visit_sample(tf_tile_space(space), seed, visit, data, progress, error);
}

TfSearch *tf_tile_lab_prepare_drawing(const TfProblem *problem, TfProgress *progress, GError **error)
{
    return make_model(problem,
                      tf_tile_lab_lists_all(problem) ? "idastar:perfect"
                                                     : "idastar:linear-conflict:max-steps=20000000",
                      progress, error);
}

bool tf_tile_lab_draw(const TfSearch *model, guint depth, GRand *random, TfState *state, TfProgress *progress,
                      GError **error)
{
    const TfTileHeuristic *heuristic = tf_tile_heuristic(tf_search_get_summary(model)->heuristic);
    const TfDistances *distances = tf_tile_heuristic_get_distances(heuristic);
    if (distances) {
        const guint first = tf_distances_find(distances, depth);
        const guint end = tf_distances_find(distances, depth + 1);
        if (first == end)
            return tf_refuse(error, _("No board of this size is %u moves from the goal."), depth);
        const TfBoard board =
            tf_distances_get_board(distances, (guint)g_rand_int_range(random, (gint32)first, (gint32)end));
        *state = tf_board_to_state(&board);
        return true;
    }
    /* A walk doubles back on itself, so it is lengthened or shortened until it comes out right. */
    for (guint attempt = 0, moves = depth; attempt < MAX_TRIES; attempt++) {
        const TfBoard board = tf_shuffle_by_moves(&heuristic->goal, moves, random);
        *state = tf_board_to_state(&board);
        const guint64 length = tf_amount_to_count(find_cost(model, state, progress));
        if (length == depth)
            return true;
        if (tf_progress_is_cancelled(progress))
            return tf_progress_report(progress, 1, error);
        moves = length < depth ? moves + 2 : MAX(moves, depth + 2) - 2;
    }
    return tf_refuse(error, _("Could not find a board exactly %u moves from the goal. Try a smaller depth."),
                     depth);
}
