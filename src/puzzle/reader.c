/* The second half of reading boards: from rows of words to one or two boards. */
#include "puzzle/reader.h"

#include "base/text.h"
#include "puzzle/scan.h"

#include <math.h>

enum { NOT_A_NUMBER = -1 };

static GPtrArray *words_of(const GPtrArray *rows, guint row)
{
    return ((TfRow *)rows->pdata[row])->words;
}

static TfRole role_of(const GPtrArray *rows)
{
    return ((TfRow *)rows->pdata[0])->role;
}

/* Every word in reading order. The array borrows them. */
static GPtrArray *flatten(const GPtrArray *rows)
{
    GPtrArray *words = g_ptr_array_new();
    for (guint row = 0; row < rows->len; row++)
        g_ptr_array_extend(words, words_of(rows, row), NULL, NULL);
    return words;
}

static guint count_words(const GPtrArray *rows)
{
    g_autoptr(GPtrArray) words = flatten(rows);
    return words->len;
}

/* "7", "07", "7." and "7.0" are all 7. */
static int number_of(const char *word)
{
    const gsize digits = strspn(word, "0123456789");
    const char *rest = word + digits + (word[digits] == '.');
    if (digits == 0 || digits > 6 || rest[strspn(rest, "0")] != '\0')
        return NOT_A_NUMBER;
    return (int)g_ascii_strtoll(word, NULL, 10);
}

static guint count_repeats(const GPtrArray *rows)
{
    g_autoptr(GPtrArray) words = flatten(rows);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < words->len; i++)
        g_hash_table_add(seen, words->pdata[i]);
    return words->len - g_hash_table_size(seen);
}

static bool column_is_empty(const GPtrArray *rows, guint column)
{
    for (guint row = 0; row < rows->len; row++)
        if (column < words_of(rows, row)->len && *(char *)words_of(rows, row)->pdata[column])
            return false;
    return true;
}

/* Empty cells are margins where a whole column is empty or the blank is written; else the blank. */
static void settle_empty_cells(GPtrArray *rows)
{
    g_autoptr(GPtrArray) all = flatten(rows);
    bool has_blank = false;
    for (guint i = 0; i < all->len; i++)
        has_blank |= number_of(all->pdata[i]) == 0 || tf_word_is_blank(all->pdata[i]);
    guint width = 0;
    for (guint row = 0; row < rows->len; row++)
        width = MAX(width, words_of(rows, row)->len);

    /* A flat list has no columns to tell margins by: it keeps its inner gaps, and one at either
     * end if that makes it square. */
    const bool is_flat = rows->len == 1;
    const bool is_square = fmod(sqrt(width), 1) == 0;
    for (guint column = width; column-- > 0;) {
        const bool is_margin = is_flat ? !is_square && (column == 0 || column == words_of(rows, 0)->len - 1)
                                       : column_is_empty(rows, column);
        for (guint row = 0; row < rows->len && (has_blank || is_margin); row++)
            if (column < words_of(rows, row)->len && !*(char *)words_of(rows, row)->pdata[column])
                g_ptr_array_remove_index(words_of(rows, row), column);
    }
}

/* "413 705 826" and "0x51249638da7be0fc": each character is a tile. */
static bool runs_together(const GPtrArray *rows)
{
    g_autoptr(GPtrArray) words = flatten(rows);
    const guint first = words->len > 1 && strlen(words->pdata[0]) == 1; /* a size line */
    guint zeros = 0;
    gsize longest = 0;
    for (guint i = first; i < words->len; i++) {
        const char *word = words->pdata[i];
        if (strlen(word) < 2 || !g_str_is_ascii(word) || g_str_has_suffix(word, ".0"))
            return false;
        longest = MAX(longest, strlen(word));
        for (; *word; word++)
            zeros += *word == '0';
    }
    return zeros <= 4 && (longest > 2 || (words->len <= 5 && zeros <= 2));
}

static GPtrArray *split_characters(const GPtrArray *rows)
{
    GPtrArray *split = g_ptr_array_new_with_free_func(tf_row_free);
    for (guint row = 0; row < rows->len; row++) {
        for (guint i = 0; i < words_of(rows, row)->len; i++) {
            if (i == 0 || rows->len == 1)
                g_ptr_array_add(split, tf_row_new(i == 0 ? ((TfRow *)rows->pdata[row])->role : TF_ROLE_NONE));
            const char *word = words_of(rows, row)->pdata[i];
            const bool has_prefix = strlen(word) > 16 && g_ascii_strncasecmp(word, "0x", 2) == 0;
            for (word += has_prefix ? 2 : 0; *word; word++)
                g_ptr_array_add(words_of(split, split->len - 1), g_strndup(word, 1));
        }
    }
    return split;
}

/* Whether the first row gives the size, as "3", "2 3" or "3x3", rather than tiles. */
static bool find_size_line(const GPtrArray *rows, int *n_rows, int *n_cols)
{
    const GPtrArray *first = words_of(rows, 0);
    if (first->len == 0 || first->len > 3)
        return false;
    g_autofree char *line = g_strjoin(" ", first->pdata[0], first->len > 1 ? first->pdata[1] : NULL,
                                      first->len > 2 ? first->pdata[2] : NULL, NULL);
    g_auto(GStrv) parts =
        g_regex_split_simple("^(\\d{1,2})(?:( |[x×*]| [×*] )(\\d{1,2}))?$", line, G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) < 2)
        return false;
    const bool has_two = g_strv_length(parts) > 3 && *parts[3];
    *n_rows = number_of(parts[1]);
    *n_cols = has_two ? number_of(parts[3]) : *n_rows;
    const bool is_spelled_out = has_two && !g_str_equal(parts[2], " ");
    const bool looks_like_the_rest = rows->len > 1 && words_of(rows, 1)->len == first->len;
    const int rest = (int)(count_words(rows) - first->len);
    const bool fits = rest == *n_rows * *n_cols || rest == 2 * *n_rows * *n_cols;
    if (is_spelled_out || (!has_two && (!looks_like_the_rest || (fits && *n_rows == 1))))
        return !(is_spelled_out && rows->len > 1 && strlen(line) == 3 && !fits &&
                 words_of(rows, 1)->len == 1);
    return fits && (!looks_like_the_rest || count_repeats(rows) > 0);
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
    if (role_of(rows) != TF_ROLE_NONE)
        ((TfRow *)rows->pdata[1])->role = role_of(rows);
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
    const guint count = count_words(rows);
    if (rows->len == 1 || rows->len == count)
        return find_flat_size(count, stated.rows ? stated : given, size, error);

    const guint last = words_of(rows, rows->len - 1)->len;
    const guint width = rows->len > 2 && words_of(rows, 1)->len == last ? last : words_of(rows, 0)->len;
    for (guint row = 0; row < rows->len; row++)
        if (words_of(rows, row)->len != width)
            return tf_refuse(error,
                             _("Row %u has a length of %u, but the others have %u. Write 0 for the blank."),
                             row + 1, words_of(rows, row)->len, width);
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
        int number = is_hex && strlen(word) == 1 ? g_ascii_xdigit_value(*word) : number_of(word);
        if (number == NOT_A_NUMBER && (!*word || tf_word_is_blank(word)))
            number = 0;
        if (number == NOT_A_NUMBER)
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
    if (repeated >= 0)
        return tf_refuse(error, _("%d appears more than once, and %d is missing."), repeated,
                         (int)strlen((char *)times));
    *board = tf_board_from_tiles(size, tiles);
    return true;
}

static bool read_board(const GPtrArray *rows, TfSize stated, TfSize given, TfBoard *board, GError **error)
{
    g_autoptr(GPtrArray) words = flatten(rows);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    TfSize size = {0};
    if (!read_numbers(words, numbers, error) || !find_size(rows, stated, given, &size, error))
        return false;
    if (given.rows && !tf_size_equal(given, size))
        return tf_refuse(error, _("The board is %u×%u, but %u×%u is wanted."), size.rows, size.cols,
                         given.rows, given.cols);
    return make_board((int *)(void *)numbers->data, size, board, error);
}

typedef struct {
    GPtrArray *first, *second;
} Halves;

static void halves_clear(Halves *halves)
{
    g_ptr_array_unref(halves->first);
    g_ptr_array_unref(halves->second);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Halves, halves_clear)

/* Cuts above row `cut`, or down the middle if `cut` is 0. */
static Halves cut_in_two(const GPtrArray *rows, guint cut)
{
    Halves halves = {g_ptr_array_new_with_free_func(tf_row_free),
                     g_ptr_array_new_with_free_func(tf_row_free)};
    for (guint row = 0; row < rows->len; row++) {
        const GPtrArray *words = words_of(rows, row);
        const guint middle = cut == 0 ? words->len / 2 : row < cut ? words->len : 0;
        for (guint i = 0; i < words->len; i++) {
            GPtrArray *half = i < middle ? halves.first : halves.second;
            if (i == 0 || i == middle)
                g_ptr_array_add(half, tf_row_new(i == 0 ? ((TfRow *)rows->pdata[row])->role : TF_ROLE_NONE));
            g_ptr_array_add(words_of(half, half->len - 1), g_strdup(words->pdata[i]));
        }
    }
    return halves;
}

/* Two boards part at a label, or else wherever that leaves the fewest tiles repeated. */
static Halves find_halves(const GPtrArray *rows)
{
    const guint count = count_words(rows);
    guint cut = 0;
    for (guint row = 1, above = words_of(rows, 0)->len; row < rows->len;
         above += words_of(rows, row++)->len) {
        if (((TfRow *)rows->pdata[row])->role != TF_ROLE_NONE)
            return cut_in_two(rows, row);
        cut = 2 * above <= count + 1 ? row : cut;
    }
    g_auto(Halves) stacked = cut_in_two(rows, cut);
    g_auto(Halves) beside = cut_in_two(rows, 0);
    const bool is_stacked =
        beside.first->len == 0 || count_repeats(stacked.first) + count_repeats(stacked.second) <=
                                      count_repeats(beside.first) + count_repeats(beside.second);
    return cut_in_two(rows, is_stacked ? cut : 0);
}

static bool read_two_boards(const GPtrArray *rows, TfSize stated, TfSize given, TfPuzzle *puzzle,
                            GError **error)
{
    g_auto(Halves) halves = find_halves(rows);
    const TfRole first = role_of(halves.first);
    const TfRole second = role_of(halves.second);
    if (first == second && first != TF_ROLE_NONE)
        return tf_refuse(error,
                         _("Both boards have the same label. Label one “start” and the other “goal”."));
    const bool goal_is_first = first == TF_ROLE_GOAL || second == TF_ROLE_START;
    TfBoard *boards[] = {&puzzle->start, &puzzle->goal};
    if (!read_board(halves.first, stated, given, boards[goal_is_first], error))
        return false;
    if (take_size_line(halves.second, &stated, error) &&
        read_board(halves.second, stated, boards[goal_is_first]->size, boards[!goal_is_first], error))
        return true;
    g_prefix_error_literal(error, _("In the second board: "));
    return false;
}

static bool read_rows(const TfScan *scan, TfSize given, TfReading *reading, TfRole *role, GError **error)
{
    settle_empty_cells(scan->rows);
    TfSize stated = TF_ANY_SIZE;
    const bool is_spelled_size = g_regex_match_simple("^(\\d)x\\1$", words_of(scan->rows, 0)->pdata[0], 0, 0);
    if ((is_spelled_size || !runs_together(scan->rows)) && !take_size_line(scan->rows, &stated, error))
        return false;
    const bool is_split = runs_together(scan->rows);
    g_autoptr(GPtrArray) rows = is_split ? split_characters(scan->rows) : g_ptr_array_ref(scan->rows);
    if (is_split && !take_size_line(rows, &stated, error))
        return false;

    /* One board repeats no tile, and two repeat about half of them. */
    const guint count = count_words(rows);
    const guint repeats = count_repeats(rows);
    if (count - repeats >= 4 && 3 * repeats >= 2 * count - 3)
        return tf_refuse(
            error,
            _("There are more than two boards here. Give a start and at most one goal, or use --batch."));
    *role = role_of(rows);
    reading->has_goal = count >= 8 && count - repeats >= 4 && 2 * repeats + (count > 12 ? 4 : 2) >= count;
    if (reading->has_goal)
        return read_two_boards(rows, stated, given, &reading->puzzle, error);
    if (!read_board(rows, stated, given, &reading->puzzle.start, error))
        return false;
    reading->has_goal = scan->named_goal != TF_GOAL_CUSTOM;
    reading->puzzle.goal = tf_goal_make_board(reading->has_goal ? scan->named_goal : TF_GOAL_BLANK_LAST,
                                              reading->puzzle.start.size);
    return true;
}

static bool read_text(const char *bytes, gsize length, TfSize given, TfReading *reading, TfRole *role,
                      GError **error)
{

    g_auto(TfScan) scan = {0};
    if (!tf_check_length(length, TF_MAX_BOARD_TEXT, error) || !tf_scan_text(&scan, bytes, length, error))
        return false;
    if (scan.rows->len == 0) {
        g_set_error_literal(error, TF_ERROR, TF_ERROR_NO_BOARD,
                            _("No board found. Write one like 7 2 4/5 0 6/8 3 1, with 0 for the blank."));
        return false;
    }
    g_autoptr(GError) cause = NULL;
    if (read_rows(&scan, given, reading, role, &cause))
        return true;
    g_autoptr(GString) message = g_string_new(cause->message);
    if (*scan.skipped.text)
        tf_text_add_sentence(message, _("The line “%s” was read as a title."), scan.skipped.text);
    return tf_refuse(error, "%s", message->str);
}

bool tf_read_puzzle(const char *bytes, gsize length, TfSize size, TfReading *reading, GError **error)
{
    TfRole role = TF_ROLE_NONE;
    if (!read_text(bytes, length, size, reading, &role, error))
        return false;
    return reading->has_goal || role != TF_ROLE_GOAL ||
           tf_refuse(error,
                     _("The only board here is labelled as the goal. Add a start, or remove the label."));
}

bool tf_read_goal(const char *text, TfSize size, TfBoard *goal, GError **error)
{
    const TfGoal named = tf_goal_from_name(text);
    if (named != TF_GOAL_CUSTOM) {
        *goal = tf_goal_make_board(named, size);
        return true;
    }
    if (!strpbrk(text, "0123456789") && g_str_is_ascii(text))
        return tf_refuse(error, _("“%s” is not a goal. Give blank-last, blank-first, spiral or a board."),
                         tf_text_excerpt(text).text);
    TfReading reading = {0};
    TfRole role = TF_ROLE_NONE;
    if (!read_text(text, strlen(text), size, &reading, &role, error)) {
        g_prefix_error_literal(error, _("In the goal: "));
        return false;
    }
    *goal = reading.puzzle.start;
    return !reading.has_goal || tf_refuse(error, _("The goal must be one board, not two."));
}
