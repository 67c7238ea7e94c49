#include "check/class/class-table.h"

#include "base/file.h"
#include "base/text.h"
#include "check/class/names.h"

enum { MAX_TEXT = 16 << 20, MAX_ROWS = 20000, MAX_TITLE_ROWS = 20, LONGEST_HEADING = 100 };

/* Headings, in lower case and run together. Of two columns of names, the one with the earlier pattern counts.
 */
static const struct {
    TfColumnRole role;
    const char *pattern;
} HEADINGS[] = {
    {TF_COLUMN_NAME, "names?"},
    {TF_COLUMN_NAME,
     "(students?|full|display|sortable|participant|pupil)+names?|nameof(the)?student|"
     "(last|sur)(name)?first(name)?|first(name)?(and)?(last|sur)name|(学生|学员)?姓名(name)?|全名"},
    {TF_COLUMN_NAME, "students?|pupil|nom|nombre|nome|naam|名字|学生"},
    {TF_COLUMN_GIVEN_NAME, "(student)?(first|given|fore)names?|first|vorname|prenom|voornaam|名"},
    {TF_COLUMN_SURNAME,
     "(student)?(last|sur|family)names?|last|nachname|familienname|nomdefamille|apellidos?|"
     "cognome|achternaam|姓氏?"},
    {TF_COLUMN_IDENTIFIER, "(sis|student|user|login|net|orgdefined|university|campus|school|canvas|"
                           "integration|[sup])*id(entifier)?|"
                           "(id|student|registration|reg|roll|matric|matriculation|matrikel|candidate|exam)+("
                           "no|nr|num|number|nummer|"
                           "code)|(user|login)(name)?|(student)?e?mail(address|adresse)?|"
                           "(学生)?学工?号|学生编号|考号|用户名|[账帐]号|(电子)?邮[箱件](地址)?"},
    {TF_COLUMN_SECTION, "sections?|班级"},
};

/* The index in HEADINGS, or -1. A remark in brackets plays no part. */
static int find_heading(const char *cell)
{
    static GRegex *patterns[G_N_ELEMENTS(HEADINGS)];
    if (strlen(cell) > LONGEST_HEADING)
        return -1;
    g_autofree char *plain = tf_text_normalize(cell, -1);
    plain[strcspn(plain, "([")] = '\0';
    g_autofree char *heading = tf_name_run_together(plain, TF_ACCENTS_DROPPED);
    for (guint i = 0; i < G_N_ELEMENTS(HEADINGS); i++) {
        if (g_once_init_enter(&patterns[i])) {
            g_autofree char *whole = g_strdup_printf("^(%s)$", HEADINGS[i].pattern);
            g_once_init_leave(&patterns[i], g_regex_new(whole, 0, 0, NULL));
        }
        if (g_regex_match(patterns[i], heading, 0, NULL))
            return (int)i;
    }
    return -1;
}

static void take_headings(TfClassTable *self, TfCsvRow *row)
{
    int best_name = G_MAXINT;
    self->header = row;
    self->name = self->given_name = self->surname = -1;
    g_array_set_size(self->roles, 0);
    for (int column = 0; row && column < (int)row->n_cells; column++) {
        const int heading = find_heading(row->cells[column]);
        const TfColumnRole role = heading >= 0 ? HEADINGS[heading].role : TF_COLUMN_OTHER;
        g_array_append_val(self->roles, role);
        if (role == TF_COLUMN_NAME && heading < best_name) {
            self->name = column;
            best_name = heading;
        }
        if (role == TF_COLUMN_GIVEN_NAME && self->given_name < 0)
            self->given_name = column;
        if (role == TF_COLUMN_SURNAME && self->surname < 0)
            self->surname = column;
    }
}

/* Headings for names count for more than those for identifiers. */
static guint rate_headings(const TfClassTable *self)
{
    bool has_identifier = false;
    for (guint column = 0; column < self->roles->len; column++)
        has_identifier |= tf_class_table_get_role(self, column) == TF_COLUMN_IDENTIFIER;
    return (tf_class_table_has_names(self) ? 2 : 0) + (has_identifier ? 1 : 0);
}

/* A registry's list has the course and the term above its headings. */
static void find_header(TfClassTable *self)
{
    guint best_rating = 0;
    guint first_row = 0;
    for (guint i = 0; i < MIN(self->all_rows->len, MAX_TITLE_ROWS + 1); i++) {
        take_headings(self, self->all_rows->pdata[i]);
        /* In a list without headings, First and Last may be people's names. */
        const bool is_half_a_name = self->name < 0 && (self->given_name < 0) != (self->surname < 0);
        if (rate_headings(self) > best_rating && (i == 0 || !is_half_a_name || rate_headings(self) > 2)) {
            best_rating = rate_headings(self);
            first_row = i + 1;
        }
    }
    take_headings(self, first_row > 0 ? self->all_rows->pdata[first_row - 1] : NULL);
    for (guint number = self->roles->len; self->header && number > 0; number--)
        g_hash_table_insert(self->columns, tf_text_to_name(self->header->cells[number - 1]),
                            GUINT_TO_POINTER(number));
    for (guint i = first_row; i < self->all_rows->len; i++)
        g_ptr_array_add(self->rows, self->all_rows->pdata[i]);
}

static bool names_include(const TfClassTable *self, int part)
{
    for (guint i = 0; i < self->rows->len; i++) {
        g_autofree char *name =
            tf_name_fold(tf_csv_get_cell(self->rows->pdata[i], self->name), TF_ACCENTS_KEPT);
        g_autofree char *piece = tf_name_fold(tf_csv_get_cell(self->rows->pdata[i], part), TF_ACCENTS_KEPT);
        if (*name && !strstr(name, piece))
            return false;
    }
    return true;
}

/* Beside "Surname" alone, "Name" may be the given name; beside "First name" alone, the surname. */
static void settle_name_columns(TfClassTable *self)
{
    if (self->name < 0)
        return;
    if (self->given_name < 0 && self->surname >= 0 && !names_include(self, self->surname)) {
        self->given_name = self->name;
        self->name = -1;
    } else if (self->surname < 0 && self->given_name >= 0 && !names_include(self, self->given_name)) {
        self->surname = self->name;
        self->name = -1;
    }
}

TfClassTable *tf_class_table_read(const char *bytes, gsize length, GError **error)
{
    g_autoptr(GPtrArray) rows = tf_csv_read(bytes, length, error);
    if (!rows || (rows->len == 0 && !tf_refuse(error, _("The table is empty."))) ||
        (rows->len > MAX_ROWS &&
         !tf_refuse(error, _("The input is longer than the limit of %s lines."), TF_COUNT(MAX_ROWS))))
        return NULL;
    TfClassTable *self = g_new(TfClassTable, 1);
    *self = (TfClassTable){.rows = g_ptr_array_new(),
                           .columns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                           .roles = g_array_new(FALSE, FALSE, sizeof(TfColumnRole)),
                           .all_rows = g_steal_pointer(&rows)};
    find_header(self);
    settle_name_columns(self);
    return self;
}

TfClassTable *tf_class_table_load(const char *path, GError **error)
{
    g_autoptr(GString) text = tf_file_read(path, MAX_TEXT, error);
    TfClassTable *self = text ? tf_class_table_read(text->str, text->len, error) : NULL;
    if (text && !self)
        tf_class_table_prefix_error(path, error);
    return self;
}

void tf_class_table_free(TfClassTable *self)
{
    g_ptr_array_unref(self->rows);
    g_hash_table_unref(self->columns);
    g_array_unref(self->roles);
    g_ptr_array_unref(self->all_rows);
    g_free(self);
}

void tf_class_table_prefix_error(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_prefix_error(error, "%s: ", name);
}

TfColumnRole tf_class_table_get_role(const TfClassTable *self, guint column)
{
    return column < self->roles->len ? g_array_index(self->roles, TfColumnRole, column) : TF_COLUMN_OTHER;
}

bool tf_class_table_has_names(const TfClassTable *self)
{
    return self->name >= 0 || self->given_name >= 0 || self->surname >= 0;
}

static bool is_chinese(const char *text)
{
    return g_unichar_get_script(g_utf8_get_char(text)) == G_UNICODE_SCRIPT_HAN;
}

char *tf_class_table_get_name(const TfClassTable *self, const TfCsvRow *row)
{
    const char *given = tf_csv_get_cell(row, self->given_name);
    const char *surname = tf_csv_get_cell(row, self->surname);
    g_autofree char *name = self->name >= 0 ? g_strdup(tf_csv_get_cell(row, self->name))
                            : is_chinese(given) && is_chinese(surname) ? g_strconcat(surname, given, NULL)
                                                                       : g_strjoin(" ", given, surname, NULL);
    return g_strstrip(tf_text_make_one_line(name));
}

int tf_class_table_find(const TfClassTable *self, const char *heading)
{
    g_autofree char *name = tf_text_to_name(heading);
    return GPOINTER_TO_INT(g_hash_table_lookup(self->columns, name)) - 1;
}
