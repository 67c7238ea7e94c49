#include "window/editors/grid/grid-editor.h"

#include "session/setup.h"
#include "space/grid/edits.h"
#include "window/editors/grid/grid-tools.h"

enum { NEW_ROWS = 15, NEW_COLUMNS = 25, ENDS_MARGIN = 3 };

static TfProblem *make_new(void)
{
    g_autoptr(TfGrid) grid = tf_grid_new(NEW_ROWS, NEW_COLUMNS);
    const guint32 goal = tf_grid_get_number(grid, NEW_ROWS / 2, NEW_COLUMNS - 1 - ENDS_MARGIN);
    return tf_grid_make_problem(grid, tf_grid_get_number(grid, NEW_ROWS / 2, ENDS_MARGIN), &goal, 1);
}

static TfProblem *read_text(const TfProblem *present, const char *bytes, gsize length, GString *notes,
                            GError **error)
{
    return tf_grid_read_choosing_ends(bytes, length, notes, error);
}

/* Over a problem of another kind, it has the size of a new grid. */
static void generate_maze(GSimpleAction *action, GVariant *parameter, gpointer session)
{
    const TfProblem *present = tf_session_get_problem(session);
    const bool is_grid = present->kind == &tf_grid_kind;
    g_autoptr(TfProblem) model = is_grid ? tf_problem_ref(present) : make_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    g_autoptr(TfProblem) maze = tf_grid_fill_with_maze(model, random);
    tf_setup_set_problem(session, maze, is_grid ? TF_PROBLEM_EDITED : TF_PROBLEM_NEW);
}

static void add_menu_items(GMenu *menu, bool is_shown)
{
    g_menu_append(menu, _("Generate a Maze"), "win.generate-maze");
}

const TfEditor tf_grid_editor = {
    .kind = &tf_grid_kind,
    .new_label = N_("Draw Your Own Grid"),
    .edit_label = N_("Edit This Grid"),
    .make_new = make_new,
    .get_tools_type = tf_grid_tools_get_type,
    .actions = (const GActionEntry[]){{"generate-maze", generate_maze}, {0}},
    .add_menu_items = add_menu_items,
    .read = read_text,
};
