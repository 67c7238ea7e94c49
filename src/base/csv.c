#include "base/csv.h"

#include "base/file.h"
#include "base/text.h"

#define SEPARATORS ",;\t"

/* A title may stand above the header. */
enum { MAX_TITLE_ROWS = 10 };

typedef struct {
    const char *next;
    char separator;
    guint line;
    guint unclosed_line; /* of a quote that never ends, or 0 */
} Scanner;

static bool skip(Scanner *self, const char *text)
{
    const bool is_there = strncmp(self->next, text, strlen(text)) == 0;
    self->next += is_there ? strlen(text) : 0;
    return is_there;
}

static bool skip_line_end(Scanner *self)
{
    const bool is_there = skip(self, "\r\n") || skip(self, "\n") || skip(self, "\r");
    self->line += is_there;
    return is_there;
}

/* After the opening quote. */
static void scan_quoted(Scanner *self, GString *cell)
{
    const guint first_line = self->line;
    while (*self->next) {
        if (skip(self, "\"\""))
            g_string_append_c(cell, '"');
        else if (skip(self, "\""))
            return;
        else if (skip_line_end(self))
            g_string_append_c(cell, '\n');
        else
            g_string_append_c(cell, *self->next++);
    }
    self->unclosed_line = first_line;
}

/* Returns whether the row goes on. */
static bool scan_cell(Scanner *self, GString *cell)
{
    g_string_truncate(cell, 0);
    self->next += strspn(self->next, " ");
    if (skip(self, "\""))
        scan_quoted(self, cell);
    const gsize length = strcspn(self->next, (const char[]){self->separator, '\r', '\n', '\0'});
    g_string_append_len(cell, self->next, (gssize)length);
    self->next += length;
    return !skip_line_end(self) && skip(self, (const char[]){self->separator, '\0'});
}

/* Counts each of SEPARATORS in the next row, but not within a quoted cell, whichever of them it follows. */
static void count_separators(Scanner *self, guint *counts)
{
    g_autoptr(GString) cell = g_string_new("");
    for (;;) {
        self->next += strspn(self->next, " ");
        if (skip(self, "\""))
            scan_quoted(self, cell);
        self->next += strcspn(self->next, SEPARATORS "\r\n");
        if (!*self->next || skip_line_end(self))
            return;
        counts[strchr(SEPARATORS, *self->next++) - SEPARATORS]++;
    }
}

/* The header decides. It is the first row that is divided as the next divided row is too, which passes over
 * a title with a comma in it; or else the first that is divided at all. On a tie, commas are part of the
 * text. */
static char find_separator(const char *text)
{
    enum { N_SEPARATORS = sizeof SEPARATORS - 1 };
    Scanner scanner = {text};
    guint above[N_SEPARATORS] = {0};
    char first = '\0';
    for (guint row = 0; *scanner.next && row <= MAX_TITLE_ROWS + 1; row++) {
        guint counts[N_SEPARATORS] = {0};
        count_separators(&scanner, counts);
        int own = -1;
        int shared = -1;
        for (int i = 0; i < N_SEPARATORS; i++) {
            if (counts[i] > 0 && (own < 0 || counts[i] >= counts[own]))
                own = i;
            if (counts[i] > 0 && above[i] > 0 && (shared < 0 || above[i] >= above[shared]))
                shared = i;
        }
        if (shared >= 0)
            return SEPARATORS[shared];
        if (own < 0)
            continue;
        memcpy(above, counts, sizeof above);
        if (!first)
            first = SEPARATORS[own];
    }
    return first ? first : SEPARATORS[0];
}

static bool is_space(const char *at)
{
    const gunichar c = g_utf8_get_char(at);
    return g_unichar_isspace(c) || g_unichar_type(c) == G_UNICODE_FORMAT;
}

static char *trim(const GString *cell)
{
    const char *first = cell->str;
    const char *end = cell->str + cell->len;
    while (first < end && is_space(first))
        first = g_utf8_next_char(first);
    while (first < end && is_space(g_utf8_prev_char(end)))
        end = g_utf8_prev_char(end);
    if (end - first > 1 && first[0] == '\'' && strchr("=+-@", first[1]))
        first++;
    return g_strndup(first, end - first);
}

static void free_row(gpointer data)
{
    g_autofree TfCsvRow *row = data;
    g_strfreev(row->cells);
}

static void scan_row(Scanner *self, GPtrArray *rows)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) cell = g_string_new("");
    TfCsvRow row = {self->line};
    for (bool goes_on = true; goes_on;) {
        goes_on = scan_cell(self, cell);
        char *text = trim(cell);
        g_ptr_array_add(cells, text);
        if (*text)
            row.n_cells = cells->len;
    }
    if (row.n_cells == 0 || g_str_has_prefix(cells->pdata[0], "```"))
        return;
    g_ptr_array_set_size(cells, (int)row.n_cells);
    g_ptr_array_add(cells, NULL);
    row.cells = (GStrv)g_ptr_array_steal(cells, NULL);
    g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
}

static bool check_encoding(const char *bytes, gsize length, GError **error)
{
    const char *end = NULL;
    if (g_utf8_validate_len(bytes, length, &end))
        return true;
    guint line = 1;
    for (; bytes < end; bytes++)
        line += *bytes == '\n';
    return tf_refuse(
        error, _("Line %u is not UTF-8 text. In the spreadsheet, save the table as “CSV UTF-8”."), line);
}

GPtrArray *tf_csv_read(const char *bytes, gsize length, GError **error)
{
    if (!check_encoding(bytes, length, error))
        return NULL;
    g_autofree char *text = g_strndup(bytes, length);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(free_row);
    Scanner scanner = {text, .line = 1};
    skip(&scanner, TF_BYTE_ORDER_MARK);
    scanner.separator = find_separator(scanner.next);
    while (*scanner.next)
        scan_row(&scanner, rows);
    if (!scanner.unclosed_line)
        return g_steal_pointer(&rows);
    tf_refuse(error, _("The quotation mark on line %u is never closed."), scanner.unclosed_line);
    return NULL;
}

const char *tf_csv_get_cell(const TfCsvRow *row, int column)
{
    return column >= 0 && (guint)column < row->n_cells ? row->cells[column] : "";
}

int tf_csv_find_column(const TfCsvRow *header, const char *const *names)
{
    for (; *names; names++) {
        for (guint column = 0; column < header->n_cells; column++) {
            g_autofree char *name = tf_text_to_name(header->cells[column]);
            if (g_str_equal(name, *names))
                return (int)column;
        }
    }
    return -1;
}
