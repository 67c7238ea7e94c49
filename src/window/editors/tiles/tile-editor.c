#include "window/editors/tiles/tile-editor.h"

#include "session/setup.h"
#include "session/tile-game.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/reader.h"
#include "space/tiles/shuffle.h"
#include "window/editors/tiles/board-panel.h"
#include "window/editors/tiles/board-view.h"
#include "window/editors/tiles/puzzle-sheet.h"
#include "window/widgets/widgets.h"

enum { USUAL_SIDE = 3, LARGEST_LISTED_SIDE = 6, MOVES_FOR_A_NEW_SIZE = 16, MOST_MOVES = 1000 };

/* Over a problem of another kind, it is the usual goal. */
static TfBoard get_goal(const TfProblem *problem)
{
    return tf_problem_has_tiles(problem)
               ? tf_problem_get_puzzle(problem).goal
               : tf_goal_make_board(TF_GOAL_BLANK_LAST, (TfSize){USUAL_SIDE, USUAL_SIDE});
}

/* A start at most `moves` from the goal, or any solvable one for 0 moves. */
static TfProblem *make_shuffled(TfBoard goal, guint moves)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    const TfBoard start =
        moves ? tf_shuffle_by_moves(&goal, moves, random) : tf_shuffle_uniformly(&goal, random);
    return tf_tile_problem_new(&(TfPuzzle){start, goal});
}

static TfProblem *make_new(void)
{
    return make_shuffled(tf_goal_make_board(TF_GOAL_BLANK_LAST, (TfSize){USUAL_SIDE, USUAL_SIDE}),
                         MOVES_FOR_A_NEW_SIZE);
}

static void shuffle(GSimpleAction *action, GVariant *moves, gpointer session)
{
    g_autoptr(TfProblem) problem = make_shuffled(get_goal(tf_session_get_problem(session)),
                                                 CLAMP(g_variant_get_int32(moves), 0, MOST_MOVES));
    tf_setup_set_problem(session, problem, TF_PROBLEM_NEW);
}

static void resize(GSimpleAction *action, GVariant *parameter, gpointer session)
{
    const guint8 side = (guint8)CLAMP(g_variant_get_int32(parameter), TF_MIN_SIDE, TF_MAX_SIDE);
    const TfBoard goal = get_goal(tf_session_get_problem(session));
    g_autoptr(TfProblem) problem =
        make_shuffled(tf_goal_resize(&goal, (TfSize){side, side}), MOVES_FOR_A_NEW_SIZE);
    tf_setup_set_problem(session, problem, TF_PROBLEM_NEW);
}

static void undo_move(GSimpleAction *action, GVariant *parameter, gpointer session)
{
    tf_tile_game_undo(tf_tile_game_get(session));
}

static void add_menu_items(GMenu *menu, bool is_shown)
{
    static const struct {
        const char *label;
        int moves;
    } shuffles[] = {{N_("Easy: 6 Random Moves"), 6},
                    {N_("Medium: 16 Random Moves"), 16},
                    {N_("Hard: 40 Random Moves"), 40},
                    {N_("Any Solvable Board"), 0}};
    for (int side = USUAL_SIDE; side <= LARGEST_LISTED_SIDE; side++) {
        g_autofree char *label = g_strdup_printf(_("%d-Puzzle (%d×%d)"), side * side - 1, side, side);
        tf_menu_add(menu, label, "win.resize", g_variant_new_int32(side));
    }
    g_autoptr(GMenu) section = g_menu_new();
    for (gsize i = 0; is_shown && i < G_N_ELEMENTS(shuffles); i++)
        tf_menu_add(section, _(shuffles[i].label), "win.shuffle", g_variant_new_int32(shuffles[i].moves));
    g_menu_append_section(menu, _("Shuffle"), G_MENU_MODEL(section));
}

/* While a game is on, the arrows move the blank: a step would end the game. */
static bool take_key(TfSession *session, guint key)
{
    return tf_key_get_tile_move(key) != TF_NO_MOVE &&
           tf_tile_game_move(tf_tile_game_get(session), tf_key_get_tile_move(key));
}

static bool undo(TfSession *session)
{
    TfTileGame *game = tf_tile_game_get(session);
    tf_tile_game_undo(game);
    return tf_tile_game_get_board(game) != NULL;
}

/* A start alone keeps the present goal, unless it can reach only the default one. */
static TfProblem *read_text(const TfProblem *present, const char *bytes, gsize length, GString *notes,
                            GError **error)
{
    const TfBoard goal = get_goal(present);
    TfReading reading;
    if (!tf_read_puzzle(bytes, length, TF_NO_HINTS, &reading, error))
        return NULL;
    const TfBoard *start = &reading.puzzle.start;
    const bool lacks_goal = !reading.has_goal && tf_size_equal(start->size, goal.size);
    if (lacks_goal && (tf_board_reaches(start, &goal) || !tf_board_reaches(start, &reading.puzzle.goal)))
        reading.puzzle.goal = goal;
    if (lacks_goal && !tf_board_equal(&reading.puzzle.goal, &goal))
        tf_text_add_sentence(notes, _("This board cannot reach the last goal, so the goal is now “%s”."),
                             tf_goal_get_label(TF_GOAL_BLANK_LAST));
    return tf_tile_problem_new(&reading.puzzle);
}

static guint list_repairs(const TfProblem *unsolvable, TfRepair repairs[TF_MAX_REPAIRS])
{
    const TfPuzzle puzzle = tf_problem_get_puzzle(unsolvable);
    const TfGoal goal = tf_goal_find_reachable(&puzzle.start);
    TfPuzzle swapped = puzzle;
    tf_board_flip_parity(&swapped.start);
    repairs[0] = (TfRepair){g_strdup(_("Swap Two Tiles")), tf_tile_problem_new(&swapped)};
    if (goal == TF_GOAL_CUSTOM)
        return 1;
    repairs[1] = (TfRepair){
        g_strdup_printf(_("Use the goal “%s”"), tf_goal_get_label(goal)),
        tf_tile_problem_new(&(TfPuzzle){puzzle.start, tf_goal_make_board(goal, puzzle.start.size)})};
    return 2;
}

const TfEditor tf_tile_editor = {
    .kind = &tf_tile_kind,
    .new_label = N_("Enter Your Own Puzzle…"),
    .edit_label = N_("Enter Your Own Start and Goal…"),
    .make_new = make_new,
    .get_sheet_type = tf_puzzle_sheet_get_type,
    .sheet_title = N_("Start and Goal"),
    .get_side_type = tf_board_panel_get_type,
    .actions =
        (const GActionEntry[]){
            {"shuffle", shuffle, "i"}, {"resize", resize, "i"}, {"undo-move", undo_move}, {0}},
    .add_menu_items = add_menu_items,
    .take_key = take_key,
    .undo = undo,
    .read = read_text,
    .list_repairs = list_repairs,
};
