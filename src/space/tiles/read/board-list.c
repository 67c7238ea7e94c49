#include "space/tiles/read/board-list.h"

#include "base/csv.h"
#include "base/text.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/finder.h"

enum { N_SAMPLES = 24, SAMPLE_BYTES = 16384, LONGEST_LABEL = 80, MAX_TITLE_LINES = 10 };

static void add(GArray *list, guint line, char *text)
{
    g_array_append_vals(list, &(TfListed){line, text}, 1);
}

static void add_fault(GArray *list, guint line, const char *fault)
{
    g_array_append_vals(list, &(TfListed){line, NULL, fault}, 1);
}

static void clear_listed(gpointer listed)
{
    g_free(((TfListed *)listed)->text);
}

static bool names_goal(const char *text)
{
    return g_regex_match_simple("goal|target|final|\\bend|目标", text, G_REGEX_CASELESS, 0);
}

static bool holds_boards(const GPtrArray *rows, int column, TfBoardHints hints)
{
    for (guint i = 1; i < MIN(rows->len, N_SAMPLES); i++) {
        const char *cell = tf_csv_get_cell(rows->pdata[i], column);
        if (tf_read_puzzle(cell, strlen(cell), hints, &(TfReading){0}, NULL) ||
            tf_goal_from_name(cell) != TF_GOAL_CUSTOM)
            return true;
    }
    return false;
}

/* The columns are found by what they hold. Only their headings tell a goal from a start. */
static bool find_columns(const GPtrArray *rows, TfBoardHints hints, int *start, int *goal)
{
    const TfCsvRow *header = rows->pdata[0];
    *start = *goal = -1;
    for (int column = (int)header->n_cells; column-- > 0;)
        if (holds_boards(rows, column, hints))
            *(names_goal(header->cells[column]) ? goal : start) = column;
    const int named = tf_csv_find_column(
        header, (const char *const[]){"start", "start-state", "initial-state", "initial", "board", "puzzle",
                                      "state", "tiles", "初始状态", "初始", NULL});
    if (*start < 0 &&
        *goal >= 0) /* a spreadsheet has spoilt the starts, and the goals must not pass for them */
        *start = named;
    return *start >= 0 && (named >= 0 || (header->n_cells > 1 && rows->len > 1 &&
                                          ((const TfCsvRow *)rows->pdata[1])->n_cells > 1));
}

static bool may_be_header(const char *line)
{
    return !strchr("#%/", *line) && !g_regex_match_simple("\\d\\W*\\d\\W*\\d", line, 0, 0);
}

/* The lines above a header that has a goal's column, if they hold no board. */
static guint count_title_lines(char *const *lines)
{
    for (guint i = 0;
         i <= MAX_TITLE_LINES && lines[i] && !g_regex_match_simple("(\\d\\W*){9}", lines[i], 0, 0); i++)
        if (may_be_header(lines[i]) && names_goal(lines[i]) && strpbrk(lines[i], ",;\t"))
            return i;
    return 0;
}

/* Returns whether the lines are a table with a header and a column of starts. */
static bool read_table(char **lines, TfBoardHints hints, GArray *list)
{
    const guint n_title = count_title_lines(lines);
    g_autofree char *text =
        lines[0] && may_be_header(lines[n_title]) ? g_strjoinv("\n", lines + n_title) : NULL;
    g_autoptr(GPtrArray) rows = text ? tf_csv_read(text, strlen(text), NULL) : NULL;

    int start = -1;
    int goal = -1;
    if (!rows || rows->len == 0 || !find_columns(rows, hints, &start, &goal))
        return false;
    for (guint i = 1; i < rows->len; i++) {
        const TfCsvRow *row = rows->pdata[i];
        const char *own = tf_csv_get_cell(row, start);
        const char *target = tf_csv_get_cell(row, goal);
        if (!strpbrk(own, "0123456789") || *own == '#' ||
            *target == '#') /* a spreadsheet's error is no comment */
            add_fault(
                list, n_title + row->line,
                _("A cell of this row is empty or holds an error, such as #N/A, where a board should be."));
        else
            add(list, n_title + row->line,
                *target ? g_strdup_printf("start:\n%s\ngoal:\n%s", own, target) : g_strdup(own));
    }
    return true;
}

/* The lines up to `count`, without their comments. */
static GString *join_lines(char *const *lines, guint count, gsize limit)
{
    GString *text = g_string_new("");
    for (guint i = 0; i < count && lines[i] && text->len < limit; i++) {
        const char *slashes = strstr(lines[i], "//");
        g_string_append_printf(
            text, "%.*s\n",
            (int)MIN(strcspn(lines[i], "#%"), slashes ? (gsize)(slashes - lines[i]) : G_MAXINT), lines[i]);
    }
    return text;
}

static bool is_lone_number(const char *line)
{
    return g_regex_match_simple("^\\s*\\d{1,3}\\s*$", line, 0, 0);
}

/* The cells that its first lines give when each is read by itself. */
static guint count_cells_by_line(char *const *lines, TfBoardHints hints, guint *n_lines)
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
static TfSize choose_size(char *const *lines, TfBoardHints hints)
{
    guint n_lines = 0;
    guint most = count_cells_by_line(lines, hints, &n_lines);
    g_autoptr(GString) sample = join_lines(lines, n_lines, SAMPLE_BYTES);
    TfSize best = TF_ANY_SIZE;
    for (guint8 side = TF_MAX_SIDE; side >= 3; side--) {
        const TfSize size = hints.size.rows ? hints.size : (TfSize){side, side};
        g_auto(TfFinds) finds = tf_find_boards(sample->str, size, TF_LISTING_ROWS, NULL);
        const guint n_cells = finds.places->len * tf_size_cells(size);
        best = n_cells > 2 * most || (n_cells > most && best.rows) ? size : best;
        most = tf_size_equal(best, size) ? n_cells : most;
    }
    return best;
}

/* The boards that the finder has made out, on their way into the list. */
typedef struct {
    TfFinds finds;
    GStrv lines; /* without comments, and with spaces for those boards */
    TfBoardHints hints;
    GArray *list;
    int n_leading;   /* the numbers before the first flat list on its line, such as an index; or -1 */
    char *goal;      /* for all that follow, or NULL */
    bool has_starts; /* a board was labelled as a start, so a goal belongs to the start before it */
} Lister;

static const TfPlace *place_at(const Lister *self, guint index)
{
    return index < self->finds.places->len ? &g_array_index(self->finds.places, TfPlace, index) : NULL;
}

static TfBoardText format_at(const Lister *self, guint index)
{
    const TfPlace *place = place_at(self, index);
    const TfBoard found = tf_board_list_get(&self->finds.boards, index);
    const TfBoard board = tf_board_from_listing(
        found.size, found.tile_at,
        self->hints.is_column_major && place->last_line == place->first_line ? TF_LISTING_COLUMNS
                                                                             : TF_LISTING_ROWS);
    return tf_board_format(&board);
}

/* What stands before a board on its line or, if that holds no word, the line above. */
static char *find_label(const Lister *self, guint index, int *n_numbers)
{
    const TfPlace *place = place_at(self, index);
    const char *end = self->finds.rest + place->offset;
    const char *first = end;
    *n_numbers = 0;
    for (; first > self->finds.rest && first[-1] != '\n' && end - first < LONGEST_LABEL; first--)
        *n_numbers += g_ascii_isdigit(first[-1]) && !g_ascii_isdigit(*first);
    const bool is_above_free =
        place->first_line > 1 && (index == 0 || place[-1].last_line + 1 < place->first_line);
    return strspn(first, " \t[(|") < (gsize)(end - first) || !is_above_free
               ? g_strndup(first, end - first)
               : g_strdup(self->lines[place->first_line - 2]);
}

/* Takes the boards that begin on one line. Two of them are a start and its goal. Returns how many they were.
 */
static guint take_boards(Lister *self, guint index)
{
    const TfPlace *place = place_at(self, index);
    const TfPlace *next = place_at(self, index + 1);
    const TfPlace *third = place_at(self, index + 2);
    const bool is_first = index == 0 || place[-1].first_line != place->first_line;
    const bool is_pair = is_first && next && next->first_line == place->first_line &&
                         !(third && third->first_line == place->first_line);
    int n_numbers = 0;
    g_autofree char *label = find_label(self, index, &n_numbers);
    self->has_starts |=
        g_regex_match_simple("start|init|初", label, G_REGEX_CASELESS, 0) && !names_goal(label);
    TfListed *last = self->list->len ? &g_array_index(self->list, TfListed, self->list->len - 1) : NULL;
    if (!is_pair && names_goal(label)) {
        g_autofree char *start = self->has_starts && last && last->text ? g_steal_pointer(&last->text) : NULL;
        if (start)
            last->text = g_strdup_printf("%s\n\n%s", start, format_at(self, index).text);
        g_free(self->goal);
        self->goal = start ? NULL : g_strdup(format_at(self, index).text);
        return 1;
    }
    const bool is_flat = is_first && place->first_line == place->last_line;
    self->n_leading = is_flat && self->n_leading < 0 ? n_numbers : self->n_leading;
    if (is_flat && n_numbers < self->n_leading)
        add_fault(self->list, place->first_line,
                  _("This line has fewer numbers than the lines before it. A tile may be missing."));
    else
        add(self->list, place->first_line,
            g_strjoin("\n\n", format_at(self, index).text,
                      is_pair ? format_at(self, index + 1).text : self->goal, NULL));
    return is_pair ? 2 : 1;
}

/* The rows of a faulty grid are refused together, up to the line `limit`. Returns the last of them. */
static guint take_faulty(Lister *self, guint line, guint limit)
{
    const TfSize size = self->finds.boards.size;
    g_autoptr(GString) rows = g_string_new(self->lines[line - 1]);
    guint last = line;
    for (; rows->len < 4 * size.cols * (last - line + 1) && last - line + 1 < size.rows && last + 1 < limit &&
           self->lines[last] && *self->lines[last];
         last++)
        g_string_append_printf(rows, "\n%s", self->lines[last]);
    g_autofree char *text = g_strdup_printf("%ux%u\n%s", size.rows, size.cols, rows->str);
    g_autoptr(GError) error = NULL;
    tf_read_puzzle(text, strlen(text), self->hints, &(TfReading){0}, &error);
    if (last == line && (self->n_leading > 0 || g_error_matches(error, TF_ERROR, TF_ERROR_NO_BOARD)))
        add_fault(self->list, line,
                  _("No board on this line has each tile just once, as those on the other lines do."));
    else
        add(self->list, line, g_steal_pointer(&text));
    return last;
}

/* Lines of numbers that are in no board are listed too, so that they are refused. */
static void read_found(char *const *lines, TfSize size, TfBoardHints hints, GArray *list)
{
    g_autoptr(GString) text = join_lines(lines, G_MAXUINT, G_MAXSIZE);
    g_auto(TfFinds) finds = tf_find_boards(text->str, size, TF_LISTING_ROWS, NULL);
    g_auto(GStrv) rest = g_strsplit(finds.rest, "\n", -1);
    g_autoptr(GRegex) tiles = g_regex_new(
        "(?:(?:(?<!\\d)\\d\\d?|\\b[x_])[ ,\\t/|]+){2}(?:\\d\\d?|[x_])\\b|\\d{7}", G_REGEX_CASELESS, 0, NULL);
    Lister self = {finds, rest, hints, list, -1};
    for (guint line = 1, next = 0, covered = 0; lines[line - 1]; line++) {
        for (; place_at(&self, next) && place_at(&self, next)->first_line == line;
             next += take_boards(&self, next))
            covered = place_at(&self, next)->last_line;
        if (line > covered && g_regex_match(tiles, rest[line - 1], 0, NULL))
            covered = take_faulty(&self, line,
                                  place_at(&self, next) ? place_at(&self, next)->first_line : G_MAXUINT);
    }
    g_free(self.goal);
}

GArray *tf_read_board_list(const char *bytes, gsize length, TfBoardHints hints, GError **error)
{
    g_autofree char *text = g_strchomp(tf_text_normalize(bytes, (gssize)length));
    g_auto(GStrv) lines = g_strsplit(text, "\n", TF_MAX_LIST_LINES + 1);
    if (g_strv_length(lines) > TF_MAX_LIST_LINES) {
        tf_refuse(error, _("The input is longer than the limit of %s lines."), TF_COUNT(TF_MAX_LIST_LINES));
        return NULL;
    }
    GArray *list = g_array_new(FALSE, FALSE, sizeof(TfListed));
    g_array_set_clear_func(list, clear_listed);
    if (read_table(lines, hints, list))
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
