#include "space/grid/read/sheet.h"

/* One too many, and a label. */
enum { MOST_CELLS_KEPT = TF_GRID_MAX_SIDE + 2 };
enum { MOST_STRAY_NUMBERS = 4, MOST_STRAY_LINES = 6 };

typedef enum { BY_CHARACTER, BY_SECOND_CHARACTER, BY_ITEM, BY_SEPARATOR } Cut;

typedef struct {
    Cut cut;
    char separator;
    gsize indent;
    bool has_visible_floor; /* dots or zeros */
    bool has_blank_cells;   /* spaces are cells */
} Layout;

static TfSymbol intern(TfSheet *self, TfGridSpan span)
{
    const gsize length = tf_grid_span_length(span);
    if (length == 0 || (length == 1 && g_ascii_isspace(*span.start)))
        return ' ';
    if (length == 1)
        return (TfSymbol)*span.start;
    GPtrArray *known = self->long_symbols;
    for (guint i = 0; i < known->len; i++)
        if (strncmp(known->pdata[i], span.start, length) == 0 && !((const char *)known->pdata[i])[length])
            return (TfSymbol)(TF_FIRST_LONG_SYMBOL + i);
    /* No grid has so many, so it does not matter that the rest share a number. */
    if (known->len < TF_SYMBOLS - TF_FIRST_LONG_SYMBOL)
        g_ptr_array_add(known, g_strndup(span.start, length));
    return (TfSymbol)(TF_FIRST_LONG_SYMBOL + known->len - 1);
}

static bool is_word(TfGridSpan span, const char *word)
{
    return tf_grid_span_length(span) == strlen(word) &&
           g_ascii_strncasecmp(span.start, word, strlen(word)) == 0;
}

/* A cell may be written 'S', 1.0 or True. */
static TfSymbol read_item(TfSheet *self, TfGridSpan item)
{
    item = tf_grid_span_trim(item);
    if (tf_grid_span_length(item) < 2)
        return intern(self, item);
    if ((*item.start == '"' || *item.start == '\'') && item.end[-1] == *item.start)
        return intern(self, (TfGridSpan){item.start + 1, item.end - 1});
    if (g_ascii_isdigit(item.start[0]) && item.start[1] == '.' &&
        item.start + 2 + strspn(item.start + 2, "0") >= item.end)
        return (TfSymbol)item.start[0];
    if (is_word(item, "true") || is_word(item, "false"))
        return is_word(item, "true") ? '1' : '0';
    return intern(self, item);
}

/* Takes the next cell off the front of `rest`, and returns whether there was one. */
static bool take_cell(TfSheet *self, const Layout *layout, TfGridSpan *rest, TfSymbol *symbol)
{
    static const char emoji_selector[] = "\uFE0F";
    TfGridSpan cell = *rest;
    if (layout->cut == BY_ITEM) {
        if (!tf_grid_span_take_item(rest, &cell))
            return false;
        *symbol = read_item(self, cell);
    } else if (layout->cut == BY_SEPARATOR) {
        if (rest->start > rest->end)
            return false;
        const char *separator = memchr(rest->start, layout->separator, tf_grid_span_length(*rest));
        cell.end = separator ? separator : rest->end;
        rest->start = cell.end + 1;
        *symbol = read_item(self, cell);
    } else {
        if (rest->start >= rest->end)
            return false;
        rest->start = cell.end = g_utf8_next_char(cell.start);
        if (*rest->start == *emoji_selector &&
            strncmp(rest->start, emoji_selector, strlen(emoji_selector)) == 0)
            rest->start += strlen(emoji_selector);
        rest->start += layout->cut == BY_SECOND_CHARACTER && rest->start < rest->end;
        *symbol = intern(self, cell);
    }
    return true;
}

/* A line of a drawn table, or the one under a Markdown table's head. Those of a maze have gaps. */
static bool is_table_rule(TfGridSpan line)
{
    line = tf_grid_span_trim(line);
    const gsize n_spaces = tf_grid_span_count(line, " ");
    return tf_grid_span_count(line, "+-|:=") + n_spaces == tf_grid_span_length(line) &&
           tf_grid_span_count(line, "-:=") > tf_grid_span_count(line, "+|") &&
           (n_spaces == 0 || *line.start == '|');
}

static bool is_table(const TfGridSpan *lines, guint n_lines)
{
    gsize n_bars = 0;
    for (guint i = 0; i < n_lines; i++) {
        if (is_table_rule(lines[i]))
            continue;
        const gsize own = tf_grid_span_count(lines[i], "|");
        if (own < 3 || (n_bars > 0 && own != n_bars))
            return false;
        n_bars = own;
    }
    return n_bars > 0;
}

/* Whether spaces part items that are each one character or a short number. */
static bool is_loose(TfGridSpan line)
{
    guint count = 0;
    for (TfGridSpan rest = line, item; tf_grid_span_take_item(&rest, &item); count++) {
        const gsize length = tf_grid_span_length(item);
        const bool is_single = g_utf8_next_char(item.start) == item.end;
        if (!is_single && (length > 3 || tf_grid_span_count(item, "-.0123456789") < length ||
                           !g_ascii_isdigit(item.start[*item.start == '-'])))
            return false;
    }
    return count > 1;
}

static bool is_every_second_a_space(TfGridSpan line, gsize indent)
{
    bool is_second = false;
    for (const char *at = line.start + indent; at < line.end;
         at = g_utf8_next_char(at), is_second = !is_second)
        if (is_second && *at != ' ')
            return false;
    return true;
}

static Layout find_layout(TfBlockForm form, const TfGridSpan *lines, guint n_lines)
{
    Layout layout = {BY_ITEM, .indent = form == TF_BLOCK_LINES ? G_MAXSIZE : 0};
    if (form == TF_BLOCK_LISTS)
        return layout;
    guint n_loose = 0;
    bool has_gaps = false;
    bool has_solid_line = false;
    bool has_floor = false;
    for (guint i = 0; i < n_lines; i++) {
        const TfGridSpan trimmed = tf_grid_span_trim(lines[i]);
        for (const char *separator = "\t,;"; *separator && !layout.separator; separator++)
            if (memchr(trimmed.start, *separator, tf_grid_span_length(trimmed)))
                layout.separator = *separator;
        if (trimmed.start < trimmed.end)
            layout.indent = MIN(layout.indent, (gsize)(trimmed.start - lines[i].start));
        layout.has_visible_floor = layout.has_visible_floor || tf_grid_span_count(trimmed, ".0") > 0;
        has_floor = has_floor || tf_grid_span_count(trimmed, ".0_-oO23456789") > 0;
        const bool has_gap = memchr(trimmed.start, ' ', tf_grid_span_length(trimmed)) != NULL;
        has_gaps |= has_gap;
        has_solid_line |= !has_gap && trimmed.start < trimmed.end;
        n_loose += is_loose(trimmed);
    }
    if (!layout.separator && is_table(lines, n_lines))
        layout.separator = '|';
    if (layout.separator)
        return (Layout){BY_SEPARATOR, layout.separator, 0, layout.has_visible_floor};
    if (has_floor && !has_solid_line && n_loose * 4 > n_lines * 3)
        return layout;

    bool is_spaced = has_gaps;
    for (guint i = 0; i < n_lines && is_spaced; i++)
        is_spaced = tf_grid_span_length(lines[i]) <= layout.indent ||
                    is_every_second_a_space(lines[i], layout.indent);
    layout.cut = is_spaced ? BY_SECOND_CHARACTER : BY_CHARACTER;
    layout.has_blank_cells = has_gaps || !has_floor;
    return layout;
}

/* The part of a line that holds cells. */
static TfGridSpan find_cells(const Layout *layout, TfGridSpan line)
{
    TfGridSpan trimmed = tf_grid_span_trim(line);
    if (layout->separator == '|') {
        trimmed.start += trimmed.start < trimmed.end && *trimmed.start == '|';
        trimmed.end -= trimmed.start < trimmed.end && trimmed.end[-1] == '|';
    } else if (layout->separator == '\t') {
        return line;
    } else if (layout->has_blank_cells && trimmed.start < trimmed.end) {
        trimmed.start = line.start + layout->indent;
    }
    return trimmed;
}

static void add_row(TfSheet *self, const Layout *layout, TfGridSpan line)
{
    TfSymbol cells[MOST_CELLS_KEPT];
    TfSheetRow row = {line.line, self->cells->len};
    TfGridSpan rest = find_cells(layout, line);
    while (row.length < MOST_CELLS_KEPT && take_cell(self, layout, &rest, &cells[row.length]))
        row.length++;
    /* Where floor is written out, a spreadsheet's empty cells are only its margin. */
    while (layout->separator && layout->has_visible_floor && row.length > 0 && cells[row.length - 1] == ' ')
        row.length--;
    if (row.length == 0 && !layout->has_blank_cells)
        return;
    g_byte_array_append(self->cells, cells, row.length);
    g_array_append_val(self->rows, row);
}

static guint count_cells(TfSheet *self, const Layout *layout, TfGridSpan line)
{
    guint count = 0;
    TfSymbol symbol = 0;
    for (TfGridSpan rest = find_cells(layout, line);
         count < MOST_CELLS_KEPT && take_cell(self, layout, &rest, &symbol);)
        count++;
    return count;
}

/* Returns how many whole numbers the line has, if it has a few and nothing else; otherwise 0. */
static guint read_numbers(TfGridSpan line, guint64 numbers[MOST_STRAY_NUMBERS])
{
    enum { MOST_DIGITS = 4 };
    guint count = 0;
    for (const char *at = line.start; at < line.end;) {
        const gsize n_digits = MIN(strspn(at, "0123456789"), (gsize)(line.end - at));
        if (n_digits == 0 ? !strchr(" \t,;", *at) && !(count == 1 && strchr("x*", *at))
                          : n_digits > MOST_DIGITS || count == MOST_STRAY_NUMBERS)
            return 0;
        if (n_digits > 0)
            numbers[count++] = g_ascii_strtoull(at, NULL, 10);
        at += MAX(n_digits, 1);
    }
    return count;
}

/* Whether a line at the edge of a block is a few numbers, and unlike the row that is given as a model. */
static bool is_stray(TfSheet *self, TfGridSpan line, TfGridSpan model)
{
    guint64 numbers[MOST_STRAY_NUMBERS];
    const guint n_numbers = read_numbers(line, numbers);
    const Layout layout = find_layout(TF_BLOCK_LINES, &model, 1);
    if (n_numbers == 0)
        return false;
    if (layout.cut == BY_CHARACTER)
        return n_numbers > 1 ||
               tf_grid_span_length(tf_grid_span_trim(line)) != count_cells(self, &layout, model);
    const guint columns = count_cells(self, &layout, model);
    const bool could_be_labels = n_numbers > 2 && n_numbers + 1 == columns;
    return n_numbers != columns && !could_be_labels &&
           (layout.cut != BY_SEPARATOR || count_cells(self, &layout, line) != columns);
}

/* Narrows the lines to the rows. Numbers after them are set aside only if a size came first, since
 * otherwise they are more likely a row that was cut short. */
static void set_strays_aside(TfSheet *self, const TfGridSpan **lines, guint *n_lines)
{
    TfGridSpan model = (*lines)[*n_lines / 2];
    for (guint i = 0; i < MIN(*n_lines, MOST_STRAY_LINES); i++)
        if (tf_grid_span_length((*lines)[i]) > tf_grid_span_length(model) + 1 && !is_table_rule((*lines)[i]))
            model = (*lines)[i];
    for (; *n_lines > 1 && self->stray_lines->len < MOST_STRAY_LINES && is_stray(self, **lines, model);
         --*n_lines)
        g_array_append_vals(self->stray_lines, (*lines)++, 1);
    while (*n_lines > 1 && self->stray_lines->len > 0 && self->stray_lines->len < MOST_STRAY_LINES &&
           is_stray(self, (*lines)[*n_lines - 1], model))
        g_array_append_vals(self->stray_lines, &(*lines)[--*n_lines], 1);
}

/* Whether `symbol` is the label at `index` in a series that begins with 0, 1, A or a. */
static bool is_label(const TfSheet *self, TfSymbol first, guint index, TfSymbol symbol)
{
    if (first == 'A' || first == 'a')
        return symbol == first + index;
    return (first == '0' || first == '1') &&
           g_str_equal(tf_sheet_name_symbol(self, symbol).text, TF_COUNT(first - '0' + index));
}

static void drop_labels(TfSheet *self)
{
    if (self->rows->len < 4 || tf_sheet_get_row(self, 1)->length < 4)
        return;
    const guint columns = tf_sheet_get_row(self, 1)->length - 1;
    const guint n_heads = tf_sheet_get_row(self, 0)->length;
    const guint corner = n_heads > columns && tf_sheet_get_symbol(self, 0, 0) == ' ';
    /* Letters on both sides are the nodes of a graph. */
    if (n_heads != corner + columns || (g_ascii_isalpha(tf_sheet_get_symbol(self, 0, corner)) &&
                                        g_ascii_isalpha(tf_sheet_get_symbol(self, 1, 0))))
        return;
    for (guint column = 0; column < columns; column++)
        if (!is_label(self, tf_sheet_get_symbol(self, 0, corner), column,
                      tf_sheet_get_symbol(self, 0, corner + column)))
            return;
    for (guint row = 1; row < self->rows->len; row++)
        if (tf_sheet_get_row(self, row)->length < 2 ||
            !is_label(self, tf_sheet_get_symbol(self, 1, 0), row - 1, tf_sheet_get_symbol(self, row, 0)))
            return;
    g_array_remove_index(self->rows, 0);
    for (guint row = 0; row < self->rows->len; row++) {
        tf_sheet_get_row(self, row)->first++;
        tf_sheet_get_row(self, row)->length--;
    }
    self->had_labels = true;
}

typedef struct {
    guint top, bottom, left, right;
} Box;

static TfSymbol get_symbol_or_space(const TfSheet *self, guint row, guint column)
{
    return column < tf_sheet_get_row(self, row)->length ? tf_sheet_get_symbol(self, row, column) : ' ';
}

static bool is_walled(const TfSheet *self, Box box)
{
    const TfSymbol wall = get_symbol_or_space(self, box.top, box.left);
    bool is_whole = box.bottom - box.top >= 2 && box.right - box.left >= 2;
    for (guint row = box.top; row <= box.bottom; row++)
        is_whole &= get_symbol_or_space(self, row, box.left) == wall &&
                    get_symbol_or_space(self, row, box.right) == wall;
    for (guint column = box.left; column <= box.right; column++)
        is_whole &= get_symbol_or_space(self, box.top, column) == wall &&
                    get_symbol_or_space(self, box.bottom, column) == wall;
    return is_whole;
}

/* A spreadsheet's empty rows and columns are a margin where floor is written out, or outside a whole wall. */
static void drop_margin(TfSheet *self, bool has_visible_floor)
{
    Box box = {G_MAXUINT, 0, G_MAXUINT, 0};
    for (guint row = 0; row < self->rows->len; row++)
        for (guint column = 0; column < tf_sheet_get_row(self, row)->length; column++)
            if (tf_sheet_get_symbol(self, row, column) != ' ')
                box = (Box){MIN(box.top, row), row, MIN(box.left, column), MAX(box.right, column)};
    if (box.top > box.bottom || !(has_visible_floor || is_walled(self, box)))
        return;
    self->had_margin = box.top > 0 || box.left > 0;
    g_array_set_size(self->rows, box.bottom + 1);
    g_array_remove_range(self->rows, 0, box.top);
    for (guint i = 0; i < self->rows->len; i++) {
        TfSheetRow *row = tf_sheet_get_row(self, i);
        row->first += box.left;
        row->length = MIN(row->length, box.right + 1) - box.left;
    }
}

/* Gives back the spaces that end rows, which editors trim. */
static void pad(TfSheet *self, guint columns)
{
    for (guint i = 0; i < self->rows->len; i++)
        columns = MAX(columns, tf_sheet_get_row(self, i)->length);
    GByteArray *cells = g_byte_array_set_size(g_byte_array_new(), self->rows->len * columns);
    for (guint i = 0; i < self->rows->len && columns > 0; i++) {
        TfSheetRow *row = tf_sheet_get_row(self, i);
        guint8 *padded = memset(cells->data + (gsize)i * columns, ' ', columns);
        memcpy(padded, self->cells->data + row->first, row->length);
        *row = (TfSheetRow){row->line, i * columns, columns};
    }
    g_byte_array_unref(self->cells);
    self->cells = cells;
}

static void pad_lines(TfSheet *self, const Layout *layout, const TfGridSpan *lines)
{
    const glong first_width = g_utf8_strlen(lines[0].start, lines[0].end - lines[0].start);
    bool is_ragged = false;
    bool was_ragged = false; /* with its trailing spaces */
    for (guint i = 0; i < self->rows->len; i++) {
        is_ragged |= tf_sheet_get_row(self, i)->length != tf_sheet_get_row(self, 0)->length;
        was_ragged |= g_utf8_strlen(lines[i].start, lines[i].end - lines[i].start) != first_width;
    }
    /* Without a wall on the right, a last column of spaces is floor. */
    const bool keeps_spaces = !was_ragged && layout->cut == BY_CHARACTER;
    if (is_ragged)
        pad(self, keeps_spaces ? (guint)MIN((gsize)first_width - layout->indent, MOST_CELLS_KEPT) : 0);
    self->was_padded = is_ragged && was_ragged;
}

static void count_symbols(TfSheet *self)
{
    guint lead = 0;
    for (guint i = 0; i < self->rows->len; i++) {
        const TfSheetRow row = *tf_sheet_get_row(self, i);
        for (guint cell = row.first; cell < row.first + row.length; cell++)
            self->counts[self->cells->data[cell]]++;
        /* Boyer and Moore's vote for a majority. */
        if (lead == 0)
            self->columns = row.length;
        lead = row.length == self->columns ? lead + 1 : lead - 1;
    }
}

static bool is_empty_table_head(const TfGridSpan *lines, guint n_lines)
{
    return n_lines > 2 && tf_grid_span_count(lines[0], "| ") == tf_grid_span_length(lines[0]) &&
           is_table_rule(lines[1]);
}

TfSheet tf_sheet_cut(const TfBlock *block)
{
    TfSheet self = {g_array_new(FALSE, FALSE, sizeof(TfSheetRow)), g_byte_array_new(),
                    g_ptr_array_new_with_free_func(g_free),
                    .stray_lines = g_array_new(FALSE, FALSE, sizeof(TfGridSpan))};
    const TfGridSpan *lines = tf_block_get_row(block, 0);
    guint n_lines = block->rows->len;
    if (block->form == TF_BLOCK_LINES)
        set_strays_aside(&self, &lines, &n_lines);
    const Layout layout = find_layout(block->form, lines, n_lines);
    const bool has_bars = layout.separator == '|';
    for (guint i = has_bars && is_empty_table_head(lines, n_lines);
         i < n_lines && self.rows->len < MOST_CELLS_KEPT; i++)
        if (!has_bars || !is_table_rule(lines[i]))
            add_row(&self, &layout, lines[i]);

    self.is_packed = layout.cut == BY_CHARACTER;
    if (layout.has_blank_cells)
        pad_lines(&self, &layout, lines);
    if (layout.separator)
        drop_margin(&self, layout.has_visible_floor);
    if (!self.is_packed)
        drop_labels(&self);
    count_symbols(&self);
    return self;
}

void tf_sheet_clear(TfSheet *self)
{
    g_clear_pointer(&self->rows, g_array_unref);
    g_clear_pointer(&self->cells, g_byte_array_unref);
    g_clear_pointer(&self->long_symbols, g_ptr_array_unref);
    g_clear_pointer(&self->stray_lines, g_array_unref);
}

/* The numbers before the rows must give the size, in either order, or the side of a square. */
static bool check_strays(const TfSheet *self, GString *notes, GError **error)
{
    bool has_rows = false;
    bool has_columns = false;
    for (guint i = 0; i < self->stray_lines->len; i++) {
        const TfGridSpan line = g_array_index(self->stray_lines, TfGridSpan, i);
        guint64 numbers[MOST_STRAY_NUMBERS];
        const guint count = read_numbers(line, numbers);
        bool is_used = !has_rows || !has_columns;
        for (guint n = 0; n < count; n++) {
            has_rows |= numbers[n] == self->rows->len;
            has_columns |= numbers[n] == self->columns;
            is_used &= numbers[n] == self->rows->len || numbers[n] == self->columns;
        }
        if (!is_used)
            tf_text_add_sentence(notes, _("The numbers on line %u were not used."), line.line);
    }
    return self->stray_lines->len == 0 || (has_rows && has_columns) ||
           tf_refuse(error, _("Line %u is neither a row nor the size of the grid below it, which is %u×%u."),
                     g_array_index(self->stray_lines, TfGridSpan, 0).line, self->rows->len, self->columns);
}

bool tf_sheet_check(const TfSheet *self, GString *notes, GError **error)
{
    for (guint symbol = TF_FIRST_LONG_SYMBOL; symbol < TF_SYMBOLS; symbol++)
        if (self->counts[symbol] > 0 && strstr(tf_sheet_name_symbol(self, (TfSymbol)symbol).text, "\uFFFD"))
            return tf_refuse(error, _("Line %u of the grid is not UTF-8 text. Save the file as UTF-8."),
                             tf_sheet_find_line(self, (TfSymbol)symbol, 0));
    if (self->rows->len > TF_GRID_MAX_SIDE || self->columns > TF_GRID_MAX_SIDE)
        return tf_refuse(error, _("A grid can have at most %s rows, and as many columns."),
                         TF_COUNT(TF_GRID_MAX_SIDE));
    for (guint i = 0; i < self->rows->len; i++) {
        const TfSheetRow *row = tf_sheet_get_row(self, i);
        if (row->length == self->columns)
            continue;
        const TfSheetRow *model = tf_sheet_get_row(self, 0);
        while (model->length != self->columns)
            model++;
        return tf_refuse(error,
                         row->length < self->columns
                             ? _("The row on line %u is shorter than the one on line %u.")
                             : _("The row on line %u is longer than the one on line %u."),
                         row->line, model->line);
    }
    if (self->was_padded)
        tf_text_add_sentence(notes, _("Short rows were filled up with floor."));
    if (self->had_margin)
        tf_text_add_sentence(notes, _("The empty rows and columns round the grid were left out."));
    if (self->had_labels)
        tf_text_add_sentence(
            notes, _("The labels of the rows and columns were left out, and cells count from 0,0."));
    return check_strays(self, notes, error);
}

TfShortText tf_sheet_name_symbol(const TfSheet *self, TfSymbol symbol)
{
    if (symbol < TF_FIRST_LONG_SYMBOL)
        return (TfShortText){{g_ascii_isprint(symbol) ? (char)symbol : '?'}};
    return tf_text_excerpt(self->long_symbols->pdata[symbol - TF_FIRST_LONG_SYMBOL]);
}

guint tf_sheet_find_line(const TfSheet *self, TfSymbol symbol, guint n_before)
{
    for (guint row = 0; row < self->rows->len; row++)
        for (guint column = 0; column < tf_sheet_get_row(self, row)->length; column++)
            if (tf_sheet_get_symbol(self, row, column) == symbol && n_before-- == 0)
                return tf_sheet_get_row(self, row)->line;
    return 0;
}
