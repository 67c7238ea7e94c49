/* Finds the students among the rows of a table. */
#include "base/text.h"
#include "check/class/names.h"
#include "check/class/roster.h"

/* The words of a row that sums up a table, or says what its columns are worth. */
#define SUMMARY_WORDS                                                                                        \
    "(grand|sub|class|number|no|of|students?|rows?|points|\\d| )*"                                           \
    "(totals?|sum|count|average|avg|mean|median|possible|students|gesamt|summe|anzahl|"                      \
    "[合总小共]计|总?人数|总数|平均[分值]?|共 ?\\d+ ?[人名])(number|of|students?|rows?|人数?|名|\\d| )*"

typedef struct {
    const TfClassTable *table;
    TfRoster *roster;
    GArray *sources; /* int: the table's column for each of the roster's */
    bool has_names;
} Reader;

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

static bool is_identifier(const char *cell)
{
    return strchr(cell, '@') || (has_digit(cell) && !strchr(cell, ' '));
}

static void add_column(const Reader *self, const char *heading, TfColumnRole role, int source)
{
    if (tf_roster_add_column(self->roster, heading, role))
        g_array_append_val(self->sources, source);
}

static void choose_columns(const Reader *self)
{
    for (guint i = 0; i < self->table->header->n_cells; i++) {
        const TfColumnRole role = tf_class_table_get_role(self->table, i);
        g_autofree char *heading = tf_text_make_one_line(self->table->header->cells[i]);
        if (role != TF_COLUMN_OTHER && (int)i != tf_class_table_find(self->table, "name"))
            add_column(self, g_strdelimit(heading, "\"\\", ' '), role, (int)i);
    }
}

/* A list without headings has names, as in "Li, Wei", and perhaps one column of identifiers. */
static bool guess_columns(const Reader *self, GError **error)
{
    const GPtrArray *rows = self->table->rows;
    guint n_columns = 0;
    for (guint i = 0; i < rows->len; i++)
        n_columns = MAX(n_columns, ((const TfCsvRow *)rows->pdata[i])->n_cells);
    for (int column = 0; n_columns > 1 && column < (int)n_columns; column++) {
        guint i = 0;
        while (i < rows->len && is_identifier(tf_csv_get_cell(rows->pdata[i], column)))
            i++;
        if (i == rows->len)
            add_column(self, "id", TF_COLUMN_IDENTIFIER, column);
    }
    return n_columns - self->sources->len <= 2 ||
           tf_refuse(error, _("The roster has several columns, and none is headed “name”."));
}

static char *join_other_cells(const Reader *self, const TfCsvRow *row)
{
    g_autoptr(GString) name = g_string_new("");
    for (int column = 0; column < (int)row->n_cells; column++)
        if (*row->cells[column] &&
            (self->sources->len == 0 || column != g_array_index(self->sources, int, 0)))
            g_string_append_printf(name, "%s%s", name->len ? ", " : "", row->cells[column]);
    return tf_text_make_one_line(name->str);
}

/* The first that is given, or "". */
static const char *get_identifier(const TfRoster *roster, const TfStudent *student)
{
    for (guint i = 0; student->cells[i]; i++)
        if (tf_roster_get_column(roster, i)->role == TF_COLUMN_IDENTIFIER && *student->cells[i])
            return student->cells[i];
    return "";
}

static TfStudent read_student(const Reader *self, guint index)
{
    const TfCsvRow *row = self->table->rows->pdata[index];
    TfStudent student = {NULL, g_new0(char *, self->sources->len + 1), index};
    for (guint i = 0; i < self->sources->len; i++)
        student.cells[i] = tf_text_make_one_line(tf_csv_get_cell(row, g_array_index(self->sources, int, i)));
    student.name = !self->table->header ? join_other_cells(self, row)
                   : self->has_names    ? tf_class_table_get_name(self->table, row)
                                        : g_strdup(get_identifier(self->roster, &student));
    return student;
}

static bool says_summary(const char *cell)
{
    static GRegex *summary;
    if (g_once_init_enter(&summary))
        g_once_init_leave(&summary, g_regex_new("^" SUMMARY_WORDS "$", 0, 0, NULL));
    g_autofree char *words = tf_name_fold(cell, TF_ACCENTS_DROPPED);
    return g_regex_match(summary, words, 0, NULL);
}

/* "3", "2.5" or "3人". */
static bool is_amount(const char *name)
{
    const char *rest = name + strspn(name, "0123456789., ");
    return !*rest || (rest > name && g_str_equal(rest, "人"));
}

/* Sum and Mean are names too, so a row with a student number beside one is a student. */
static bool is_summary(const Reader *self, const TfCsvRow *row, const TfStudent *student)
{
    const char *identifier = get_identifier(self->roster, student);
    const bool is_a_count = strlen(identifier) <= strlen(TF_DECIMAL(self->table->rows->len, 0));
    if (says_summary(student->name))
        return is_a_count || !is_identifier(identifier) || !self->has_names;
    for (guint i = 0; is_amount(student->name) && i < row->n_cells; i++)
        if (says_summary(row->cells[i]))
            return true;
    /* Whatever its words, a number below a list of names is no name. */
    return *student->name && is_amount(student->name) && self->table->header && self->has_names &&
           !is_amount(tf_roster_get(self->roster, 0)->name) && student->row + 1 == self->table->rows->len &&
           *identifier && !is_identifier(identifier);
}

static bool repeats_header(const Reader *self, const TfStudent *student)
{
    g_autofree char *heading = self->table->header && self->has_names
                                   ? tf_class_table_get_name(self->table, self->table->header)
                                   : NULL;
    return g_strcmp0(student->name, heading) == 0;
}

/* Canvas adds one to each course, so that the lecturer can see it as a student does. */
static bool is_test_student(const Reader *self, const TfStudent *student)
{
    return tf_class_table_find(self->table, "section") >= 0 && tf_class_table_find(self->table, "id") >= 0 &&
           g_strv_contains(
               (const char *const[]){"Student, Test", "Test Student", "测试学生", "学生, 测试", NULL},
               student->name);
}

static bool is_student(const Reader *self, const TfStudent *student)
{
    const TfCsvRow *row = self->table->rows->pdata[student->row];
    return (*student->name || *get_identifier(self->roster, student)) && !is_summary(self, row, student) &&
           !repeats_header(self, student) && !is_test_student(self, student);
}

/* Returns the set of names that several students have, as tf_name_make_key() writes them. */
static GHashTable *find_namesakes(const TfRoster *roster)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTable *shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < roster->students->len; i++) {
        const char *name = tf_roster_get(roster, i)->name;
        if (!g_hash_table_add(seen, tf_name_make_key(name, TF_ACCENTS_KEPT)))
            g_hash_table_add(shared, tf_name_make_key(name, TF_ACCENTS_KEPT));
    }
    return shared;
}

static bool tell_apart(const Reader *self, GError **error)
{
    g_autoptr(GHashTable) shared = find_namesakes(self->roster);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self->roster->students->len; i++) {
        TfStudent *student = &g_array_index(self->roster->students, TfStudent, i);
        const guint line = ((const TfCsvRow *)self->table->rows->pdata[student->row])->line;
        const char *identifier = get_identifier(self->roster, student);
        g_autofree char *name = tf_name_make_key(student->name, TF_ACCENTS_KEPT);
        if (!*student->name)
            return tf_refuse(error, _("Line %u has no name."), line);
        if (g_hash_table_contains(shared, name) && *identifier && self->has_names) {
            g_autofree char *bare = student->name;
            student->name = g_strjoin(" ", bare, identifier, NULL);
        }
        if (!g_hash_table_add(seen, tf_name_make_key(student->name, TF_ACCENTS_KEPT)))
            return tf_refuse(error, _("Line %u: “%s” is there twice. Add a student number to the name."),
                             line, tf_text_excerpt(student->name).text);
    }
    return true;
}

static void read_students(const Reader *self, GString *notes)
{
    enum { LONGEST_LIST = 200 };
    g_autoptr(GString) others = g_string_new("");
    for (guint i = 0; i < self->table->rows->len; i++) {
        const TfStudent student = read_student(self, i);
        g_array_append_val(self->roster->students, student);
        if (is_student(self, &student))
            continue;
        const TfCsvRow *row = self->table->rows->pdata[i];
        if (others->len < LONGEST_LIST)
            tf_text_add_item(others, TF_DECIMAL(row->line, 0));
        g_array_set_size(self->roster->students, self->roster->students->len - 1);
    }
    if (notes && others->len > 0)
        tf_text_add_sentence(notes, _("These lines of the roster are no students: %s."), others->str);
    if (notes && !self->has_names)
        tf_text_add_sentence(notes, "%s",
                             _("No column is headed “name”, so students go by their identifiers."));
}

TfRoster *tf_roster_read(const TfClassTable *table, GString *notes, GError **error)
{
    g_autoptr(TfRoster) roster = tf_roster_new();
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(int));
    const Reader self = {table, roster, sources, !table->header || tf_class_table_has_names(table)};
    if (table->header)
        choose_columns(&self);
    else if (!guess_columns(&self, error))
        return NULL;
    read_students(&self, notes);
    return (roster->students->len > 0 || tf_refuse(error, _("The roster has no names."))) &&
                   tell_apart(&self, error)
               ? g_steal_pointer(&roster)
               : NULL;
}

TfRoster *tf_roster_load(const char *path, GString *notes, GError **error)
{
    g_autoptr(TfClassTable) table = tf_class_table_load(path, error);
    TfRoster *roster = table ? tf_roster_read(table, notes, error) : NULL;
    if (table && !roster)
        tf_class_table_prefix_error(path, error);
    return roster;
}
