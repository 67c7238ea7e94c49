#include "reader/board-list.h"

#include "base/csv.h"
#include "base/text.h"
#include "reader/finder.h"

enum { N_SAMPLES = 24, SAMPLE_BYTES = 16384 };

static void add(GArray *list, guint line, char *text)
{
    g_array_append_vals(list, &(TfListed){line, text}, 1);
}

static void clear_listed(gpointer listed)
{
    g_free(((TfListed *)listed)->text);
}

/* Returns whether the text is a table with a column of starts. */
static bool read_table(const char *text, GArray *list)
{
    g_autofree char *first = g_strndup(text, strcspn(text, "\n"));
    g_autoptr(GPtrArray) head = tf_csv_read(first, strlen(first), NULL);
    const int start = head && head->len
                          ? tf_csv_find_column(head->pdata[0],
                                               (const char *const[]){"start", "start-state", "initial-state",
                                                                     "initial", "board", "puzzle", "state",
                                                                     "tiles", "初始状态", "初始", NULL})
                          : -1;
    g_autoptr(GPtrArray) rows = start >= 0 ? tf_csv_read(text, strlen(text), NULL) : NULL;
    if (!rows)
        return false;
    const int goal = tf_csv_find_column(rows->pdata[0],
                                        (const char *const[]){"goal", "goal-state", "target", "target-state",
                                                              "final-state", "目标状态", "目标", NULL});
    for (guint i = 1; i < rows->len; i++) {
        const TfCsvRow *row = rows->pdata[i];
        const char *cells[] = {tf_csv_get_cell(row, start), tf_csv_get_cell(row, goal)};
        /* A spreadsheet's error value is no comment, and an empty cell no empty line. */
        const char *own = *cells[0] && *cells[0] != '#' ? cells[0] : "N/A 1";
        add(list, row->line,
            *cells[1] ? g_strdup_printf("start:\n%s\ngoal:\n%s", own, cells[1] + (*cells[1] == '#'))
                      : g_strdup(own));
    }
    return true;
}

static bool is_lone_number(const char *line)
{
    return g_regex_match_simple("^\\s*\\d{1,3}\\s*$", line, 0, 0);
}

/* The cells that its first lines give when each is read by itself. */
static guint count_cells_by_line(char *const *lines, TfHints hints, guint *n_lines)
{
    guint n_cells = 0;
    guint n_tried = 0;
    for (*n_lines = 0; lines[*n_lines] && n_tried < N_SAMPLES; ++*n_lines) {
        TfReading reading;
        const char *line = lines[*n_lines];
        n_tried += strpbrk(line, "0123456789") != NULL;
        if (tf_read_puzzle(line, strlen(line), hints, &reading, NULL))
            n_cells += (1 + reading.has_goal) * tf_size_cells(reading.puzzle.start.size);
    }
    return n_cells;
}

/* The size whose boards account for the most of the first lines; or none, if reading by lines does as well.
 */
static TfSize choose_size(char *const *lines, TfHints hints)
{
    guint n_lines = 0;
    guint most = count_cells_by_line(lines, hints, &n_lines);
    g_autoptr(GString) sample = g_string_new("");
    TfSize best = TF_ANY_SIZE;
    for (guint i = 0; i < n_lines && sample->len < SAMPLE_BYTES; i++)
        g_string_append_printf(sample, "%.*s\n", (int)strcspn(lines[i], "#%"), lines[i]);
    for (guint8 side = TF_MAX_SIDE; side >= 3; side--) {
        const TfSize size = hints.size.rows ? hints.size : (TfSize){side, side};
        g_auto(TfFinds) finds = tf_find_boards(sample->str, size, TF_LISTING_ROWS, NULL);
        const guint n_cells = finds.places->len * tf_size_cells(size);
        best = n_cells > 2 * most || (n_cells > most && best.rows) ? size : best;
        most = tf_size_equal(best, size) ? n_cells : most;
    }
    return best;
}

/* Lines of numbers that are in no board are listed too, so that they are refused. */
static void read_found(char *const *lines, TfSize size, TfHints hints, GArray *list)
{
    g_autoptr(GString) text = g_string_new("");
    for (char *const *line = lines; *line; line++)
        g_string_append_printf(text, "%.*s\n", (int)strcspn(*line, "#%"), *line);
    g_auto(TfFinds) finds = tf_find_boards(text->str, size, TF_LISTING_ROWS, NULL);
    g_autoptr(GRegex) numbers = g_regex_new("^[^#%\\p{L}]*\\d+\\W+\\d+\\W+\\d", 0, 0, NULL);
    for (guint line = 1, next = 0, covered = 0; lines[line - 1]; line++) {
        for (; next < finds.places->len && g_array_index(finds.places, TfPlace, next).first_line == line;
             next++) {
            const TfPlace *place = &g_array_index(finds.places, TfPlace, next);
            const TfBoard found = tf_board_list_get(&finds.boards, next);
            const TfBoard board = tf_board_from_listing(
                size, found.tile_at,
                hints.is_column_major && place->last_line == line ? TF_LISTING_COLUMNS : TF_LISTING_ROWS);
            add(list, line, g_strdup(tf_board_format(&board).text));
            covered = place->last_line;
        }
        if (line <= covered || !g_regex_match(numbers, lines[line - 1], 0, NULL))
            continue;
        /* The rows of a faulty grid are refused together. */
        GString *rows = g_string_new(lines[line - 1]);
        const guint limit =
            next < finds.places->len ? g_array_index(finds.places, TfPlace, next).first_line : G_MAXUINT;
        for (covered = line;
             rows->len < 4 * size.cols * (covered - line + 1) && covered - line + 1 < size.rows &&
             covered + 1 < limit && lines[covered] && *lines[covered];
             covered++)
            g_string_append_printf(rows, "\n%s", lines[covered]);
        add(list, line, g_strdup_printf("%ux%u\n%s", size.rows, size.cols, rows->str));
        g_string_free(rows, TRUE);
    }
}

GArray *tf_read_board_list(const char *bytes, gsize length, TfHints hints, GError **error)
{
    g_autofree char *text = g_strchomp(tf_text_normalize(bytes, (gssize)length));
    g_auto(GStrv) lines = g_strsplit(text, "\n", TF_MAX_LIST_LINES + 1);
    if (g_strv_length(lines) > TF_MAX_LIST_LINES) {
        tf_refuse(error, _("The input is longer than the limit of %s lines."), TF_COUNT(TF_MAX_LIST_LINES));
        return NULL;
    }
    GArray *list = g_array_new(FALSE, FALSE, sizeof(TfListed));
    g_array_set_clear_func(list, clear_listed);
    if (read_table(text, list))
        return list;
    const TfSize size = choose_size(lines, hints);
    if (size.rows) {
        read_found(lines, size, hints, list);
        return list;
    }
    bool is_first = true;
    for (guint i = 0; lines[i]; i++) {
        if (!(is_first && lines[i + 1] && is_lone_number(lines[i]))) /* a judge's count of cases */
            add(list, i + 1, g_strdup(lines[i]));
        is_first &= !*lines[i];
    }
    return list;
}
