#include "check/roster.h"

#include "base/csv.h"
#include "base/file.h"
#include "base/text.h"
#include "reader/reader.h"
#include "search/search.h"

enum { MAX_TEXT = 16 << 20, MAX_ROWS = 20000 };

static void name_file(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_prefix_error(error, "%s: ", name);
}

GPtrArray *tf_class_table_load(const char *path, GError **error)
{
    g_autoptr(GString) text = tf_file_read(path, MAX_TEXT, error);
    if (!text)
        return NULL;
    g_autoptr(GPtrArray) rows = tf_csv_read(text->str, text->len, error);
    if (rows && (rows->len > 0 || tf_refuse(error, _("The table is empty."))) &&
        (rows->len <= MAX_ROWS ||
         tf_refuse(error, _("The input is longer than the limit of %s lines."), TF_COUNT(MAX_ROWS))))
        return g_steal_pointer(&rows);
    name_file(path, error);
    return NULL;
}

int tf_class_table_find_names(const GPtrArray *rows)
{
    return tf_csv_find_column(rows->pdata[0], (const char *const[]){"name", "full-name", "student-name",
                                                                    "student", "姓名", "名字", "学生", NULL});
}

/* Letters and digits in lower case, with `gap` for all between them and at both ends. */
static char *fold(const char *text, const char *gap)
{
    g_autofree char *plain = tf_text_normalize(text, -1);
    g_autofree char *lower = g_utf8_casefold(plain, -1);
    GString *folded = g_string_new(gap);
    for (const char *c = lower; *c; c = g_utf8_next_char(c)) {
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(folded, g_utf8_get_char(c));
        else if (!g_str_has_suffix(folded->str, gap))
            g_string_append(folded, gap);
    }
    return g_string_free(g_string_append(folded, g_str_has_suffix(folded->str, gap) ? "" : gap), FALSE);
}

static bool add_name(GHashTable *seen, const char *name, guint line, GError **error)
{
    if (!*name)
        return tf_refuse(error, _("Line %u has no name."), line);
    g_autofree char *folded = fold(name, " ");
    return g_hash_table_add(seen, g_strdup(strlen(folded) > 1 ? folded : name)) ||
           tf_refuse(error, _("Line %u: “%s” is there twice. Add a student number to the name."), line,
                     tf_text_excerpt(name).text);
}

GStrv tf_roster_load(const char *path, GError **error)
{
    g_autoptr(GPtrArray) rows = tf_class_table_load(path, error);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    const int column = rows ? tf_class_table_find_names(rows) : -1;
    for (guint i = column >= 0; rows && i < rows->len; i++) {
        const TfCsvRow *row = rows->pdata[i];
        g_autoptr(GString) name = g_string_new(tf_csv_get_cell(row, column));
        for (guint k = 0; column < 0 && k < row->n_cells; k++) /* as in "Li, Wei" */
            g_string_append_printf(name, "%s%s", k ? ", " : "", row->cells[k]);
        g_autofree char *line = tf_text_make_one_line(name->str);
        if (!add_name(seen, line, row->line, error)) {
            name_file(path, error);
            return NULL;
        }
        g_strv_builder_add(names, line);
    }
    if (rows && g_hash_table_size(seen) == 0)
        tf_refuse(error, _("The roster has no names."));
    return g_hash_table_size(seen) > 0 ? g_strv_builder_end(names) : NULL;
}

TfTable *tf_key_tabulate(const char *const *names, const GPtrArray *searches, const TfSpec *spec)
{
    static const TfTableColumn columns[] = {{"name", N_("Name")},
                                            {"start", N_("Start")},
                                            {"goal", N_("Goal")},
                                            {"moves", N_("Move sequence")},
                                            {"length", N_("Length"), true},
                                            {"expanded", N_("Expanded"), true},
                                            {"generated", N_("Generated"), true}};
    TfTable *table = tf_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < searches->len; i++) {
        const TfSearch *search = searches->pdata[i];
        g_autofree char *moves = tf_search_format_moves(search);
        tf_table_add(table, names ? names[i] : TF_DECIMAL(i + 1, 0));
        tf_table_add(table, tf_board_format(&search->puzzle.start).text);
        tf_table_add(table, tf_board_format(&search->puzzle.goal).text);
        tf_table_add(table, moves);
        tf_table_add_count(table, search->moves->len);
        tf_table_add_count(table, tf_search_get_counts(search)->expanded);
        tf_table_add_count(table, tf_search_get_counts(search)->generated);
    }
    for (TfOption option = 0; option <= TF_OPTION_NOTATION; option++)
        if (option != TF_OPTION_CONVENTIONS && tf_option_applies(option, tf_spec_get_algorithm(spec)))
            tf_table_add_column(table,
                                (TfTableColumn){tf_option_infos[option].name, tf_option_infos[option].label},
                                tf_spec_get(spec, option));
    return table;
}

static void clear_key_row(gpointer data)
{
    TfKeyRow *row = data;
    g_free(row->name);
    g_free(row->folded[0]);
    g_free(row->folded[1]);
    tf_spec_free(row->spec);
}

static const char *find_cell(const TfCsvRow *header, const TfCsvRow *row, const char *name)
{
    return tf_csv_get_cell(row, tf_csv_find_column(header, (const char *const[]){name, NULL}));
}

static bool read_key_row(const TfCsvRow *header, const TfCsvRow *row, TfKeyRow *out, GError **error)
{
    const char *start = find_cell(header, row, "start");
    const char *goal = find_cell(header, row, "goal");
    TfReading reading;
    if (!tf_read_puzzle(start, strlen(start), TF_NO_HINTS, &reading, error) ||
        (*goal && !tf_read_goal(goal, (TfHints){reading.puzzle.start.size}, &reading.puzzle.goal, error)))
        return false;
    out->puzzle = reading.puzzle;
    for (TfOption option = 0; option < TF_N_OPTIONS; option++) {
        const char *value = find_cell(header, row, tf_option_infos[option].name);
        if (*value && !tf_spec_set(out->spec, option, value, error))
            return false;
    }
    return tf_spec_resolve(out->spec, &out->puzzle.goal, &(TfOptions){0}, error);
}

GArray *tf_key_load(const char *path, const TfSpec *common, GError **error)
{
    g_autoptr(GPtrArray) rows = tf_class_table_load(path, error);
    if (!rows)
        return NULL;
    g_autoptr(GArray) key = g_array_new(FALSE, FALSE, sizeof(TfKeyRow));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const int names = tf_class_table_find_names(rows);
    bool is_sound = (names >= 0 && *find_cell(rows->pdata[0], rows->pdata[0], "start")) ||
                    tf_refuse(error, _("A key needs the columns “name” and “start”."));
    g_array_set_clear_func(key, clear_key_row);
    for (guint i = 1; is_sound && i < rows->len; i++) {
        const TfCsvRow *row = rows->pdata[i];
        TfKeyRow own = {g_strdup(tf_csv_get_cell(row, names)), .spec = tf_spec_copy(common)};
        own.folded[0] = fold(own.name, " ");
        own.folded[1] = fold(own.name, "");
        is_sound = read_key_row(rows->pdata[0], row, &own, error);
        if (!is_sound)
            g_prefix_error(error, _("Line %u: "), row->line);
        is_sound = is_sound && add_name(seen, own.name, row->line, error);
        g_array_append_val(key, own);
    }
    if (!is_sound)
        name_file(path, error);
    return is_sound ? g_steal_pointer(&key) : NULL;
}

/* Whole words go before a name that is only a part of one. */
const TfKeyRow *tf_key_find(const GArray *key, const char *text)
{
    const TfKeyRow *best = NULL;
    for (guint pass = 0; pass < 2 && !best; pass++) {
        g_autofree char *folded = fold(text, pass == 0 ? " " : "");
        for (guint i = 0, longest = 0; i < key->len; i++) {
            const TfKeyRow *row = &g_array_index(key, TfKeyRow, i);
            const char *name = row->folded[pass];
            if (strlen(name) > MAX(longest, pass == 0 ? 1U : 2U) && strstr(folded, name)) {
                longest = (guint)strlen(name);
                best = row;
            }
        }
    }
    return best;
}
