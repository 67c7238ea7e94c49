/* Reads a grid in any shape: finds its rows (block.h), cuts them into cells (sheet.h), works out what the
 * symbols mean (legend.h), and places the ends. */
#include "space/docstrings.h"
#include "space/grid/cell-names.h"
#include "space/grid/grid-text.h"
#include "space/grid/read/legend.h"
#include "space/grid/read/remarks.h"

/* The start, or the goals. */
typedef struct {
    TfCellRole role;
    const char *hint; /* or NULL */
    const TfRemark *remark;
    GArray *cells; /* guint32 */
} End;

typedef struct {
    const TfSheet *sheet;
    TfGrid *grid;
    TfLegend legend;
    GString *notes;
    bool may_choose_ends;
} Reader;

static bool is_named(const End *end)
{
    return end->hint || end->remark->value;
}

static guint32 get_cell(const End *end, guint index)
{
    return g_array_index(end->cells, guint32, index);
}

static TfSymbol get_symbol(const Reader *self, guint32 cell)
{
    return tf_sheet_get_symbol(self->sheet, cell / self->grid->columns, cell % self->grid->columns);
}

/* Says where the name in `error` came from, if it came from the text. */
static bool blame(const End *end, GError **error)
{
    if (!end->hint)
        g_prefix_error(error, _("Line %u: "), end->remark->line);
    return false;
}

static bool read_names(const Reader *self, End *end, TfGivenEnds *given, GError **error)
{
    const TfRemark *remark = end->remark;
    const char *names = end->hint ? end->hint : remark->value;
    if (!names)
        return true;
    if (!end->hint && remark->contradicting_line)
        return tf_refuse(
            error,
            end->role == TF_CELL_START
                ? _("Lines %u and %u give different starts. Keep one, or give --start.")
                : _("Lines %u and %u give different goals. Put them on one line, or give --goal."),
            remark->line, remark->contradicting_line);
    if (end->role == TF_CELL_START
            ? !tf_grid_read_cell(self->grid, names, (guint32 *)(void *)g_array_set_size(end->cells, 1)->data,
                                 error)
            : !tf_grid_read_cells(self->grid, names, end->cells, error))
        return blame(end, error);
    for (guint i = 0; i < end->cells->len; i++)
        given->is_under_an_end[get_symbol(self, get_cell(end, i))] = true;
    if (end->role == TF_CELL_START)
        given->is_under_start[get_symbol(self, get_cell(end, 0))] = true;
    return true;
}

static void paint(Reader *self)
{
    guint8 costs[TF_SYMBOLS];
    for (guint symbol = 0; symbol < TF_SYMBOLS; symbol++) {
        const TfCellRole role = self->legend.roles[symbol];
        costs[symbol] = role == TF_CELL_COST   ? (guint8)(symbol - '0')
                        : role == TF_CELL_WALL ? TF_GRID_WALL
                                               : TF_GRID_FLOOR;
    }
    TfGrid *grid = self->grid;
    for (guint row = 0; row < grid->rows; row++)
        for (guint column = 0; column < grid->columns; column++)
            grid->costs[tf_grid_get_number(grid, row, column)] =
                costs[tf_sheet_get_symbol(self->sheet, row, column)];
}

/* It stops after one too many for any end. */
static GArray *find_marks(const Reader *self, TfCellRole role)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint row = 0; row < self->grid->rows; row++) {
        for (guint column = 0; column < self->grid->columns && cells->len <= TF_GRID_MAX_GOALS; column++) {
            const guint32 cell = tf_grid_get_number(self->grid, row, column);
            if (self->legend.roles[tf_sheet_get_symbol(self->sheet, row, column)] == role)
                g_array_append_val(cells, cell);
        }
    }
    return cells;
}

static bool check_names(const Reader *self, const End *end, const GArray *marks, GError **error)
{
    bool agrees = marks->len == end->cells->len;
    for (guint i = 0; i < end->cells->len; i++) {
        if (!tf_grid_check_free(self->grid, get_cell(end, i), error))
            return blame(end, error);
        agrees &= self->legend.roles[get_symbol(self, get_cell(end, i))] == end->role;
    }
    return end->hint || marks->len == 0 || agrees ||
           tf_refuse(
               error,
               end->role == TF_CELL_START
                   ? _("Line %u gives another start than the grid marks. Keep one, or give --start.")
                   : _("Line %u gives other goals than the grid marks. Keep one of the two, or give --goal."),
               end->remark->line);
}

/* The first free cell for the start, and the last for the goal. */
static bool choose_end(const Reader *self, End *end, GError **error)
{
    const guint32 n_cells = tf_grid_count_cells(self->grid);
    const bool is_start = end->role == TF_CELL_START;
    for (guint32 i = 0; i < n_cells; i++) {
        const guint32 cell = is_start ? i : n_cells - 1 - i;
        if (self->grid->costs[cell] == TF_GRID_WALL)
            continue;
        g_array_append_val(end->cells, cell);
        tf_text_add_sentence(self->notes,
                             is_start ? _("The grid marks no start, so it was put at %s.")
                                      : _("The grid marks no goal, so one was put at %s."),
                             tf_grid_name_cell(self->grid, cell).text);
        return true;
    }
    return tf_refuse(error, _("The grid has no free cell."));
}

static bool place(const Reader *self, End *end, GError **error)
{
    const bool is_start = end->role == TF_CELL_START;
    g_autoptr(GArray) marks = find_marks(self, end->role);
    if (is_named(end))
        return check_names(self, end, marks, error);
    if (marks->len == 0 && self->may_choose_ends)
        return choose_end(self, end, error);
    if (marks->len == 0)
        return tf_refuse(
            error, "%s",
            is_start ? _("The grid has no start. Mark it with S, or give --start ROW,COLUMN.")
                     : _("The grid has no goal. Mark one with G, or give --goal ROW,COLUMN or --goal none."));
    g_array_append_vals(end->cells, marks->data, marks->len);
    if (is_start && marks->len > 1)
        return tf_refuse(error, _("There is a second start on line %u. Keep one, or give --start."),
                         tf_sheet_get_row(self->sheet, get_cell(end, 1) / self->grid->columns)->line);
    return tf_grid_check_goal_count(marks->len, error);
}

static bool check_side(const TfRemark *side, guint found, const TfGrid *grid, GError **error)
{
    return !side->value || g_ascii_strtoull(side->value, NULL, 10) == found ||
           tf_refuse(
               error,
               _("Line %u gives another size than that of the map below it, which is %u high and %u wide."),
               side->line, grid->rows, grid->columns);
}

static bool apply_remarks(TfGrid *grid, const TfRemarks *remarks, GError **error)
{
    const TfRemark *neighbours = &remarks->neighbours;
    grid->has_eight_neighbours =
        neighbours->value ? g_str_equal(neighbours->value, "8") : remarks->type.value != NULL;
    if (neighbours->contradicting_line ||
        (neighbours->value && !grid->has_eight_neighbours && !g_str_equal(neighbours->value, "4")))
        return tf_refuse(error, _("Line %u: give the number of neighbours once, as 4 or 8."),
                         MAX(neighbours->line, neighbours->contradicting_line));
    return !remarks->type.value || (check_side(&remarks->height, grid->rows, grid, error) &&
                                    check_side(&remarks->width, grid->columns, grid, error));
}

static TfProblem *read_sheet(Reader *self, const TfRemarks *remarks, const TfHints *hints, GError **error)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(guint32));
    End start = {TF_CELL_START, hints->start, &remarks->start, starts};
    End goal = {TF_CELL_GOAL, hints->goal, &remarks->goal, goals};
    TfGivenEnds given = {is_named(&start), is_named(&goal)};
    if (!apply_remarks(self->grid, remarks, error) || !read_names(self, &start, &given, error) ||
        !read_names(self, &goal, &given, error))
        return NULL;
    if (remarks->type.value ? !tf_legend_of_map(&self->legend, self->sheet, self->notes, error)
                            : !tf_legend_infer(&self->legend, self->sheet, &given, self->notes, error))
        return NULL;
    paint(self);
    if (!place(self, &start, error) || !place(self, &goal, error))
        return NULL;
    if ((!start.hint && remarks->start.is_code) || (!goal.hint && remarks->goal.is_code))
        tf_text_add_sentence(self->notes,
                             _("The pairs of numbers in the text were read as row and column, from 0."));
    return tf_grid_make_problem(self->grid, get_cell(&start, 0), (const guint32 *)(void *)goals->data,
                                goals->len);
}

static TfProblem *refuse_as_no_grid(GError **error)
{
    tf_refuse(error, _("No grid was found. Write rows of # for a wall and . for floor, with S and G."));
    return NULL;
}

static TfProblem *read_text(Reader self, const char *bytes, gsize length, const TfHints *hints,
                            GError **error)
{
    if (!tf_check_length(length, TF_GRID_MAX_TEXT, error))
        return NULL;
    g_autofree char *text = tf_text_normalize(bytes, (gssize)length);
    tf_erase_docstrings(text);
    g_auto(TfBlock) block = tf_block_find(text);
    if (block.rows->len == 0)
        return refuse_as_no_grid(error);
    if (block.rival_line) {
        const guint line = tf_block_get_row(&block, 0)->line;
        tf_refuse(error, _("One grid begins on line %u and another on line %u. Give one at a time."),
                  MIN(line, block.rival_line), MAX(line, block.rival_line));
        return NULL;
    }
    g_auto(TfSheet) sheet = tf_sheet_cut(&block);
    if (sheet.columns == 0)
        return refuse_as_no_grid(error);
    if (!tf_sheet_check(&sheet, self.notes, error))
        return NULL;
    g_auto(TfRemarks) remarks = tf_remarks_find(text, &block);
    g_autoptr(TfGrid) grid = tf_grid_new(sheet.rows->len, sheet.columns);
    self.sheet = &sheet;
    self.grid = grid;
    return read_sheet(&self, &remarks, hints, error);
}

TfProblem *tf_grid_read(const char *bytes, gsize length, const TfHints *hints, GString *notes, GError **error)
{
    return read_text((Reader){.notes = notes}, bytes, length, hints, error);
}

TfProblem *tf_grid_read_choosing_ends(const char *bytes, gsize length, GString *notes, GError **error)
{
    return read_text((Reader){.notes = notes, .may_choose_ends = true}, bytes, length, &(TfHints){NULL},
                     error);
}
