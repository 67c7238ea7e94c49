/* The second half of reading boards: from rows of words to one or two boards. */
#include "space/tiles/read/reader.h"

#include "space/tiles/read/scan.h"

#include "space/tiles/read/finder.h"
#include <math.h>

typedef struct {
    TfSize size;
    TfListing listing; /* of a flat list */
} Given;

static TfBoardRole role_of(const GPtrArray *rows)
{
    return tf_rows_at(rows, 0)->role;
}

/* Whether the first row gives the size, as "3", "2 3" or "3x3", rather than tiles. */
static bool find_size_line(const GPtrArray *rows, int *n_rows, int *n_cols)
{
    const GPtrArray *first = tf_rows_words(rows, 0);
    if (first->len == 0 || first->len > 3)
        return false;
    g_autofree char *line = g_strjoin(" ", first->pdata[0], first->len > 1 ? first->pdata[1] : NULL,
                                      first->len > 2 ? first->pdata[2] : NULL, NULL);
    g_auto(GStrv) parts =
        g_regex_split_simple("^(\\d{1,2})(?:( | x |[x×*]| [×*] )(\\d{1,2}))?$", line, G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) < 2)
        return false;
    const bool has_two_sides = g_strv_length(parts) > 3 && *parts[3];
    *n_rows = tf_word_get_number(parts[1]);
    *n_cols = has_two_sides ? tf_word_get_number(parts[3]) : *n_rows;

    const bool looks_like_the_rest = rows->len > 1 && tf_rows_words(rows, 1)->len == first->len;
    const int rest = (int)(tf_rows_count_words(rows) - first->len);
    const bool fits = rest == *n_rows * *n_cols || rest == 2 * *n_rows * *n_cols;
    const bool could_be_words =
        !has_two_sides || g_str_equal(parts[2], " ") || g_ascii_strcasecmp(parts[2], " x ") == 0;
    if (!could_be_words) /* "1x3" above "426" is a row with a blank */
        return fits || !looks_like_the_rest || strlen(line) != 3;
    if (!looks_like_the_rest)
        return fits || first->len != 2;
    /* It is a row like any other, unless that would repeat a tile or leave too few. */
    return fits && ((tf_rows_count_repeats(rows) > 0 && MIN(*n_rows, *n_cols) >= TF_MIN_SIDE) || rest == 1);
}

static bool check_size(int n_rows, int n_cols, GError **error)
{
    if (MIN(n_rows, n_cols) >= TF_MIN_SIDE && MAX(n_rows, n_cols) <= TF_MAX_SIDE)
        return true;
    return tf_refuse(error, _("A %d×%d board is beyond the limits, which are 2×2 to 10×10."), n_rows, n_cols);
}

/* Removes a size line from the top, and notes its size. */
static bool take_size_line(GPtrArray *rows, TfSize *stated, GError **error)
{
    int n_rows = 0;
    int n_cols = 0;
    if (!find_size_line(rows, &n_rows, &n_cols))
        return true;
    if (!check_size(n_rows, n_cols, error))
        return false;
    if (rows->len == 1)
        return tf_refuse(error, _("There is a size line, but no board follows it."));
    *stated = (TfSize){(guint8)n_rows, (guint8)n_cols};
    if (role_of(rows) != TF_BOARD_ROLE_NONE)
        tf_rows_at(rows, 1)->role = role_of(rows);
    g_ptr_array_remove_index(rows, 0);
    return true;
}

static bool find_flat_size(guint count, TfSize given, TfSize *size, GError **error)
{
    *size = given;
    if (given.rows)
        return count == tf_size_cells(given) ||
               tf_refuse(error, _("A %u×%u board has %u cells, but the list has %u."), given.rows, given.cols,
                         tf_size_cells(given), count);
    int side = (int)sqrt(count);
    if ((guint)(side * side) == count) {
        *size = (TfSize){(guint8)side, (guint8)side};
        return check_size(side, side, error);
    }
    if ((guint)((side + 1) * (side + 1)) == count + 1)
        return tf_refuse(error,
                         _("A list of %u cells is one short of a %d×%d board. Write 0 for the blank, or put "
                           "/ between the rows."),
                         count, side + 1, side + 1);
    while (count % (guint)side != 0)
        side--;
    const guint other = count / (guint)side;
    if (side < TF_MIN_SIDE || other > TF_MAX_SIDE)
        return tf_refuse(error, _("A list of %u cells fits no board from 2×2 to 10×10."), count);
    return tf_refuse(error,
                     _("A list of %u cells could be %d×%u or %u×%d. Put / between the rows, or give the "
                       "size, as in --size %dx%u."),
                     count, side, other, other, side, side, other);
}

static bool find_size(const GPtrArray *rows, TfSize stated, TfSize given, TfSize *size, GError **error)
{
    const guint count = tf_rows_count_words(rows);
    if (rows->len == 1 || rows->len == count)
        return find_flat_size(count, stated.rows ? stated : given, size, error);

    const guint last = tf_rows_words(rows, rows->len - 1)->len;
    const guint width =
        rows->len > 2 && tf_rows_words(rows, 1)->len == last ? last : tf_rows_words(rows, 0)->len;
    for (guint row = 0; row < rows->len; row++)
        if (tf_rows_words(rows, row)->len != width)
            return tf_refuse(error,
                             _("Row %u has a length of %u, but the others have %u. Write 0 for the blank."),
                             row + 1, tf_rows_words(rows, row)->len, width);
    if (!check_size((int)rows->len, (int)width, error))
        return false;
    *size = (TfSize){(guint8)rows->len, (guint8)width};
    if (stated.rows && !tf_size_equal(stated, *size))
        return tf_refuse(error, _("The size line says %u×%u, but the grid is %u×%u."), stated.rows,
                         stated.cols, size->rows, size->cols);
    return true;
}

/* Letters are hexadecimal digits where there is an "a"; without one, "b" is the blank. */
static bool read_numbers(const GPtrArray *words, GArray *numbers, GError **error)
{
    bool is_hex = false;
    for (guint i = 0; i < words->len; i++)
        is_hex |= words->len == 16 && g_ascii_strcasecmp(words->pdata[i], "a") == 0;
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        int number = is_hex && strlen(word) == 1 ? g_ascii_xdigit_value(*word) : tf_word_get_number(word);
        if (number == TF_NOT_A_NUMBER && (!*word || tf_word_is_blank(word)))
            number = 0;
        if (number == TF_NOT_A_NUMBER)
            return tf_refuse(error, _("“%s” is not a tile."), tf_text_excerpt(word).text);
        g_array_append_val(numbers, number);
    }
    return true;
}

static bool make_board(const int *numbers, TfSize size, TfBoard *board, GError **error)
{
    const int cells = (int)tf_size_cells(size);
    bool has_blank = false;
    for (int cell = 0; cell < cells; cell++)
        has_blank |= numbers[cell] == 0;
    guint8 tiles[TF_MAX_CELLS] = {0};
    guint8 times[TF_MAX_CELLS + 1] = {0};
    int repeated = -1;
    for (int cell = 0; cell < cells; cell++) {
        const int tile = numbers[cell] == cells && !has_blank ? 0 : numbers[cell];
        if (tile >= cells)
            return tf_refuse(error, _("%d is not a tile of a %u×%u board, whose tiles are 1 to %d."), tile,
                             size.rows, size.cols, cells - 1);
        tiles[cell] = (guint8)tile;
        repeated = times[tile]++ ? tile : repeated;
    }
    int missing = 0;
    while (times[missing] > 0)
        missing++;
    if (times[0] > 1)
        return tf_refuse(error, _("This board has %u blanks, and a puzzle has one. %d is missing."), times[0],
                         missing);
    if (repeated >= 0)
        return tf_refuse(error, _("%d appears more than once, and %d is missing."), repeated, missing);
    *board = tf_board_from_tiles(size, tiles);
    return true;
}

static bool read_board(const GPtrArray *rows, TfSize stated, Given given, TfBoard *board, GError **error)
{
    g_autoptr(GPtrArray) words = tf_rows_flatten(rows);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    TfSize size = {0};
    if (!read_numbers(words, numbers, error) || !find_size(rows, stated, given.size, &size, error))
        return false;
    if (given.size.rows && !tf_size_equal(given.size, size))
        return tf_refuse(error, _("The board is %u×%u, but %u×%u is wanted."), size.rows, size.cols,
                         given.size.rows, given.size.cols);
    if (!make_board((int *)(void *)numbers->data, size, board, error))
        return false;
    if (rows->len == 1 || rows->len == words->len)
        *board = tf_board_from_listing(size, board->tile_at, given.listing);
    return true;
}

static bool read_two_boards(const GPtrArray *rows, TfSize stated, Given given, TfPuzzle *puzzle,
                            GError **error)
{
    g_auto(TfHalves) halves = tf_rows_halve(rows);
    const TfBoardRole first = role_of(halves.first);
    const TfBoardRole second = role_of(halves.second);
    /* It takes a label, or two hints, to put the goal first. */
    const bool goal_is_first = second - first >= TF_BOARD_ROLE_START;
    if (!goal_is_first && (first < second || (first == second && abs(first) == TF_BOARD_ROLE_START)))
        return tf_refuse(error,
                         _("It is unclear which board is which. Label one “start” and the other “goal”."));
    TfBoard *boards[] = {&puzzle->start, &puzzle->goal};
    if (!read_board(halves.first, stated, given, boards[goal_is_first], error))
        return false;
    if (take_size_line(halves.second, &stated, error) &&
        read_board(halves.second, stated, (Given){boards[goal_is_first]->size, given.listing},
                   boards[!goal_is_first], error))
        return true;
    g_prefix_error_literal(error, _("In the second board: "));
    return false;
}

/* A board that has lost a row can be a smaller one, so whatever might have been a row is refused. */
static bool check_nothing_is_lost(const TfScan *scan, const GPtrArray *rows, GError **error)
{
    if (scan->is_title_among_rows)
        return tf_refuse(error, _("A board cannot have a title among its rows."));
    return !scan->has_numbers_as_comment || tf_rows_have_blank(rows) ||
           tf_refuse(error, _("A # begins a comment. Write 0 for the blank."));
}

/* Returns the rows with a word for each tile and no size line, or NULL. */
static GPtrArray *isolate_tiles(GPtrArray *rows, TfSize *stated, GError **error)
{
    tf_rows_settle_empty_cells(rows);
    const bool begins_with_square =
        g_regex_match_simple("^(\\d)x\\1$", tf_rows_words(rows, 0)->pdata[0], 0, 0);
    if ((begins_with_square || !tf_rows_run_together(rows)) && !take_size_line(rows, stated, error))
        return NULL;
    if (!tf_rows_run_together(rows))
        return g_ptr_array_ref(rows);
    g_autoptr(GPtrArray) split = tf_rows_split_characters(rows);
    return take_size_line(split, stated, error) ? g_steal_pointer(&split) : NULL;
}

static bool read_rows(const TfScan *scan, Given given, TfReading *reading, TfBoardRole *role, GError **error)
{
    if (scan->rows->len == 0)
        return tf_refuse(error, _("No board found. Write one like 7 2 4/5 0 6/8 3 1, with 0 for the blank."));
    TfSize stated = TF_ANY_SIZE;
    g_autoptr(GPtrArray) rows = isolate_tiles(scan->rows, &stated, error);
    if (!rows)
        return false;
    const guint n_boards = tf_rows_count_boards(rows);
    *role = role_of(rows);
    reading->has_goal = n_boards > 1 || scan->named_goal != TF_GOAL_CUSTOM;
    if (n_boards > 2)
        return tf_refuse_many_boards(error);
    if (n_boards == 2)
        return read_two_boards(rows, stated, given, &reading->puzzle, error);
    if (!check_nothing_is_lost(scan, rows, error) ||
        !read_board(rows, stated, given, &reading->puzzle.start, error))
        return false;
    reading->puzzle.goal = tf_goal_make_board(reading->has_goal ? scan->named_goal : TF_GOAL_BLANK_LAST,
                                              reading->puzzle.start.size);
    return true;
}

static bool read_text(const char *bytes, gsize length, TfBoardHints hints, TfReading *reading,
                      TfBoardRole *role, GError **error)
{
    g_auto(TfScan) scan = {0};
    if (!tf_check_length(length, TF_MAX_BOARD_TEXT, error) || !tf_scan_text(&scan, bytes, length, error))
        return false;

    g_autoptr(GError) cause = NULL;
    const Given given = {hints.size, scan.lists_positions    ? TF_LISTING_POSITIONS
                                     : hints.is_column_major ? TF_LISTING_COLUMNS
                                                             : TF_LISTING_ROWS};
    if (read_rows(&scan, given, reading, role, &cause))
        return true;
    g_assert(cause != NULL);
    g_autoptr(GString) message = g_string_new(cause->message);
    if (*scan.title.text)
        tf_text_add_sentence(message, _("The line “%s” was read as a title."), scan.title.text);
    g_set_error_literal(error, TF_ERROR, scan.has_text ? TF_ERROR_INPUT : TF_ERROR_NO_BOARD, message->str);
    return false;
}

/* If the first or the last line is all that stands in the way, says so. */
static void name_stray_line(const char *bytes, gsize length, TfBoardHints hints, GError **error)
{
    if (!error || length > TF_MAX_BOARD_TEXT)
        return;
    g_autofree char *text = g_strchomp(tf_text_normalize(bytes, (gssize)length));
    const gsize margin = strspn(text, " \t\n");
    const char *second = strchr(text + margin, '\n');
    const char *last = strrchr(text, '\n');
    TfReading reading;
    TfBoardRole role = TF_BOARD_ROLE_NONE;
    const bool is_first =
        second && second != last && read_text(second, strlen(second), hints, &reading, &role, NULL);
    if (!is_first &&
        !(second && second != last && read_text(text, last - text, hints, &reading, &role, NULL)))
        return;
    guint line = 1;
    for (const char *c = text; c < (is_first ? text + margin : last + 1); c++)
        line += *c == '\n';
    g_autoptr(GString) message = g_string_new((*error)->message);
    tf_text_add_sentence(message, _("Line %u may not belong to the board."), line);
    g_free((*error)->message);
    (*error)->message = g_strdup(message->str);
}

bool tf_read_puzzle(const char *bytes, gsize length, TfBoardHints hints, TfReading *reading, GError **error)
{
    TfBoardRole role = TF_BOARD_ROLE_NONE;
    if (!read_text(bytes, length, hints, reading, &role, error)) {
        name_stray_line(bytes, length, hints, error);
        return false;
    }
    return reading->has_goal || role != TF_BOARD_ROLE_GOAL ||
           tf_refuse(error,
                     _("The only board here is labelled as the goal. Add a start, or remove the label."));
}

bool tf_read_goal(const char *text, TfBoardHints hints, TfBoard *goal, GError **error)
{
    g_autofree char *name = tf_text_to_name(text);
    if (!strpbrk(name, "0123456789")) {
        TfGoal named = TF_GOAL_CUSTOM;
        if (!tf_goal_parse_name(text, &named, error))
            return false;
        *goal = tf_goal_make_board(named, hints.size);
        return true;
    }
    TfReading reading = {0};
    TfBoardRole role = TF_BOARD_ROLE_NONE;
    if (!read_text(text, strlen(text), hints, &reading, &role, error)) {
        g_prefix_error_literal(error, _("In the goal: "));
        return false;
    }
    *goal = reading.puzzle.start;
    return !reading.has_goal || tf_refuse(error, _("The goal must be one board, not two."));
}
