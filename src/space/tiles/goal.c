#include "space/tiles/goal.h"

#include "base/text.h"

static const struct {
    const char *name, *label;
} GOALS[] = {
    [TF_GOAL_BLANK_LAST] = {"blank-last", N_("Blank last")},
    [TF_GOAL_BLANK_FIRST] = {"blank-first", N_("Blank first")},
    [TF_GOAL_SPIRAL] = {"spiral", N_("Spiral")},
    [TF_GOAL_CUSTOM] = {"custom", N_("Custom")},
};

const char *tf_goal_get_name(TfGoal goal)
{
    return GOALS[goal].name;
}

const char *tf_goal_get_label(TfGoal goal)
{
    return _(GOALS[goal].label);
}

static void fill_spiral(TfSize size, guint8 *tiles)
{
    static const TfMove right_turn[] = {
        [TF_RIGHT] = TF_DOWN, [TF_DOWN] = TF_LEFT, [TF_LEFT] = TF_UP, [TF_UP] = TF_RIGHT};
    TfMove heading = TF_RIGHT;
    guint cell = 0;
    for (guint tile = 1; tile < tf_size_cells(size); tile++) {
        tiles[cell] = (guint8)tile;
        const guint ahead = tf_size_neighbour(size, cell, heading);
        if (ahead == TF_NO_CELL || tiles[ahead] != 0)
            heading = right_turn[heading];
        cell = tf_size_neighbour(size, cell, heading);
    }
}

TfBoard tf_goal_make_board(TfGoal goal, TfSize size)
{
    const guint cells = tf_size_cells(size);
    guint8 tiles[TF_MAX_CELLS] = {0};
    if (goal == TF_GOAL_SPIRAL)
        fill_spiral(size, tiles);
    else
        for (guint cell = 0; cell < cells; cell++)
            tiles[cell] = (guint8)(goal == TF_GOAL_BLANK_FIRST ? cell : (cell + 1) % cells);
    return tf_board_from_tiles(size, tiles);
}

TfGoal tf_goal_from_name(const char *name)
{
    g_autofree char *plain = tf_text_to_name(name);
    TfGoal goal = TF_GOAL_BLANK_LAST;
    while (goal < TF_GOAL_CUSTOM && !g_str_equal(plain, GOALS[goal].name))
        goal++;
    return goal;
}

bool tf_goal_parse_name(const char *name, TfGoal *goal, GError **error)
{
    *goal = tf_goal_from_name(name);
    return *goal != TF_GOAL_CUSTOM ||
           tf_refuse(error, _("“%s” is not a goal. Give blank-last, blank-first, spiral or a board."),
                     tf_text_excerpt(name).text);
}

static TfGoal find(const TfBoard *board, bool (*fits)(const TfBoard *, const TfBoard *))
{
    for (TfGoal goal = TF_GOAL_BLANK_LAST; goal < TF_GOAL_CUSTOM; goal++) {
        const TfBoard named = tf_goal_make_board(goal, board->size);
        if (fits(board, &named))
            return goal;
    }
    return TF_GOAL_CUSTOM;
}

TfGoal tf_goal_from_board(const TfBoard *board)
{
    return find(board, tf_board_equal);
}

TfGoal tf_goal_find_reachable(const TfBoard *start)
{
    return find(start, tf_board_reaches);
}

TfBoard tf_goal_resize(const TfBoard *goal, TfSize size)
{
    const TfGoal kind = tf_goal_from_board(goal);
    if (tf_size_equal(goal->size, size))
        return *goal;
    return tf_goal_make_board(kind == TF_GOAL_CUSTOM ? TF_GOAL_BLANK_LAST : kind, size);
}
