#include "space/grid/cell-names.h"

static const char separators[] = " \t\n,;()[]{}";

TfShortText tf_grid_name_cell(const TfGrid *grid, guint32 cell)
{
    TfShortText name;
    g_snprintf(name.text, sizeof name.text, "%u,%u", cell / grid->columns, cell % grid->columns);
    return name;
}

static bool refuse_name(const char *name, GError **error)
{
    return tf_refuse(error, _("“%s” names no cell. Give its row and column, as in 3,2."),
                     tf_text_excerpt(name).text);
}

/* Moves `*at` past a number and the separators round it. */
static bool take_number(const char **at, guint64 *number)
{
    char *end = NULL;
    *at += strspn(*at, separators);
    if (!g_ascii_isdigit(**at))
        return false;
    *number = g_ascii_strtoull(*at, &end, 10);
    *at = end + strspn(end, separators);
    return true;
}

static bool take_cell(const TfGrid *grid, const char *text, const char **at, guint32 *cell, GError **error)
{
    guint64 row = 0;
    guint64 column = 0;
    if (!take_number(at, &row) || !take_number(at, &column) || MAX(row, column) > G_MAXUINT)
        return refuse_name(text, error);
    if (row >= grid->rows || column >= grid->columns)
        return tf_refuse(error, _("The cell %u,%u is outside the grid, which goes from 0,0 to %u,%u."),
                         (guint)row, (guint)column, grid->rows - 1, grid->columns - 1);
    *cell = tf_grid_get_number(grid, (guint)row, (guint)column);
    return true;
}

bool tf_grid_read_cell(const TfGrid *grid, const char *name, guint32 *cell, GError **error)
{
    g_autofree char *text = g_strstrip(tf_text_normalize(name, -1));
    const char *at = text;
    return take_cell(grid, text, &at, cell, error) && (!*at || refuse_name(text, error));
}

static bool contains(const GArray *cells, guint32 cell)
{
    for (guint i = 0; i < cells->len; i++)
        if (g_array_index(cells, guint32, i) == cell)
            return true;
    return false;
}

bool tf_grid_read_cells(const TfGrid *grid, const char *names, GArray *cells, GError **error)
{
    g_autofree char *text = g_strstrip(tf_text_normalize(names, -1));
    if (g_ascii_strcasecmp(text, "none") == 0)
        return true;
    const char *at = text;
    guint n_names = 0;
    do {
        guint32 cell = 0;
        if (!tf_grid_check_goal_count(++n_names, error) || !take_cell(grid, text, &at, &cell, error))
            return false;
        if (!contains(cells, cell))
            g_array_append_val(cells, cell);
    } while (*at);
    return true;
}

bool tf_grid_check_free(const TfGrid *grid, guint32 cell, GError **error)
{
    return grid->costs[cell] != TF_GRID_WALL ||
           tf_refuse(error, _("The cell %s is a wall."), tf_grid_name_cell(grid, cell).text);
}

bool tf_grid_check_goal_count(guint n_goals, GError **error)
{
    return n_goals <= TF_GRID_MAX_GOALS ||
           tf_refuse(error, _("A grid can have at most %s goals."), TF_COUNT(TF_GRID_MAX_GOALS));
}
