#include "space/grid/read/block.h"

/* Fewer columns than this, in code, are coordinates or directions. */
enum { FEWEST_COLUMNS_IN_CODE = 3 };
/* Between two rows in code there is little besides comments: `.toCharArray(),` or `new int[]`. */
enum { LONGEST_GLUE = 24 };

static bool is_among(char c, const char *set)
{
    for (; *set; set++)
        if (*set == c)
            return true;
    return false;
}

gsize tf_grid_span_count(TfGridSpan span, const char *set)
{
    bool is_member[G_MAXUINT8 + 1] = {false};
    gsize count = 0;
    for (; *set; set++)
        is_member[(guchar)*set] = true;
    for (const char *at = span.start; at < span.end; at++)
        count += is_member[(guchar)*at];
    return count;
}

TfGridSpan tf_grid_span_trim(TfGridSpan span)
{
    while (span.start < span.end && g_ascii_isspace(*span.start))
        span.start++;
    while (span.start < span.end && g_ascii_isspace(span.end[-1]))
        span.end--;
    return span;
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

/* Its closing quote, or NULL if that is not on the same line. */
static const char *find_string_end(const char *quote)
{
    const char *end = quote + 1 + strcspn(quote + 1, *quote == '"' ? "\"\n" : "'\n");
    return *end == *quote ? end : NULL;
}

/* In a list, a bare # is a wall unless a word comes after it. */
static bool begins_comment(const char *at)
{
    return at[0] == '#' ? at[1] == ' ' && g_ascii_isalpha(at[2]) && g_ascii_isalpha(at[3])
                        : at[0] == '/' && at[1] == '/';
}

bool tf_grid_span_take_item(TfGridSpan *rest, TfGridSpan *item)
{
    const char *at = rest->start;
    while (at < rest->end && (g_ascii_isspace(*at) || *at == ',' || begins_comment(at)))
        at += begins_comment(at) ? strcspn(at, "\n") : 1;
    if (at >= rest->end)
        return false;
    *item = (TfGridSpan){at, at, rest->line};
    const char *closing = is_quote(*at) ? find_string_end(at) : NULL;
    if (closing && closing < rest->end)
        item->end = closing + 1;
    else
        while (item->end < rest->end && !g_ascii_isspace(*item->end) && *item->end != ',')
            item->end++;
    rest->start = item->end;
    return true;
}

/* The letters that may stand side by side in a row. Two others in one run of letters make a word. */
static bool is_cell_letter(gunichar c)
{
    return c < 128 ? is_among((char)c, "ABEFGHOSWXgosx") : g_utf8_strchr("起终墙口", -1, c) != NULL;
}

static bool is_prose(TfGridSpan span)
{
    enum { REPLACEMENT = 0xfffd };
    gsize n_letters = 0;
    gsize n_visible = 0;
    gunichar other_letter = 0;
    bool has_word = false;
    for (const char *at = span.start; at < span.end; at = g_utf8_next_char(at)) {
        const gunichar c = *at & 0x80 ? g_utf8_get_char(at) : (gunichar)*at;
        const bool is_letter = c < 128 ? g_ascii_isalpha(c) : g_unichar_isalpha(c) || c == REPLACEMENT;
        n_visible += !g_ascii_isspace(*at);
        n_letters += is_letter;
        if (!is_letter) {
            other_letter = 0;
        } else if (!is_cell_letter(c)) {
            has_word |= other_letter && other_letter != c;
            other_letter = c;
        }
    }
    const TfGridSpan trimmed = tf_grid_span_trim(span);
    const bool is_fenced =
        n_visible > 0 && !g_ascii_isalpha(*trimmed.start) && *trimmed.start == trimmed.end[-1];
    return tf_grid_span_count(span, "()[]{}\\") > 0 ||
           (n_letters > 0 && tf_grid_span_count(span, ":=") > 0 && !is_fenced) ||
           (has_word && n_letters * (is_fenced ? 2 : 3) >= n_visible);
}

typedef struct {
    TfBlock best, current;
    gsize best_size;
    gsize rival_width; /* of the widest other block of several rows; endless for a large one */
    guint rival_line;
} Finder;

static guint count_short_items(TfGridSpan list)
{
    enum { LONGEST_CELL = sizeof "False" - 1 };
    guint count = 0;
    for (TfGridSpan item; tf_grid_span_take_item(&list, &item); count++)
        if (tf_grid_span_length(item) > LONGEST_CELL + 1)
            return 0;
    return count;
}

/* Roughly how many cells a row has; 0 if it is no row. */
static gsize measure_row(TfBlockForm form, TfGridSpan row)
{
    if (form == TF_BLOCK_LINES)
        return tf_grid_span_length(row);
    if (form == TF_BLOCK_STRINGS && is_prose(row))
        return 0;
    const gsize width = form == TF_BLOCK_LISTS ? count_short_items(row) : tf_grid_span_length(row);
    return width >= FEWEST_COLUMNS_IN_CODE ? width : 0;
}

static void note_rival(Finder *self, const TfBlock *block, gsize size)
{
    enum { LARGE_SIDE = 3 };
    const guint n_rows = block->rows->len;
    if (n_rows < 2)
        return;
    const gsize width = MIN(n_rows, size / n_rows) >= LARGE_SIDE ? G_MAXSIZE : size / n_rows;
    if (width > self->rival_width) {
        self->rival_width = width;
        self->rival_line = tf_block_get_row(block, 0)->line;
    }
}

static void end_block(Finder *self)
{
    const guint n_rows = self->current.rows->len;
    const bool has_enough = n_rows >= (self->current.form == TF_BLOCK_LINES ? 1 : 2);
    const gsize size =
        has_enough ? n_rows * measure_row(self->current.form, *tf_block_get_row(&self->current, n_rows / 2))
                   : 0;
    /* A single line, such as a rule under a title, wins only if there is nothing else. */
    const bool is_single = n_rows == 1;
    const bool is_better = is_single == (self->best.rows->len <= 1) ? size > self->best_size : !is_single;
    if (size > 0 && is_better) {
        const TfBlock beaten = self->best;
        note_rival(self, &beaten, self->best_size);
        self->best = self->current;
        self->best_size = size;
        self->current.rows = beaten.rows;
    } else if (size > 0) {
        note_rival(self, &self->current, size);
    }
    g_array_set_size(self->current.rows, 0);
}

static void add_row(Finder *self, TfBlockForm form, TfGridSpan row)
{
    if (form != self->current.form)
        end_block(self);
    self->current.form = form;
    if (self->current.rows->len < TF_BLOCK_MAX_ROWS)
        g_array_append_val(self->current.rows, row);
}

static bool is_triple_quote(const char *at)
{
    return is_quote(at[0]) && at[1] == at[0] && at[2] == at[0];
}

/* Whether the arguments of a call hold a variable or a calculation, as those of max(a, b, c + 1) do. */
static bool has_expression(TfGridSpan arguments)
{
    for (TfGridSpan item; tf_grid_span_take_item(&arguments, &item);) {
        const bool is_constant = g_str_has_prefix(item.start, "true") ||
                                 g_str_has_prefix(item.start, "false") || g_str_has_prefix(item.start, "inf");
        if (g_ascii_islower(*item.start) && !is_constant)
            return true;
    }
    return false;
}

/* The closing bracket of a list of cells; NULL if this one holds lists, or strings that are whole rows. */
static const char *find_list_end(const char *opening)
{
    for (const char *at = opening + 1; *at && !is_among(*at, "([{"); at++) {
        const char *closing = is_quote(*at) ? find_string_end(at) : NULL;
        if (closing) {
            at = closing;
        } else if (is_among(*at, ")]}")) {
            TfGridSpan rest = {opening + 1, at};
            TfGridSpan first;
            TfGridSpan second;
            const bool is_list = !(*opening == '(' && has_expression(rest)) &&
                                 tf_grid_span_take_item(&rest, &first) &&
                                 tf_grid_span_take_item(&rest, &second);
            return is_list && !(is_quote(*first.start) &&
                                g_utf8_strlen(first.start, first.end - first.start) > 4)
                       ? at
                       : NULL;
        }
    }
    return NULL;
}

/* Adds the pieces of `span` between semicolons and line ends, as in MATLAB or a flat array. */
static void add_flat_list(Finder *self, TfGridSpan span)
{
    TfGridSpan row = {span.start, span.start, span.line};
    for (; row.end <= span.end; row.end++) {
        if (row.end < span.end && *row.end != ';' && *row.end != '\n')
            continue;
        TfGridSpan rest = row;
        TfGridSpan item;
        if (tf_grid_span_take_item(&rest, &item))
            add_row(self, TF_BLOCK_LISTS, row);
        row.start = row.end + 1;
        row.line += *row.end == '\n';
    }
    end_block(self);
}

/* Adds the pieces of `span` between line ends that are written as \n. */
static void add_string(Finder *self, TfGridSpan span)
{
    while (span.start < span.end) {
        const char *escape = g_strstr_len(span.start, span.end - span.start, "\\n");
        add_row(self, TF_BLOCK_STRINGS, (TfGridSpan){span.start, escape ? escape : span.end, span.line});
        span.start = escape ? escape + 2 : span.end;
    }
}

static void find_in_code(Finder *self, const char *text)
{
    guint line = 1;
    guint glue = 0;
    char previous = '=';
    for (const char *at = text; *at; at++) {
        const char *end = NULL;
        line += *at == '\n';
        if (g_ascii_isspace(*at))
            continue;
        if (*at == '#' || *at == '%' || (at[0] == '/' && at[1] == '/')) {
            at += strcspn(at, "\n") - 1;
            continue;
        }
        if (is_triple_quote(at) || (at[0] == '[' && at[1] == ']')) {
            at += is_quote(*at) ? 2 : 1;
        } else if (is_quote(*at) && (end = find_string_end(at))) {
            add_string(self, (TfGridSpan){at + 1, end, line});
        } else if (is_among(*at, "([{") && (end = find_list_end(at))) {
            const TfGridSpan list = {at + 1, end, line};
            const gsize n_line_ends = tf_grid_span_count(list, "\n");
            if (is_among(previous, "=(") && (n_line_ends > 0 || tf_grid_span_count(list, ";") > 0))
                add_flat_list(self, list);
            else
                add_row(self, TF_BLOCK_LISTS, list);
            line += (guint)n_line_ends;
        } else if (is_among(*at, "=:[]{}") || ++glue > LONGEST_GLUE) {
            end_block(self);
        }
        if (end) {
            at = end;
            glue = 0;
        }
        previous = *at;
    }
    end_block(self);
}

/* The quotes round a string of many lines end a line too. */
static TfGridSpan take_line(const char **at, guint *number)
{
    TfGridSpan line = {*at, *at + strcspn(*at, "\n`\"'"), *number};
    while (is_quote(*line.end) && !is_triple_quote(line.end))
        line.end += 1 + strcspn(line.end + 1, "\n`\"'");
    *number += *line.end == '\n';
    *at = line.end + (is_triple_quote(line.end) ? 3 : *line.end != '\0');
    return line;
}

/* A row of a spreadsheet may be nothing but tabs. */
static bool is_empty(TfGridSpan line)
{
    return tf_grid_span_length(tf_grid_span_trim(line)) == 0 &&
           (line.start == line.end || tf_grid_span_count(line, "\t") < 2);
}

static bool is_followed_by_row(const char *at)
{
    guint number = 0;
    const TfGridSpan next = take_line(&at, &number);
    return !is_empty(next) && !is_prose(next);
}

static void find_in_lines(Finder *self, const char *text)
{
    guint number = 1;
    guint n_in_paragraph = 0;
    bool follows_gap = false;
    gsize previous_length = 0;
    for (const char *at = text; *at;) {
        const TfGridSpan line = take_line(&at, &number);
        if (is_empty(line)) {
            follows_gap = true;
            continue;
        }
        if (is_prose(line)) {
            end_block(self);
            continue;
        }
        /* Pasting may put an empty line after each row. Two runs of rows are two grids, though. */
        const gsize n_separators = tf_grid_span_count(line, ",;");
        const gsize length =
            n_separators ? n_separators : (gsize)g_utf8_strlen(line.start, line.end - line.start);
        if (follows_gap && (length != previous_length || (n_in_paragraph > 1 && is_followed_by_row(at))))
            end_block(self);
        n_in_paragraph = follows_gap ? 1 : n_in_paragraph + 1;
        follows_gap = false;
        previous_length = length;
        add_row(self, TF_BLOCK_LINES, line);
    }
    end_block(self);
}

TfBlock tf_block_find(const char *text)
{
    Finder self = {{.rows = g_array_new(FALSE, FALSE, sizeof(TfGridSpan))},
                   {.rows = g_array_new(FALSE, FALSE, sizeof(TfGridSpan))}};
    find_in_code(&self, text);
    if (self.best_size == 0)
        find_in_lines(&self, text);
    tf_block_clear(&self.current);
    if (self.rival_line && self.rival_width >= self.best_size / self.best.rows->len / 2)
        self.best.rival_line = self.rival_line;
    return self.best;
}

void tf_block_clear(TfBlock *self)
{
    g_clear_pointer(&self->rows, g_array_unref);
}
