#include "check/roster.h"

#include "base/csv.h"
#include "base/file.h"
#include "base/text.h"
#include "search/search.h"
#include "space/tiles/read/reader.h"

enum { MAX_TEXT = 16 << 20, MAX_ROWS = 20000, MAX_TITLE_ROWS = 10 };

static void name_file(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_prefix_error(error, "%s: ", name);
}

/* Where a table has the parts of a name; -1 for what it lacks. */
typedef struct {
    int whole, first, last, number;
} Columns;

static Columns find_columns(const TfCsvRow *header)
{
    return (Columns){
        tf_csv_find_column(header, (const char *const[]){"name", "full-name", "student-name", "student",
                                                         "姓名", "名字", "学生", NULL}),
        tf_csv_find_column(header, (const char *const[]){"first-name", "given-name", NULL}),
        tf_csv_find_column(header, (const char *const[]){"last-name", "surname", "family-name", NULL}),
        tf_csv_find_column(
            header, (const char *const[]){"学号", "student-id", "student-number", "id-number", "id", NULL})};
}

static bool has_names(Columns columns)
{
    return columns.whole >= 0 || columns.last >= 0;
}

/* A registry's list has the course and the term above its headings. */
static void drop_title(GPtrArray *rows)
{
    for (guint i = 0; i < MIN(rows->len, MAX_TITLE_ROWS + 1); i++) {
        if (has_names(find_columns(rows->pdata[i]))) {
            g_ptr_array_remove_range(rows, 0, i);
            return;
        }
    }
}

GPtrArray *tf_class_table_load(const char *path, GError **error)
{
    g_autoptr(GString) text = tf_file_read(path, MAX_TEXT, error);
    if (!text)
        return NULL;
    g_autoptr(GPtrArray) rows = tf_csv_read(text->str, text->len, error);
    if (rows)
        drop_title(rows);
    if (rows && (rows->len > 0 || tf_refuse(error, _("The table is empty."))) &&
        (rows->len <= MAX_ROWS ||
         tf_refuse(error, _("The input is longer than the limit of %s lines."), TF_COUNT(MAX_ROWS))))
        return g_steal_pointer(&rows);
    name_file(path, error);
    return NULL;
}

int tf_class_table_find_names(const GPtrArray *rows)
{
    return find_columns(rows->pdata[0]).whole;
}

/* Letters and digits in lower case and without accents, with `gap` for all between them and at both ends. */
static char *fold(const char *text, const char *gap)
{
    g_autofree char *plain = tf_text_normalize(text, -1);
    g_autofree char *parted = g_utf8_normalize(plain, -1, G_NORMALIZE_NFD);
    g_autofree char *lower = g_utf8_casefold(parted, -1);
    GString *folded = g_string_new(gap);
    for (const char *c = lower; *c; c = g_utf8_next_char(c)) {
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(folded, g_utf8_get_char(c));
        else if (!g_unichar_ismark(g_utf8_get_char(c)) && !g_str_has_suffix(folded->str, gap))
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

static char *read_name(const TfCsvRow *row, Columns columns)
{
    g_autofree char *name =
        columns.whole >= 0 ? g_strdup(tf_csv_get_cell(row, columns.whole))
        : columns.last >= 0
            ? g_strjoin(" ", tf_csv_get_cell(row, columns.first), tf_csv_get_cell(row, columns.last), NULL)
            : g_strjoin(", ", row->cells[0], row->n_cells > 1 ? row->cells[1] : NULL,
                        NULL); /* as in "Li, Wei" */
    return g_strstrip(tf_text_make_one_line(name));
}

/* Namesakes get their student numbers. */
static GStrv read_names(const GPtrArray *rows, GError **error)
{
    const Columns columns = find_columns(rows->pdata[0]);
    const guint first = has_names(columns);
    g_autoptr(GHashTable) once = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) twice = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = first; i < rows->len; i++) {
        if (!first && ((const TfCsvRow *)rows->pdata[i])->n_cells > 2) {
            tf_refuse(error, _("The roster has several columns, and none is headed “name”."));
            return NULL;
        }
        if (!g_hash_table_add(once, read_name(rows->pdata[i], columns)))
            g_hash_table_add(twice, read_name(rows->pdata[i], columns));
    }
    g_hash_table_remove_all(once);
    for (guint i = first; i < rows->len; i++) {
        const TfCsvRow *row = rows->pdata[i];
        g_autofree char *name = read_name(row, columns);
        g_autofree char *number = tf_text_make_one_line(
            *name && g_hash_table_contains(twice, name) ? tf_csv_get_cell(row, columns.number) : "");
        g_autofree char *full = g_strjoin(" ", name, *number ? number : NULL, NULL);
        if (!add_name(once, full, row->line, error))
            return NULL;
        g_strv_builder_add(names, full);
    }
    return rows->len > first || tf_refuse(error, _("The roster has no names.")) ? g_strv_builder_end(names)
                                                                                : NULL;
}

GStrv tf_roster_load(const char *path, GError **error)
{
    g_autoptr(GPtrArray) rows = tf_class_table_load(path, error);
    GStrv names = rows ? read_names(rows, error) : NULL;
    if (rows && !names)
        name_file(path, error);
    return names;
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
        if (*value && !g_str_equal(value, tf_spec_get(out->spec, option)) &&
            !tf_spec_set(out->spec, option, value, error))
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

/* Both are folded into words. */
static bool has_words_of(const char *text, const char *name)
{
    for (const char *word = name; word[1]; word = strchr(word + 1, ' ')) {
        g_autofree char *spaced = g_strndup(word, strcspn(word + 1, " ") + 2);
        if (!strstr(text, spaced))
            return false;
    }
    return name[1] != '\0';
}

/* Run together, a short Latin name must not be a part of a longer word, as Ann is of Joanna. */
static bool has_run_of(const char *text, const char *name)
{
    enum { LONG_NAME = 6 };
    const gsize length = strlen(name);
    for (const char *at = length > 2 ? strstr(text, name) : NULL; at; at = strstr(at + 1, name))
        if (length >= LONG_NAME || ((at == text || !g_ascii_isalpha(at[-1])) &&
                                    (length == LONG_NAME - 1 || !g_ascii_isalpha(at[length]))))
            return true;
    return false;
}

const TfKeyRow *tf_key_find(const GArray *key, const char *text, TfNameMatch match)
{
    g_autofree char *words = fold(text, " ");
    g_autofree char *run = fold(text, "");
    const TfKeyRow *best = NULL;
    gsize best_merit = 0;
    for (guint i = 0; i < key->len; i++) {
        const TfKeyRow *row = &g_array_index(key, TfKeyRow, i);
        const bool has_words = has_words_of(words, row->folded[0]);
        const bool fits = match == TF_MATCH_WHOLE ? (*run && g_str_equal(run, row->folded[1])) ||
                                                        (has_words && has_words_of(row->folded[0], words))
                          : match == TF_MATCH_WORDS ? has_words
                                                    : has_run_of(run, row->folded[1]);
        /* Li Wei and Wei Li may both be in the class. */
        const gsize merit = fits ? 2 * strlen(row->folded[1]) + (strstr(words, row->folded[0]) != NULL) : 0;
        best = merit > best_merit ? row : best;
        best_merit = MAX(best_merit, merit);
    }
    return best;
}
