/* The sliding puzzle's TfChecker. */
#include "check/judge/checker.h"
#include "lab/tile-lab.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/boards.h"
#include "space/tiles/tile-kind.h"

#include <math.h>

enum { MOST_STRAYS = 2 };

static TfBoard get_board(const TfSpace *space, const TfLog *log, guint row)
{
    const TfState state = tf_log_get_state(log, row);
    return tf_board_from_state(space->problem, &state);
}

/* A few boards that follow from nothing are faults. Many are a list of something else. */
static bool explain_stray(const TfSpace *space, const TfLog *log, guint row, GString *text)
{
    g_autoptr(GHashTable) seen = tf_board_set_new();
    TfBoard stray = get_board(space, log, row);
    guint cell = TF_NO_CELL;
    guint n_strays = 0;
    for (guint i = 0; i < tf_log_count(log); i++) {
        const TfBoard board = get_board(space, log, i);
        cell = i == row ? tf_board_set_find_jump(seen, &board) : cell;
        n_strays += i > 0 && !tf_board_set_links(seen, &board) ? 1 : 0;
        tf_board_set_add(seen, &board);
    }
    if (cell == TF_NO_CELL)
        return n_strays <= MOST_STRAYS || !tf_board_reaches(&tf_tile_space(space)->puzzle.start, &stray);
    const guint tile = stray.tile_at[cell];
    tf_board_swap(&stray, cell, stray.cell_of[0]);
    tf_text_add_sentence(
        text,
        _("It comes from %s by swapping the blank with tile %u, which is not next to it. Check "
          "that a move cannot wrap round the edge."),
        tf_board_format(&stray).text, tile);
    return true;
}

static void add_usual_goals(const TfProblem *problem, GPtrArray *problems)
{
    TfPuzzle puzzle = tf_problem_get_puzzle(problem);
    for (TfGoal goal = 0; goal < TF_GOAL_CUSTOM; goal++) {
        puzzle.goal = tf_goal_make_board(goal, puzzle.start.size);
        g_ptr_array_add(problems, tf_tile_problem_new(&puzzle));
    }
}

static TfState find_unreachable_goal(const TfProblem *problem)
{
    TfBoard board = tf_problem_get_puzzle(problem).start;
    tf_board_flip_parity(&board);
    return tf_board_to_state(&board);
}

static void choose_optimal(TfSpec *spec, const TfProblem *problem, bool counts_moves)
{
    if (counts_moves)
        tf_spec_set(spec, problem, tf_option_from_name("cost"), NULL, NULL);
    tf_tile_lab_choose_optimal(spec, problem);
}

static char *count_blank_in(const char *heuristic)
{
    return g_str_equal(heuristic, "misplaced") ? g_strdup("differing-cells")
                                               : g_strconcat(heuristic, "+blank", NULL);
}

static TfAmount sum_straight_lines(const TfHeuristic *heuristic, const TfState *state)
{
    const TfTileSpace *space = tf_tile_space(heuristic->space);
    const TfBoard board = tf_board_from_state(space->base.problem, state);
    const int cols = board.size.cols;
    double sum = 0;
    for (guint tile = 1; tile < tf_size_cells(board.size); tile++) {
        const int from = board.cell_of[tile];
        const int to = space->puzzle.goal.cell_of[tile];
        const int rows_apart = from / cols - to / cols;
        sum += hypot(rows_apart, from % cols - to % cols);
    }
    return tf_amount_from_double(sum);
}

static TfHeuristic *unround(const TfHeuristic *heuristic)
{
    if (!g_str_equal(heuristic->text, "euclidean"))
        return NULL;
    TfHeuristic *exact = tf_heuristic_allocate(heuristic->space, heuristic->text, sizeof *exact);
    exact->estimate = sum_straight_lines;
    exact->is_consistent = true;
    return exact;
}

const TfChecker tf_tile_checker = {
    .kind = &tf_tile_kind,
    .explain_stray = explain_stray,
    .add_usual_goals = add_usual_goals,
    .find_unreachable_goal = find_unreachable_goal,
    .choose_optimal = choose_optimal,
    .usual_heuristics = (const char *const[]){"misplaced", "manhattan", "differing-cells", "manhattan+blank",
                                              "euclidean", "linear-conflict", "gaschnig", "nilsson", NULL},
    .count_blank_in = count_blank_in,
    .unround = unround,
};
