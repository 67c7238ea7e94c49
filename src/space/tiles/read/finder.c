#include "space/tiles/read/finder.h"

#include "space/tiles/read/tokens.h"

/* Ruled lines may lie between the rows of a grid. */
enum { MOST_LINES_A_ROW = 4, NO_TOKEN = -1 };

typedef struct {
    TfFinds out;
    TfTokens in; /* a line's `first` moves on as its tokens are used */
    TfSize size;
    TfListing listing;
    GHashTable *known; /* or NULL */
    guint flat_from;   /* no list begins before this token */
    int usual_ordinal; /* at which lists begin on their lines, or -1 */
} Finder;

/* A reading of some tokens. */
typedef struct {
    int tokens[TF_MAX_CELLS]; /* NO_TOKEN for a blank that is a gap */
    TfBoard board;
    bool is_linked;
} Reading;

/* Where a grid's rows lie in runs that are longer: at their start or their end, or under a full row. */
typedef enum {
    ROWS_LEFT,
    ROWS_RIGHT,
    ROWS_AFTER_LABEL,
    ROWS_BEFORE_NOTES,
    ROWS_UNDER_FIRST,
    ROWS_UNDER_SECOND,
    N_ALIGNMENTS
} Alignment;

TfBoard tf_board_from_listing(TfSize size, const guint8 *numbers, TfListing listing)
{
    if (listing == TF_LISTING_ROWS)
        return tf_board_from_tiles(size, numbers);
    guint8 tiles[TF_MAX_CELLS] = {0};
    for (guint i = 0; i < tf_size_cells(size); i++) {
        if (listing == TF_LISTING_POSITIONS)
            tiles[numbers[i]] = (guint8)i;
        else
            tiles[i % size.rows * size.cols + i / size.rows] = numbers[i];
    }
    return tf_board_from_tiles(size, tiles);
}

static const TfToken *token_at(const Finder *self, guint index)
{
    return &g_array_index(self->in.tokens, TfToken, index);
}

static TfTokenLine *line_at(const Finder *self, guint index)
{
    return &g_array_index(self->in.lines, TfTokenLine, index);
}

/* Fails unless the tokens are each tile once. */
static bool complete(const Finder *self, Reading *reading)
{
    guint8 numbers[TF_MAX_CELLS];
    bool is_taken[TF_MAX_CELLS] = {false};
    for (guint i = 0; i < tf_size_cells(self->size); i++) {
        numbers[i] = reading->tokens[i] == NO_TOKEN ? 0 : token_at(self, reading->tokens[i])->tile;
        if (is_taken[numbers[i]])
            return false;
        is_taken[numbers[i]] = true;
    }
    reading->board = tf_board_from_listing(self->size, numbers, self->listing);
    reading->is_linked = self->known && tf_board_set_links(self->known, &reading->board);
    return true;
}

static void take(Finder *self, const Reading *reading, guint line, guint n_lines)
{
    const guint n_cells = tf_size_cells(self->size);
    const TfPlace place = {token_at(self, reading->tokens[reading->tokens[0] == NO_TOKEN])->offset,
                           line_at(self, line)->number, line_at(self, line + n_lines - 1)->number,
                           reading->is_linked};
    for (guint i = 0; i < n_cells; i++) {
        if (reading->tokens[i] == NO_TOKEN)
            continue;
        const TfToken *token = token_at(self, reading->tokens[i]);
        memset(self->out.rest + token->offset, ' ', token->length);
        line_at(self, line + i * n_lines / n_cells)->first = reading->tokens[i] + 1;
    }
    tf_board_list_add(&self->out.boards, &reading->board);
    g_array_append_val(self->out.places, place);
    if (self->known)
        tf_board_set_add(self->known, &reading->board);
}

/* ---- Lists ---- */

static bool read_list_at(const Finder *self, guint first, Reading *reading)
{
    if (token_at(self, first)->rest < tf_size_cells(self->size))
        return false;
    for (guint i = 0; i < tf_size_cells(self->size); i++)
        reading->tokens[i] = (int)(first + i);
    return complete(self, reading);
}

/* A number before or after a list can make a second reading, one place along. */
static bool find_list(Finder *self, guint line, Reading *best)
{
    const guint n_cells = tf_size_cells(self->size);
    const guint end = line_at(self, line)->end;
    self->flat_from = MAX(self->flat_from, line_at(self, line)->first);
    while (self->flat_from < end && !read_list_at(self, self->flat_from, best))
        self->flat_from++;
    if (self->flat_from >= end)
        return false;
    guint n_readings = 0;
    int best_merit = -1;
    Reading other;
    for (guint first = self->flat_from; first < MIN(end, self->flat_from + n_cells); first++) {
        if (!read_list_at(self, first, &other))
            continue;
        const int merit = 8 * other.is_linked + 4 * (token_at(self, first)->ordinal == self->usual_ordinal) +
                          token_at(self, first)->opens + token_at(self, first + n_cells - 1)->closes;
        n_readings++;
        if (merit > best_merit) {
            best_merit = merit;
            *best = other;
        }
    }
    if (n_readings == 1)
        self->usual_ordinal = token_at(self, best->tokens[0])->ordinal;
    return true;
}

/* ---- Grids ---- */

typedef struct {
    guint first, count;
} Row;

/* The next run that is long enough for a row with a gap. Shorter ones are of no use to any board. */
static Row find_run(const Finder *self, guint line)
{
    TfTokenLine *own = line_at(self, line);
    while (own->first < own->end && token_at(self, own->first)->rest + 1 < self->size.cols)
        own->first++;
    return (Row){own->first, own->first < own->end ? token_at(self, own->first)->rest : 0};
}

static Row find_row_under(const Finder *self, guint line, Row full)
{
    const guint left = token_at(self, full.first)->x;
    const guint right = token_at(self, full.first + full.count - 1)->x;
    const guint slack = (right - left) / (full.count - 1) / 2;
    const guint end = MIN(line_at(self, line)->end, line_at(self, line)->first + 3 * self->size.cols);
    Row row = {line_at(self, line)->first};
    while (row.first < end && token_at(self, row.first)->x + slack < left)
        row.first++;
    while (row.first + row.count < end && token_at(self, row.first + row.count)->x <= right + slack)
        row.count++;
    return row;
}

static Row find_row(const Finder *self, guint top, guint index, Alignment alignment)
{
    const guint cols = self->size.cols;
    if (alignment >= ROWS_UNDER_FIRST) {
        const Row run = find_run(self, top + (alignment == ROWS_UNDER_SECOND ? 1 : 0));
        return run.count < cols ? (Row){0} : find_row_under(self, top + index, (Row){run.first, cols});
    }
    const Row run = find_run(self, top + index);
    const bool is_right =
        alignment == ROWS_RIGHT || alignment == (index == 0 ? ROWS_AFTER_LABEL : ROWS_BEFORE_NOTES);
    if (run.count <= cols)
        return run;
    return self->known ? (Row){is_right ? run.first + run.count - cols : run.first, cols} : (Row){0};
}

/* The column of the gap that puts the row's tiles most nearly under those of a full row. */
static guint find_gap(const Finder *self, Row row, Row full)
{
    bool has_slots = true;
    for (guint i = 1; i < full.count; i++)
        has_slots &= token_at(self, full.first + i)->slot > token_at(self, full.first + i - 1)->slot;
    guint best = 0;
    for (guint gap = 0, least = G_MAXUINT; gap < full.count; gap++) {
        guint sum = 0;
        for (guint i = 0; i < row.count; i++) {
            const TfToken *own = token_at(self, row.first + i);
            const TfToken *above = token_at(self, full.first + i + (i >= gap));
            sum += has_slots ? abs(own->slot - above->slot) : abs((int)own->x - (int)above->x);
        }
        best = sum < least ? gap : best;
        least = MIN(least, sum);
    }
    return best;
}

static bool read_grid(const Finder *self, guint top, Alignment alignment, Reading *reading)
{
    const guint cols = self->size.cols;
    Row rows[TF_MAX_SIDE] = {{0}};
    for (guint r = 0, n_gaps = 0; r < self->size.rows; r++) {
        rows[r] = find_row(self, top, r, alignment);
        n_gaps += rows[r].count + 1 == cols;
        if (rows[r].count > cols || rows[r].count + 1 < cols || n_gaps > 1)
            return false;
    }
    *reading = (Reading){0};
    for (guint r = 0; r < self->size.rows; r++) {
        const guint gap = rows[r].count < cols ? find_gap(self, rows[r], rows[r == 0]) : cols;
        for (guint c = 0; c < cols; c++)
            reading->tokens[r * cols + c] = c == gap ? NO_TOKEN : (int)(rows[r].first + c - (c > gap));
    }
    return complete(self, reading);
}

static bool find_grid(const Finder *self, guint top, Reading *best)
{
    const guint bottom = top + self->size.rows - 1;
    if (bottom >= self->in.lines->len || find_run(self, top).count == 0 ||
        line_at(self, bottom)->number - line_at(self, top)->number > MOST_LINES_A_ROW * (bottom - top))
        return false;
    bool is_found = false;
    Reading other;
    for (Alignment alignment = 0;
         alignment < (self->known ? N_ALIGNMENTS : 1) && !(is_found && best->is_linked); alignment++) {
        if (read_grid(self, top, alignment, &other) && (!is_found || other.is_linked)) {
            *best = other;
            is_found = true;
        }
    }
    return is_found;
}

/* A line of scores can pass for the top row of the grid below it. */
static bool hides_linked_grid(const Finder *self, guint top)
{
    Reading other;
    for (guint r = 1; self->known && r < self->size.rows; r++)
        if (find_grid(self, top + r, &other) && other.is_linked)
            return true;
    return false;
}

/* A number in a label can pass for a row, and take the other rows from a list below it. On a small board that
 * can even make a grid that is linked. */
static bool breaks_list(const Finder *self, guint top, const Reading *grid)
{
    Reading list;
    for (guint r = 0; (MIN(self->size.rows, self->size.cols) == 2 || !grid->is_linked) && r < self->size.rows;
         r++)
        for (guint first = line_at(self, top + r)->first; first < line_at(self, top + r)->end; first++)
            if (self->known && read_list_at(self, first, &list) && list.is_linked)
                return true;
    return false;
}

/* The caller lends the room for two readings, since clearing it for every line is slow. */
static bool take_next(Finder *self, guint line, Reading *list, Reading *grid)
{
    const bool has_list = find_list(self, line, list);
    const bool has_grid = !(has_list && list->is_linked) && find_grid(self, line, grid) &&
                          !breaks_list(self, line, grid) &&
                          (grid->is_linked || (!has_list && !hides_linked_grid(self, line)));
    if (has_grid)
        take(self, grid, line, self->size.rows);
    else if (has_list)
        take(self, list, line, 1);
    return has_grid || has_list;
}

TfFinds tf_find_boards(const char *text, TfSize size, TfListing listing, const TfPuzzle *puzzle)
{
    g_autoptr(GHashTable) known = puzzle ? tf_board_set_new() : NULL;
    Finder self = {{{size, g_byte_array_new()}, g_array_new(FALSE, FALSE, sizeof(TfPlace)), g_strdup(text)},
                   tf_tokens_make(text, size),
                   size,
                   listing,
                   known,
                   .usual_ordinal = -1};
    if (puzzle && tf_size_equal(size, puzzle->start.size)) {
        tf_board_set_add(known, &puzzle->start);
        tf_board_set_add(known, &puzzle->goal);
    }
    /* The first list that has only one reading tells where the others begin. */
    for (guint line = 0; !puzzle && line < self.in.lines->len && self.usual_ordinal < 0; line++)
        find_list(&self, line, &(Reading){0});
    self.flat_from = 0;
    Reading list = {0};
    Reading grid = {0};
    for (guint line = 0; line < self.in.lines->len; line++)
        while (take_next(&self, line, &list, &grid))
            continue;
    tf_tokens_clear(&self.in);
    return self.out;
}

void tf_finds_clear(TfFinds *self)
{
    g_clear_pointer(&self->boards.tiles, g_byte_array_unref);
    g_clear_pointer(&self->places, g_array_unref);
    g_clear_pointer(&self->rest, g_free);
}
