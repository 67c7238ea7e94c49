/* A grid's cells are pairs of numbers, and its moves are directions. */
#include "check/read/reader.h"
#include "space/grid/grid-kind.h"

enum { LISTING_COLUMN_FIRST = 1, LONGEST_NUMBER = 9 };

/* A dash between two cells is no sign. */
static bool has_minus(const char *text, const char *digits)
{
    if (digits == text || digits[-1] != '-')
        return false;
    const char *before = digits - 1;
    while (before > text && before[-1] == ' ')
        before--;
    return before == text || strchr("([,", before[-1]);
}

/* Returns false at anything but whole numbers and signs. */
static bool read_numbers(const char *text, GArray *numbers)
{
    for (const char *at = text; *at;) {
        const gsize length = strspn(at, "0123456789");
        if (g_unichar_isalpha(g_utf8_get_char(at)) || length > LONGEST_NUMBER ||
            (length > 0 && at[length] == '.' && g_ascii_isdigit(at[length + 1])))
            return false;
        if (length > 0) {
            const int number = (int)g_ascii_strtoll(has_minus(text, at) ? at - 1 : at, NULL, 10);
            g_array_append_val(numbers, number);
        }
        at = length > 0 ? at + length : g_utf8_next_char(at);
    }
    return true;
}

static bool read_states(TfReader *self, const char *text, GArray *states, TfMisreading *misreading)
{
    const TfGrid *grid = tf_grid_from_problem(self->space->problem);
    const guint swap = self->listing == LISTING_COLUMN_FIRST ? 1 : 0;
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    if (!read_numbers(text, numbers) || numbers->len % 2 != 0) {
        misreading->text = g_strstrip(g_strdup(text));
        return false;
    }
    for (guint i = 0; i < numbers->len; i += 2) {
        const int row = g_array_index(numbers, int, i + swap);
        const int column = g_array_index(numbers, int, i + 1 - swap);
        const bool is_inside = MIN(row, column) >= 0 && row < (int)grid->rows && column < (int)grid->columns;
        const TfState cell = tf_state_from_number(is_inside ? tf_grid_get_number(grid, row, column) : 0);
        if (!is_inside || grid->costs[cell.number] == TF_GRID_WALL) {
            misreading->text = g_strdup_printf("%d,%d", row, column);
            misreading->n_further = (numbers->len - i) / 2 - 1;
            misreading->reason = g_strdup_printf(is_inside ? _("The cell %s is a wall.")
                                                           : _("The cell %s is outside the grid."),
                                                 misreading->text);
            return false;
        }
        tf_states_add(states, &cell);
    }
    return true;
}

/* The text with a letter for each direction's name, and a space for each sign between them; or NULL. */
static char *spell_directions(const char *text)
{
    static const char *const names[][2] = {{"up|north|上|↑", "U"},
                                           {"down|south|下|↓", "D"},
                                           {"left|west|左|←", "L"},
                                           {"right|east|右", "R"},
                                           {"n", "U"},
                                           {"s", "D"},
                                           {"w", "L"},
                                           {"e", "R"}};
    g_autofree char *letters = g_ascii_strdown(text, -1);
    if (strstr(text, "↑") || strstr(text, "↓") || strstr(text, "←")) /* else it only parts the words */
        tf_text_replace(&letters, "→", "R");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        tf_text_replace(&letters, names[i][0], names[i][1]);
    tf_text_replace(&letters, "[^\\p{L}\\d]+", " ");
    return letters[strspn(letters, "UDLRudlr ")] ? NULL : g_strstrip(g_ascii_strup(letters, -1));
}

/* With eight neighbours, two letters that stand together are one diagonal move. */
static TfRoute *read_moves(TfReader *self, const char *text)
{
    g_autofree char *letters = spell_directions(text);
    if (!letters || !*letters)
        return NULL;
    const bool has_diagonals = g_str_equal(self->space->rules.values[TF_GRID_NEIGHBOURS], "8");
    const bool is_run_together = !strchr(letters, ' ');
    g_auto(GStrv) words = g_strsplit(letters, " ", -1);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (char **word = words; *word; word++) {
        const gsize size = has_diagonals && strlen(*word) == 2 ? 2 : 1;
        for (const char *at = *word; *at; at += size) {
            const bool is_swapped = size == 2 && strchr("LR", *at);
            g_ptr_array_add(names, is_swapped ? g_strreverse(g_strndup(at, size)) : g_strndup(at, size));
        }
    }
    g_autoptr(TfRoute) route = tf_route_from_actions(self->space, (const char *const *)names->pdata);
    /* Where diagonals may hide among the letters, there are many readings. */
    const bool is_unclear = has_diagonals && is_run_together && strlen(letters) > 2;
    return is_unclear ? NULL : g_steal_pointer(&route);
}

const TfSpelling tf_grid_spelling = {
    .kind = &tf_grid_kind,
    .other_listings = (const char *const[]){N_("The cells were read with their column first."), NULL},
    .state_code = {[TF_CODE_PYTHON] = "(row, col)",
                   [TF_CODE_JAVA] = "row + \",\" + col",
                   [TF_CODE_CPP] = " << row << ',' << col"},
    .read_states = read_states,
    .read_moves = read_moves,
    .name_move = tf_space_name_action,
};
