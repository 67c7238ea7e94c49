#include "check/class/key.h"

#include "base/file.h"
#include "kinds/kinds.h"

/* The options whose columns come first, as they always have. */
static const char *const FIRST_OPTIONS[] = {"algorithm", "heuristic", "weight", "depth-limit",
                                            "width",     "cost",      NULL};

/* Limits are no part of an exercise, and a set of conventions is written as the options that it stands for.
 */
static bool has_column(const TfSpec *spec, const TfProblem *problem, TfOption option)
{
    return (option <= TF_OPTION_REOPEN || option >= TF_FIRST_RULE) && option != TF_OPTION_CONVENTIONS &&
           tf_option_applies(option, tf_spec_get_algorithm(spec), problem->kind);
}

bool tf_key_row_has_options(const TfKeyRow *row, const TfSpec *spec)
{
    for (TfOption option = 0; option < tf_count_options(); option++)
        if (has_column(spec, row->problem, option) &&
            !g_str_equal(tf_spec_get(spec, row->problem, option),
                         tf_spec_get(row->spec, row->problem, option)))
            return false;
    return true;
}

static const char *name_answer_column(TfSheetPart part)
{
    g_autofree char *name = g_strconcat(TF_ANSWER_PREFIX, tf_sheet_part_get_name(part), NULL);
    return g_intern_string(name);
}

/* A key is written for programs, so its columns need no labels. The first row makes them. */
static void add_cell(TfTable *table, guint row, const char *heading, const char *text, bool is_number)
{
    if (row == 0)
        g_array_append_vals(table->columns, &(TfTableColumn){heading, heading, is_number}, 1);
    tf_table_add(table, text);
}

static void add_count(TfTable *table, guint row, const char *heading, guint64 count)
{
    add_cell(table, row, heading, TF_DECIMAL((double)count, 0), true);
}

static void add_option(TfTable *table, guint row, const TfSpec *spec, const TfSummary *summary,
                       TfOption option)
{
    if (has_column(spec, summary->problem, option))
        add_cell(table, row, tf_option_get_info(option)->name,
                 option == TF_OPTION_ORDER ? summary->options.rules.order
                                           : tf_spec_get(spec, summary->problem, option),
                 false);
}

static void add_search(TfTable *table, guint row, const TfSpec *spec, const TfSummary *summary)
{
    g_autofree char *start = tf_problem_name_state(summary->problem, &summary->problem->start);
    g_autofree char *goals = tf_problem_name_goals(summary->problem);
    g_autofree char *moves = tf_summary_name_moves(summary);
    add_cell(table, row, "start", start, false);
    add_cell(table, row, "goal", goals, false);
    add_cell(table, row, "moves", moves, false);
    add_count(table, row, "length", summary->path->len);
    add_count(table, row, "expanded", summary->counts.expanded);
    add_count(table, row, "generated", summary->counts.generated);
    for (const char *const *name = FIRST_OPTIONS; *name; name++)
        add_option(table, row, spec, summary, tf_option_from_name(*name));
    for (TfOption option = 0; option < tf_count_options(); option++)
        if (!g_strv_contains(FIRST_OPTIONS, tf_option_get_info(option)->name))
            add_option(table, row, spec, summary, option);
}

/* A board is all in its start and its goal. */
static void add_problem(TfTable *table, guint row, const TfProblem *problem)
{
    if (problem->kind->format_goal)
        return;
    g_autofree char *text = problem->kind->format(problem);
    add_cell(table, row, "kind", problem->kind->name, false);
    add_cell(table, row, "problem", g_strchomp(text), false);
}

/* The places need no column while the rows stand in their order. */
static bool is_in_order(const GArray *places)
{
    for (guint i = 0, last = 0; i < places->len; i++) {
        const guint place = g_array_index(places, guint, i);
        if (place > 0 && place < last)
            return false;
        last = MAX(last, place);
    }
    return true;
}

TfTable *tf_key_tabulate(const TfKeyContents *self)
{
    TfTable *table = tf_table_new(NULL, 0);
    const bool has_places = !is_in_order(self->places);
    for (guint row = 0; row < self->searches->len; row++) {
        const TfStudent *student = tf_roster_get(self->roster, row);
        const TfSearch *search = self->searches->pdata[row];
        const guint place = g_array_index(self->places, guint, row);
        add_cell(table, row, "name", student->name, false);
        add_search(table, row, self->spec, tf_search_get_summary(search));
        add_count(table, row, "seed", self->seed);
        add_cell(table, row, "settings", self->settings, false);
        for (guint i = 0; i < self->roster->columns->len; i++)
            add_cell(table, row, tf_roster_get_column(self->roster, i)->heading, student->cells[i], false);
        for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
            g_autofree char *answer =
                tf_sheet_parts_have(self->parts, part) ? tf_answer_write(search, part) : NULL;
            if (answer)
                add_cell(table, row, name_answer_column(part), answer, false);
        }
        add_problem(table, row, tf_search_get_summary(search)->problem);
        if (has_places)
            add_cell(table, row, "place", place > 0 ? TF_DECIMAL(place, 0) : "", true);
    }
    return table;
}

static const char *find_cell(const TfClassTable *table, const TfCsvRow *row, const char *heading)
{
    return tf_csv_get_cell(row, tf_class_table_find(table, heading));
}

static TfSheetParts find_parts(const TfClassTable *table)
{
    TfSheetParts parts = 0;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++)
        parts |= tf_class_table_find(table, name_answer_column(part)) >= 0 ? 1U << part : 0;
    return parts;
}

static bool is_key(const TfClassTable *table)
{
    return tf_class_table_has_names(table) &&
           (tf_class_table_find(table, "start") >= 0 || tf_class_table_find(table, "problem") >= 0);
}

static bool includes_column(const TfClassTable *key, const TfClassTable *file, int column)
{
    const char *heading = tf_csv_get_cell(file->header, column);
    const int own = tf_class_table_find(key, heading);
    for (guint i = 0; !g_str_equal(heading, "place") && i < file->rows->len; i++) {
        const char *cell = tf_csv_get_cell(file->rows->pdata[i], column);
        if (own < 0 || !g_str_equal(cell, tf_csv_get_cell(key->rows->pdata[i], own)))
            return false;
    }
    return true;
}

bool tf_key_includes_file(const TfTable *table, const char *path)
{
    g_autoptr(GString) text = tf_table_write(table, TF_FORMAT_CSV);
    g_autoptr(TfClassTable) key = tf_class_table_read(text->str, text->len, NULL);
    g_autoptr(TfClassTable) file = tf_class_table_load(path, NULL);
    if (!key || !file || file->header != file->all_rows->pdata[0] || file->rows->len > key->rows->len ||
        find_parts(file) != find_parts(key))
        return false;
    guint n_columns = 0;
    for (guint i = 0; i < file->all_rows->len; i++)
        n_columns = MAX(n_columns, ((const TfCsvRow *)file->all_rows->pdata[i])->n_cells);
    for (int column = 0; column < (int)n_columns; column++)
        if (!includes_column(key, file, column))
            return false;
    return true;
}

bool tf_key_check_spared(const char *path, GError **error)
{
    g_autoptr(TfClassTable) table =
        path && tf_file_would_replace(path) ? tf_class_table_load(path, NULL) : NULL;
    /* The results of a batch have names and starts too, but a status besides. */
    if (!table || !is_key(table) || tf_class_table_find(table, "status") >= 0)
        return true;
    g_autofree char *name = g_filename_display_basename(path);
    return tf_refuse(error, _("“%s” is the key of a worksheet, so it is not replaced. Choose another name."),
                     name);
}

static void clear_row(gpointer data)
{
    TfKeyRow *row = data;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++)
        g_free(row->answers[part]);
    g_free(row->settings);
    g_clear_pointer(&row->problem, tf_problem_unref);
    tf_spec_free(row->spec);
}

static const char *find_hint(const TfClassTable *table, const TfCsvRow *row, const char *heading)
{
    const char *cell = find_cell(table, row, heading);
    return *cell ? cell : NULL;
}

/* Without a `problem`, the start is a board. */
static TfProblem *read_problem(const TfClassTable *table, const TfCsvRow *row, GError **error)
{
    const char *text = find_hint(table, row, "problem");
    const char *start = find_cell(table, row, "start");
    const char *kind_name = find_hint(table, row, "kind");
    const TfKind *kind = kind_name ? tf_kind_from_name(kind_name, error) : text ? NULL : tf_kinds[0];
    const TfHints hints = {.start = text && *start ? start : NULL, .goal = find_hint(table, row, "goal")};
    text = text ? text : start;
    return kind || !kind_name ? tf_problem_read(kind, text, strlen(text), &hints, NULL, error) : NULL;
}

static bool read_row(const TfClassTable *table, const TfCsvRow *row, TfKeyRow *out, GError **error)
{
    guint64 number = 0;
    out->seed = tf_parse_count(find_cell(table, row, "seed"), "", 0, G_MAXUINT32, &number, NULL)
                    ? (gint64)number
                    : -1;
    out->place = tf_parse_count(find_cell(table, row, "place"), "", 1, G_MAXINT, &number, NULL)
                     ? (guint)number
                     : G_MAXINT;
    out->settings = g_strdup(find_cell(table, row, "settings"));
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++)
        out->answers[part] = g_strdup(find_hint(table, row, name_answer_column(part)));
    out->problem = read_problem(table, row, error);
    if (!out->problem)
        return false;
    for (TfOption option = 0; option < tf_count_options(); option++) {
        const char *value = find_cell(table, row, tf_option_get_info(option)->name);
        const bool is_other_kinds = option >= TF_FIRST_RULE && !has_column(out->spec, out->problem, option);
        if (*value && !is_other_kinds && !g_str_equal(value, tf_spec_get(out->spec, out->problem, option)) &&
            !tf_spec_set(out->spec, out->problem, option, value, error))
            return false;
    }
    return tf_spec_resolve(out->spec, out->problem, &(TfOptions){0}, error);
}

static TfKey *read_key(const TfClassTable *table, const TfSpec *common, GError **error)
{
    TfRoster *roster = is_key(table) || tf_refuse(error, _("A key needs the columns “name” and “start”."))
                           ? tf_roster_read(table, NULL, error)
                           : NULL;
    if (!roster)
        return NULL;
    g_autoptr(TfKey) self = g_new(TfKey, 1);
    *self = (TfKey){roster, g_array_new(FALSE, FALSE, sizeof(TfKeyRow)), find_parts(table)};
    g_array_set_clear_func(self->rows, clear_row);
    for (guint i = 0; i < roster->students->len; i++) {
        const TfCsvRow *row = table->rows->pdata[tf_roster_get(roster, i)->row];
        g_array_append_vals(self->rows, &(TfKeyRow){.spec = tf_spec_copy(common)}, 1);
        if (!read_row(table, row, &g_array_index(self->rows, TfKeyRow, i), error)) {
            g_prefix_error(error, _("Line %u: "), row->line);
            return NULL;
        }
    }
    return g_steal_pointer(&self);
}

TfKey *tf_key_load(const char *path, const TfSpec *common, GError **error)
{
    g_autoptr(TfClassTable) table = tf_class_table_load(path, error);
    TfKey *self = table ? read_key(table, common, error) : NULL;
    if (table && !self)
        tf_class_table_prefix_error(path, error);
    return self;
}

void tf_key_free(TfKey *self)
{
    tf_roster_free(self->roster);
    g_array_unref(self->rows);
    g_free(self);
}
