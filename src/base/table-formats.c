/* How a table is written. In every format, a cell's text stays text. */
#include "base/file.h"
#include "base/table.h"
#include "base/text.h"

#include <json-glib/json-glib.h>

/* Wider cells stick out instead of pushing their whole column aside. */
enum { MAX_PADDED_WIDTH = 120 };
/* In LaTeX, wider cells are wrapped, a taller row goes on in the next, and a longer table is cut into parts
 * that fit a page. */
enum {
    LATEX_CELL_WIDTH = 24,
    LATEX_ROW_LINES = 12,
    LATEX_UNWRAPPED_LINES = 2,
    LATEX_LINES = 36,
    LATEX_PAGE_WIDTH = 70
};

/* Without graphicx, a wide table gets the smallest type, and \resizebox only swallows its two sizes. No
 * definition may have a #, which would fail in the body of a macro, such as a beamer frame. */
#define LATEX_BEGIN "\\begin{center}\\small\\setlength{\\tabcolsep}{4pt}"
#define LATEX_IF_WIDE "\\ifdefined\\resizebox\\else\\tiny\\setlength{\\tabcolsep}{2pt}\\fi"
#define LATEX_TABULAR                                                                                        \
    "\\providecommand{\\resizebox}[2]{}\n"                                                                   \
    "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n\\begin{tabular}{"
#define LATEX_END "\\hline\n\\end{tabular}}\n\\end{center}\n"

static bool is_number(const TfTable *self, guint column)
{
    return tf_table_get_column(self, column)->is_number;
}

static const char *text_at(const TfTable *self, guint row, guint column)
{
    const char *cell = tf_table_get_cell(self, row, column);
    return cell ? cell : "";
}

static guint measure_cell(const TfTable *self, guint row, guint column)
{
    g_autofree char *cell = tf_table_show_cell(self, row, column);
    return tf_text_width(cell);
}

static guint measure_column(const TfTable *self, guint column)
{
    guint width = 0;
    for (guint row = 0; row <= tf_table_count_rows(self); row++) {
        const guint cell_width = measure_cell(self, row, column);
        width = MAX(width, cell_width);
    }
    return width;
}

static bool could_run_as_formula(const char *cell)
{
    return *cell && strchr("=+-@\t\r", *cell);
}

static void append_quoted(GString *out, const char *cell)
{
    g_autoptr(GString) quoted = g_string_new(cell);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(out, "\"%s%s\"", could_run_as_formula(cell) ? "'" : "", quoted->str);
}

static void write_csv_row(const TfTable *self, guint row, GString *out)
{
    for (guint column = 0; column < self->columns->len; column++) {
        const char *cell = row == 0 ? tf_table_get_column(self, column)->name : text_at(self, row, column);
        const bool is_word =
            g_ascii_isalpha(*cell) && cell[strspn(cell, G_CSET_a_2_z G_CSET_A_2_Z "_:-")] == '\0';
        if (!*cell || is_word || (is_number(self, column) && !strchr(cell, ',')))
            g_string_append(out, cell);
        else
            append_quoted(out, cell);
        g_string_append_c(out, column + 1 < self->columns->len ? ',' : '\n');
    }
}

static void write_tsv_row(const TfTable *self, guint row, GString *out)
{
    for (guint column = 0; column < self->columns->len; column++) {
        g_autofree char *cell = tf_text_make_one_line(text_at(self, row, column));
        if (*cell == '"')
            append_quoted(out, cell);
        else
            g_string_append_printf(out, "%s%s", could_run_as_formula(g_strchug(cell)) ? "'" : "", cell);
        g_string_append_c(out, column + 1 < self->columns->len ? '\t' : '\n');
    }
}

/* As RFC 8259 has it. It is written here because a path may hold a million names. */
static void append_json_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\u%04x", *text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

void tf_table_add_list_column(TfTable *self, TfTableColumn column, TfFormat format, const char *separator,
                              const char *const *items)
{
    g_autoptr(GString) text = g_string_new("");
    column.is_number = format == TF_FORMAT_JSON; /* whose numbers are written as they stand */
    for (const char *const *item = items; item && *item; item++) {
        g_string_append(text, item == items ? "" : column.is_number ? "," : separator);
        if (column.is_number)
            append_json_string(text, *item);
        else
            g_string_append(text, *item);
    }
    if (column.is_number)
        g_string_append_c(g_string_prepend_c(text, '['), ']');
    tf_table_add_column(self, column, items ? text->str : NULL);
}

static void write_json_row(const TfTable *self, guint row, GString *out)
{
    if (row == 0)
        return;
    g_autoptr(JsonNode) text = json_node_new(JSON_NODE_VALUE);
    char separator = '{';
    for (guint column = 0; column < self->columns->len; column++) {
        const char *cell = tf_table_get_cell(self, row, column);
        if (!cell)
            continue;
        json_node_set_string(text, cell);
        /* JSON has no number for infinity, so that stays a string. */
        const bool is_bare = is_number(self, column) && !g_str_equal(cell, "inf");
        g_autofree char *value = is_bare ? g_strdup(*cell ? cell : "null") : json_to_string(text, FALSE);
        g_string_append_printf(out, "%c\"%s\":%s", separator, tf_table_get_column(self, column)->name, value);
        separator = ',';
    }
    g_string_append(out, "}\n");
}

static void write_markdown_row(const TfTable *self, guint row, GString *out)
{
    for (guint column = 0; column < self->columns->len; column++) {
        g_autofree char *cell = tf_table_show_cell(self, row, column);
        g_string_append(out, "| ");
        for (const char *c = cell; *c; c++) {
            if (strchr("\\`*_[]<>|&~", *c))
                g_string_append_c(out, '\\');
            g_string_append_c(out, *c);
        }
        g_string_append_c(out, ' ');
    }
    g_string_append(out, "|\n");
    if (row > 0)
        return;
    for (guint column = 0; column < self->columns->len; column++)
        g_string_append(out, is_number(self, column) ? "|--:" : "|---");
    g_string_append(out, "|\n");
}

/* A spreadsheet reads these cells, so numbers have no separators. The attributes of text tell
 * LibreOffice and Excel that it is neither a formula nor a date. */
static void write_html_row(const TfTable *self, guint row, GString *out)
{
    if (row == 0)
        g_string_append(out, "<!DOCTYPE html>\n<html><head><meta http-equiv=\"Content-Type\" "
                             "content=\"text/html; charset=utf-8\"><title>Tilefront</title></head><body>\n"
                             "<table border=\"1\" cellspacing=\"0\" cellpadding=\"4\">\n");
    g_string_append(out, "<tr>");
    for (guint column = 0; column < self->columns->len; column++) {
        g_autofree char *line = tf_text_make_one_line(text_at(self, row, column));
        g_autofree char *cell = g_markup_escape_text(line, -1);
        if (row == 0)
            g_string_append_printf(out, "<th>%s</th>", cell);
        else if (is_number(self, column))
            g_string_append_printf(out, "<td align=\"right\">%s</td>", cell);
        else
            g_string_append_printf(out, "<td sdnum=\"1033;0;@\" style=\"mso-number-format:'\\@'\">%s</td>",
                                   cell);
    }
    g_string_append(out, "</tr>\n");
}

static void append_latex(GString *out, const char *text)
{
    static const char *const commands[128] = {
        ['\\'] = "textbackslash", ['^'] = "textasciicircum", ['~'] = "textasciitilde",
        ['<'] = "textless",       ['>'] = "textgreater",     ['|'] = "textbar"};
    for (const guchar *c = (const guchar *)text; *c; c++) {
        if (*c < G_N_ELEMENTS(commands) && commands[*c])
            g_string_append_printf(out, "\\%s{}", commands[*c]);
        else if (strchr("{}$&#_%", *c))
            g_string_append_printf(out, "\\%c", *c);
        else if (strchr("[*", *c) && c == (const guchar *)text) /* no argument of the \\ before it */
            g_string_append_printf(out, "{%c}", *c);
        else
            g_string_append_c(out, (char)*c);
    }
}

/* Takes the text up to the last space that lets it fit on a line, or all that fits if there is none. */
static char *take_latex_line(const char **text)
{
    const char *start = *text;
    const char *end = start;
    const char *after_space = NULL;
    /* In halves of a digit's width. A capital, as in a long list of moves, takes three. */
    for (guint width = 0; *end && width < 2 * LATEX_CELL_WIDTH; end = g_utf8_next_char(end)) {
        width += g_unichar_iswide(g_utf8_get_char(end)) ? 4 : g_ascii_isupper(*end) ? 3 : 2;
        after_space = *end == ' ' ? end + 1 : after_space;
    }
    *text = *end && after_space ? after_space : end;
    return g_strndup(start, *text - start);
}

/* Writes as much of each cell as one row can hold, and leaves the rest. Returns the row's height in lines,
 * which is 0 if nothing was left. */
static guint write_latex_row(const TfTable *self, const char **cells, GString *out)
{
    const guint n_cells = self->columns->len;
    /* A header that was written before these rows may not wrap them. */
    const guint most_lines = self->is_continued ? LATEX_UNWRAPPED_LINES : LATEX_ROW_LINES;
    guint height = 0;
    for (guint column = 0; column < n_cells; column++) {
        for (guint line = 1; *cells[column] && line <= most_lines; line++) {
            g_autofree char *text = take_latex_line(&cells[column]);
            append_latex(out, text);
            if (*cells[column] && !g_str_has_suffix(text, " "))
                g_string_append(out, "\\allowbreak{}");
            height = MAX(height, line);
        }
        g_string_append(out, column + 1 < n_cells ? " & " : " \\\\\n");
    }
    return height;
}

static GStrv show_row(const TfTable *self, guint row)
{
    GStrv cells = g_new0(char *, self->columns->len + 1);
    for (guint column = 0; column < self->columns->len; column++)
        cells[column] = tf_table_show_cell(self, row, column);
    return cells;
}

static GString *make_latex_header(const TfTable *self)
{
    g_autoptr(GString) columns = g_string_new("");
    guint total = 0;
    for (guint column = 0; column < self->columns->len; column++) {
        const guint width = measure_column(self, column);
        total += MIN(width, LATEX_CELL_WIDTH) + 2;
        if (width > LATEX_CELL_WIDTH)
            g_string_append_printf(columns, "p{%dex}", LATEX_CELL_WIDTH + LATEX_CELL_WIDTH / 4);
        else
            g_string_append_c(columns, is_number(self, column) ? 'r' : 'l');
    }
    GString *header = g_string_new(LATEX_BEGIN);
    g_string_append_printf(header, "%s%s%s}\n\\hline\n", total > LATEX_PAGE_WIDTH ? LATEX_IF_WIDE : "",
                           LATEX_TABULAR, columns->str);
    g_auto(GStrv) labels = show_row(self, 0);
    g_autofree const char **rest = g_memdup2(labels, self->columns->len * sizeof *labels);
    write_latex_row(self, rest, header);
    return g_string_append(header, "\\hline\n");
}

static void write_latex(const TfTable *self, GString *out)
{
    g_autoptr(GString) header = make_latex_header(self);
    if (!self->is_continued)
        g_string_append_printf(out, "%% %s\n%s",
                               _("With \\usepackage{graphicx}, a wide table shrinks to fit."), header->str);
    for (guint row = 1, used = 0; row <= tf_table_count_rows(self); row++) {
        g_auto(GStrv) cells = show_row(self, row);
        g_autofree const char **rest = g_memdup2(cells, self->columns->len * sizeof *cells);
        for (;;) {
            g_autoptr(GString) part = g_string_new("");
            const guint lines = write_latex_row(self, rest, part);
            if (lines == 0)
                break;
            if (used + lines > LATEX_LINES) {
                g_string_append_printf(out, "%s%s", LATEX_END, header->str);
                used = 0;
            }
            used += lines;
            g_string_append(out, part->str);
        }
    }
}

static void write_text(const TfTable *self, GString *out)
{
    g_autofree guint *widths = g_new0(guint, self->columns->len);
    for (guint column = 0; column < self->columns->len; column++)
        widths[column] = measure_column(self, column);
    for (guint row = 0; row <= tf_table_count_rows(self); row++) {
        for (guint column = 0; column < self->columns->len; column++) {
            g_autofree char *cell = tf_table_show_cell(self, row, column);
            const int spare = (int)MIN(widths[column], MAX_PADDED_WIDTH) - (int)tf_text_width(cell);
            const int padding = MAX(spare, 0);
            const int before = is_number(self, column) ? padding : 0;
            g_string_append_printf(out, "%*s%s%*s", before, "", cell, padding - before + 2, "");
        }
        while (out->len > 0 && out->str[out->len - 1] == ' ')
            g_string_truncate(out, out->len - 1);
        g_string_append_c(out, '\n');
    }
}

/* A format is written either as a whole or row by row, from the header on. */
static const struct {
    const char *ending, *footer;
    void (*write_whole)(const TfTable *table, GString *out);
    void (*write_row)(const TfTable *table, guint row, GString *out);
} FORMATS[] = {
    [TF_FORMAT_TEXT] = {".txt", "", write_text, NULL},
    [TF_FORMAT_JSON] = {".jsonl", "", NULL, write_json_row},
    [TF_FORMAT_CSV] = {".csv", "", NULL, write_csv_row},
    [TF_FORMAT_MARKDOWN] = {".md", "", NULL, write_markdown_row},
    [TF_FORMAT_LATEX] = {".tex", LATEX_END, write_latex, NULL},
    [TF_FORMAT_HTML] = {".html", "</table>\n</body></html>\n", NULL, write_html_row},
    [TF_FORMAT_TSV] = {".tsv", "", NULL, write_tsv_row},
};

GString *tf_table_write(const TfTable *self, TfFormat format)
{
    GString *out = g_string_new("");
    if (FORMATS[format].write_whole)
        FORMATS[format].write_whole(self, out);
    else
        for (guint row = self->is_continued ? 1 : 0; row <= tf_table_count_rows(self); row++)
            FORMATS[format].write_row(self, row, out);
    return g_string_append(out, self->is_unfinished ? "" : FORMATS[format].footer);
}

const char *tf_format_get_footer(TfFormat format)
{
    return FORMATS[format].footer;
}

bool tf_format_from_path(const char *path, TfFormat *format, GError **error)
{
    g_autoptr(GString) endings = g_string_new("");
    for (TfFormat candidate = 0; candidate < G_N_ELEMENTS(FORMATS); candidate++) {
        if (tf_file_has_ending(path, FORMATS[candidate].ending)) {
            *format = candidate;
            return true;
        }
        tf_text_add_item(endings, FORMATS[candidate].ending);
    }
    return tf_refuse(error, _("The file’s name must end in one of: %s."), endings->str);
}
