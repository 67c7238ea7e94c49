#include "space/tiles/read/rows.h"

#include <math.h>

int tf_word_get_number(const char *word)
{
    const gsize digits = strspn(word, "0123456789");
    const char *rest = word + digits + (word[digits] == '.');
    if (digits == 0 || digits > 6 || rest[strspn(rest, "0")] != '\0')
        return TF_NOT_A_NUMBER;
    return (int)g_ascii_strtoll(word, NULL, 10);
}

bool tf_word_is_blank(const char *word)
{
    static const char *const words[] = {"x",   "b",    "o",     "-1",    "none",  "null", "nil",
                                        "nan", "na",   "blank", "empty", "space", "gap",  "hole",
                                        "空",  "空格", "空白",  "□",     "■",     "·",    NULL};
    g_autofree char *lower = g_ascii_strdown(word, -1);
    return (*word && word[strspn(word, "_.-*?")] == '\0') || g_strv_contains(words, lower);
}

static void free_row(gpointer row)
{
    g_ptr_array_unref(((TfRow *)row)->words);
    g_free(row);
}

GPtrArray *tf_rows_new(void)
{
    return g_ptr_array_new_with_free_func(free_row);
}

GPtrArray *tf_rows_add(GPtrArray *rows, TfBoardRole role)
{
    TfRow *row = g_new(TfRow, 1);
    *row = (TfRow){g_ptr_array_new_with_free_func(g_free), role};
    g_ptr_array_add(rows, row);
    return row->words;
}

GPtrArray *tf_rows_flatten(const GPtrArray *rows)
{
    GPtrArray *words = g_ptr_array_new();
    for (guint row = 0; row < rows->len; row++)
        g_ptr_array_extend(words, tf_rows_words(rows, row), NULL, NULL);
    return words;
}

guint tf_rows_count_words(const GPtrArray *rows)
{
    guint count = 0;
    for (guint row = 0; row < rows->len; row++)
        count += tf_rows_words(rows, row)->len;
    return count;
}

guint tf_rows_count_repeats(const GPtrArray *rows)
{
    g_autoptr(GPtrArray) words = tf_rows_flatten(rows);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < words->len; i++)
        g_hash_table_add(seen, words->pdata[i]);
    return words->len - g_hash_table_size(seen);
}

/* Each board has every tile once. The slack is for a typo or two, which then get a message of their own. */
guint tf_rows_count_boards(const GPtrArray *rows)
{
    enum { FEWEST_CELLS = 4 };
    const guint count = tf_rows_count_words(rows);
    const guint different = count - tf_rows_count_repeats(rows);
    const guint slack = count > 12 ? 2 : 1;
    if (different < FEWEST_CELLS || count < 2 * FEWEST_CELLS)
        return 1;
    if (count + slack >= 3 * different)
        return 3;
    return count >= 2 * (different - slack) ? 2 : 1;
}

bool tf_refuse_many_boards(GError **error)
{
    return tf_refuse(
        error, _("There are more than two boards here. Give a start and at most one goal, or use --batch."));
}

bool tf_rows_have_blank(const GPtrArray *rows)
{
    g_autoptr(GPtrArray) words = tf_rows_flatten(rows);
    for (guint i = 0; i < words->len; i++)
        if (tf_word_get_number(words->pdata[i]) == 0 || tf_word_is_blank(words->pdata[i]))
            return true;
    return false;
}

static bool is_empty_cell(const GPtrArray *words, guint column)
{
    return column < words->len && *(char *)words->pdata[column] == '\0';
}

static bool is_empty_column(const GPtrArray *rows, guint column)
{
    for (guint row = 0; row < rows->len; row++)
        if (column < tf_rows_words(rows, row)->len && !is_empty_cell(tf_rows_words(rows, row), column))
            return false;
    return true;
}

/* Empty cells are margins where a whole column is empty, or where the blank is written out. */
void tf_rows_settle_empty_cells(GPtrArray *rows)
{
    const bool has_blank = tf_rows_have_blank(rows);
    guint width = 0;
    for (guint row = 0; row < rows->len; row++)
        width = MAX(width, tf_rows_words(rows, row)->len);

    /* A flat list has no columns to tell margins by: it keeps its inner gaps, and one at either
     * end if that makes it square. */
    const bool is_flat = rows->len == 1;
    const bool is_square = fmod(sqrt(width), 1) == 0;
    for (guint column = width; column-- > 0;) {
        const bool is_margin = is_flat
                                   ? !is_square && (column == 0 || column == tf_rows_words(rows, 0)->len - 1)
                                   : is_empty_column(rows, column);
        for (guint row = 0; row < rows->len && (has_blank || is_margin); row++)
            if (is_empty_cell(tf_rows_words(rows, row), column))
                g_ptr_array_remove_index(tf_rows_words(rows, row), column);
    }
}

/* Many zeros are padding, as in "01 02 03". Words of two characters are tiles, unless they are as few as
 * the rows of a small board. */
bool tf_rows_run_together(const GPtrArray *rows)
{
    g_autoptr(GPtrArray) words = tf_rows_flatten(rows);
    const bool has_size_line = words->len > 1 && strlen(words->pdata[0]) == 1;
    guint zeros = 0;
    gsize longest = 0;
    for (guint i = has_size_line; i < words->len; i++) {
        const char *word = words->pdata[i];
        if (strlen(word) < 2 || !g_str_is_ascii(word) || g_str_has_suffix(word, ".0"))
            return false;
        longest = MAX(longest, strlen(word));
        for (; *word; word++)
            zeros += *word == '0';
    }
    return longest > 2 ? zeros <= 4 : words->len <= 5 && zeros <= 2;
}

/* The words of a single row become rows of their own. */
GPtrArray *tf_rows_split_characters(const GPtrArray *rows)
{
    GPtrArray *split = tf_rows_new();
    for (guint row = 0; row < rows->len; row++) {
        for (guint i = 0; i < tf_rows_words(rows, row)->len; i++) {
            if (i == 0 || rows->len == 1)
                tf_rows_add(split, i == 0 ? tf_rows_at(rows, row)->role : TF_BOARD_ROLE_NONE);
            const char *word = tf_rows_words(rows, row)->pdata[i];
            const bool has_prefix = strlen(word) > 16 && g_ascii_strncasecmp(word, "0x", 2) == 0;
            for (word += has_prefix ? 2 : 0; *word; word++)
                g_ptr_array_add(tf_rows_words(split, split->len - 1), g_strndup(word, 1));
        }
    }
    return split;
}

void tf_halves_clear(TfHalves *halves)
{
    g_ptr_array_unref(halves->first);
    g_ptr_array_unref(halves->second);
}

/* Cuts above row `cut`, or down the middle if `cut` is 0. */
static TfHalves cut_in_two(const GPtrArray *rows, guint cut)
{
    const TfHalves halves = {tf_rows_new(), tf_rows_new()};
    for (guint row = 0; row < rows->len; row++) {
        const GPtrArray *words = tf_rows_words(rows, row);
        const guint middle = cut == 0 ? words->len / 2 : row < cut ? words->len : 0;
        for (guint i = 0; i < words->len; i++) {
            GPtrArray *half = i < middle ? halves.first : halves.second;
            if (i == 0 || i == middle)
                tf_rows_add(half, i == 0 ? tf_rows_at(rows, row)->role : TF_BOARD_ROLE_NONE);
            g_ptr_array_add(tf_rows_words(half, half->len - 1), g_strdup(words->pdata[i]));
        }
    }
    return halves;
}

static guint count_repeats_in_halves(const GPtrArray *rows, guint cut)
{
    g_auto(TfHalves) halves = cut_in_two(rows, cut);
    return halves.first->len == 0
               ? G_MAXUINT
               : tf_rows_count_repeats(halves.first) + tf_rows_count_repeats(halves.second);
}

/* Two boards part at a label, or else wherever that leaves the fewest tiles repeated. */
TfHalves tf_rows_halve(const GPtrArray *rows)
{
    const guint count = tf_rows_count_words(rows);
    guint cut = 0;
    guint above = 0;
    for (guint row = 1; row < rows->len; row++) {
        if (tf_rows_at(rows, row)->role != TF_BOARD_ROLE_NONE)
            return cut_in_two(rows, row);
        above += tf_rows_words(rows, row - 1)->len;
        cut = 2 * above <= count ? row : cut;
    }
    return cut_in_two(rows, count_repeats_in_halves(rows, cut) <= count_repeats_in_halves(rows, 0) ? cut : 0);
}
