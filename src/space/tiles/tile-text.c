#include "space/tiles/tile-text.h"

#include "base/file.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/board-list.h"
#include "space/tiles/tile-kind.h"

/* What the hints say of boards. It fails for a size that is none. */
static bool read_hints(const TfHints *hints, TfBoardHints *board_hints, GError **error)
{
    *board_hints = (TfBoardHints){TF_ANY_SIZE, hints->is_column_major};
    g_autofree char *size = hints->size ? g_strstrip(tf_text_normalize(hints->size, -1)) : NULL;
    return !size || tf_size_parse(size, &board_hints->size, error);
}

/* Nothing else holds each of the tiles once, so what can be read is a puzzle. */
static bool is_puzzle(const char *bytes, gsize length, const TfHints *hints)
{
    TfBoardHints board_hints;
    TfReading reading;
    return read_hints(hints, &board_hints, NULL) &&
           tf_read_puzzle(bytes, length, board_hints, &reading, NULL);
}

/* Its lines could pass for edges, and the refusal would then miss the point. */
static bool is_list_of_puzzles(const char *bytes, gsize length, const TfHints *hints)
{
    g_autoptr(GArray) list = tf_tiles_read_list(bytes, length, hints, NULL);
    guint n_puzzles = 0;
    for (guint i = 0; list && i < list->len; i++) {
        const char *text = g_array_index(list, TfListedProblem, i).text;
        if (!text || (*text && !is_puzzle(text, strlen(text), hints)))
            return false;
        n_puzzles += *text != '\0';
    }
    return n_puzzles > 0;
}

TfFit tf_tiles_recognise(const char *bytes, gsize length, const TfHints *hints)
{
    return is_puzzle(bytes, length, hints) || is_list_of_puzzles(bytes, length, hints) ? TF_FIT_PLAINLY
                                                                                       : TF_FIT_NO;
}

TfProblem *tf_tiles_read(const char *bytes, gsize length, const TfHints *hints, GString *notes,
                         GError **error)
{
    TfBoardHints board_hints;
    TfReading reading;
    if (!read_hints(hints, &board_hints, error) ||
        !tf_read_puzzle(bytes, length, board_hints, &reading, error))
        return NULL;
    g_autoptr(TfProblem) problem = tf_tile_problem_new(&reading.puzzle);
    return tf_problem_read_ends(problem, hints, error);
}

GArray *tf_tiles_read_list(const char *bytes, gsize length, const TfHints *hints, GError **error)
{
    TfBoardHints board_hints;
    g_autoptr(GArray) boards =
        read_hints(hints, &board_hints, error) ? tf_read_board_list(bytes, length, board_hints, error) : NULL;
    GArray *list = boards ? tf_listed_problems_new() : NULL;
    for (guint i = 0; boards && i < boards->len; i++) {
        TfListed *board = &g_array_index(boards, TfListed, i);
        const TfListedProblem listed = {board->line, NULL, g_strdup(board->fault),
                                        board->fault ? NULL : g_steal_pointer(&board->text)};
        g_array_append_val(list, listed);
    }
    return list;
}

TfProblem *tf_tiles_make_solved(const char *size, GError **error)
{
    TfBoardHints hints;
    if (!read_hints(&(TfHints){.size = size}, &hints, error))
        return NULL;
    const TfBoard goal = tf_goal_make_board(TF_GOAL_BLANK_LAST, hints.size);
    return tf_tile_problem_new(&(TfPuzzle){goal, goal});
}

const char *tf_tiles_suggest_goal(const TfProblem *problem)
{
    const TfBoard start = tf_board_from_state(problem, &problem->start);
    const TfGoal goal = tf_goal_find_reachable(&start);
    return goal == TF_GOAL_CUSTOM ? NULL : tf_goal_get_name(goal);
}

char *tf_tiles_format_goal(const TfProblem *problem)
{
    const TfBoard goal = tf_problem_get_puzzle(problem).goal;
    const TfGoal named = tf_goal_from_board(&goal);
    return g_strdup(named == TF_GOAL_CUSTOM ? tf_board_format(&goal).text : tf_goal_get_name(named));
}

char *tf_tiles_format(const TfProblem *problem)
{
    const TfPuzzle puzzle = tf_problem_get_puzzle(problem);
    return g_strdup_printf("start: %s\ngoal: %s\n", tf_board_format(&puzzle.start).text,
                           tf_board_format(&puzzle.goal).text);
}

char *tf_tiles_describe(const TfProblem *problem)
{
    return g_strdup_printf(_("%u-puzzle"), tf_size_cells(tf_problem_get_size(problem)) - 1);
}

char *tf_tiles_name_state(const TfProblem *problem, const TfState *state)
{
    const TfBoard board = tf_board_from_state(problem, state);
    return g_strdup(tf_board_format(&board).text);
}

static bool read_board(const TfProblem *problem, const char *text, bool is_column_major, TfState *state,
                       GError **error)
{
    TfBoard board;
    if (!tf_read_goal(text, (TfBoardHints){tf_problem_get_size(problem), is_column_major}, &board, error))
        return false;
    *state = tf_board_to_state(&board);
    return true;
}

bool tf_tiles_read_state(const TfProblem *problem, const char *name, TfState *state, GError **error)
{
    return read_board(problem, name, false, state, error);
}

/* The goal has a name, is written out, or is in a file. */
bool tf_tiles_read_goals(const TfProblem *problem, const TfHints *hints, GArray *goals, GError **error)
{
    g_autofree char *contents = NULL;
    if (hints->may_name_files && tf_goal_from_name(hints->goal) == TF_GOAL_CUSTOM &&
        g_file_test(hints->goal, G_FILE_TEST_EXISTS)) {
        g_autoptr(GString) file = tf_file_read(hints->goal, TF_MAX_BOARD_TEXT, error);
        if (!file)
            return false;
        contents = g_utf8_make_valid(file->str, (gssize)file->len);
    }
    TfState goal;
    if (!read_board(problem, contents ? contents : hints->goal, hints->is_column_major, &goal, error))
        return false;
    g_array_append_val(goals, goal);
    return true;
}

/* Aligned numbers, with a dot for the blank. */
static char *show_row(const TfBoard *board, guint row)
{
    const int width = tf_size_cells(board->size) > 10 ? 2 : 1;
    GString *line = g_string_new("");
    for (guint col = 0; col < board->size.cols; col++) {
        const guint tile = board->tile_at[row * board->size.cols + col];
        g_string_append_printf(line, "%*s", width + (col > 0), tile ? TF_COUNT(tile) : ".");
    }
    return g_string_free(line, FALSE);
}

char *tf_tiles_show_state(const TfProblem *problem, const TfState *state)
{
    const TfBoard board = tf_board_from_state(problem, state);
    g_auto(GStrv) rows = g_new0(char *, board.size.rows + 1U);
    for (guint row = 0; row < board.size.rows; row++)
        rows[row] = show_row(&board, row);
    return g_strjoinv("\n", rows);
}

static void append_pair(GString *out, const char *left, guint width, const char *right)
{
    g_string_append_printf(out, "%s%*s%s\n", left, (int)width - (int)tf_text_width(left), "", right);
}

char *tf_tiles_show_ends(const TfProblem *problem)
{
    const TfPuzzle puzzle = tf_problem_get_puzzle(problem);
    g_autofree char *first = show_row(&puzzle.start, 0);
    const guint width = MAX(tf_text_width(first), tf_text_width(_("Start"))) + 5;
    GString *out = g_string_new("");
    append_pair(out, _("Start"), width, _("Goal"));
    for (guint row = 0; row < puzzle.start.size.rows; row++) {
        g_autofree char *start = show_row(&puzzle.start, row);
        g_autofree char *goal = show_row(&puzzle.goal, row);
        append_pair(out, start, width, goal);
    }
    return g_string_free(out, FALSE);
}
