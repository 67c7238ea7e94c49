#include "check/read/tile-work.h"

#include "base/text.h"
#include "check/read/tile-sorter.h"
#include "space/tiles/goal.h"

/* 2 for the start or, as the first board, a neighbour of it; and 1 for the goal. */
static guint rate(const TfFinds *finds, const TfPuzzle *puzzle)
{
    guint merit = 0;
    for (guint i = 0; i < finds->places->len; i++)
        merit |= (tf_board_list_holds_at(&finds->boards, i, &puzzle->start) ? 2 : 0) |
                 (tf_board_list_holds_at(&finds->boards, i, &puzzle->goal) ? 1 : 0);
    for (guint i = 0; merit < 2 && i < finds->places->len; i += MAX(1, finds->places->len - 1)) {
        const TfBoard end = tf_board_list_get(&finds->boards, i);
        merit |= tf_board_find_move(&puzzle->start, &end) != TF_NO_MOVE ? 2 : 0;
    }
    return merit;
}

/* It has both ends, or it has the start and moves explain every board. */
static bool is_convincing(const TfFinds *finds, const TfPuzzle *puzzle)
{
    bool is_linked = true;
    for (guint i = 0; i < finds->places->len; i++)
        is_linked &= g_array_index(finds->places, TfPlace, i).is_linked;
    return rate(finds, puzzle) >= (is_linked ? 2 : 3);
}

static TfFinds find_in_any_listing(const char *text, const TfPuzzle *puzzle)
{
    TfFinds best = tf_find_boards(text, puzzle->start.size, TF_LISTING_ROWS, puzzle);
    for (TfListing listing = TF_LISTING_COLUMNS;
         listing < TF_N_LISTINGS && best.places->len > 0 && !is_convincing(&best, puzzle); listing++) {
        TfFinds other = tf_find_boards(text, puzzle->start.size, listing, puzzle);
        const bool is_better = rate(&other, puzzle) > MAX(1, rate(&best, puzzle));
        tf_finds_clear(is_better ? &best : &other);
        best = is_better ? other : best;
    }
    return best;
}

/* Its first board is the start. The goal is a second that no move explains, or else the last. */
static void guess_puzzle(const TfFinds *finds, TfWork *work)
{
    const guint count = finds->places->len;
    const TfBoard start = tf_board_list_get(&finds->boards, 0);
    const TfBoard second = tf_board_list_get(&finds->boards, MIN(1, count - 1));
    const bool has_echo =
        !tf_board_equal(&start, &second) && tf_board_find_move(&start, &second) == TF_NO_MOVE;
    work->is_for_another = true;
    work->other = (TfPuzzle){start, has_echo    ? second
                                    : count > 1 ? tf_board_list_get(&finds->boards, count - 1)
                                                : tf_goal_resize(&work->other.goal, start.size)};
}

static void look_for_other_sizes(const char *text, const TfPuzzle *puzzle, TfWork *work)
{
    for (guint8 side = 6; side >= 3 && !work->is_for_another; side--) {
        g_auto(TfFinds) finds = side == puzzle->start.size.rows && side == puzzle->start.size.cols
                                    ? (TfFinds){0}
                                    : tf_find_boards(text, (TfSize){side, side}, TF_LISTING_ROWS, puzzle);
        if (finds.places && finds.places->len > 1)
            guess_puzzle(&finds, work);
    }
}

static void look_for_other_puzzle(const TfFinds *finds, const TfPuzzle *puzzle, TfWork *work)
{
    const guint merit = rate(finds, puzzle);
    const guint count = finds->places->len;
    if (merit < 2 && count > merit) {
        guess_puzzle(finds, work);
        return;
    }
    if (merit == 2 && count > 1) { /* it may be making for another goal */
        guess_puzzle(finds, work);
        const bool is_echoed = !g_array_index(finds->places, TfPlace, 1).is_linked && count > 2 &&
                               tf_board_list_holds_at(&finds->boards, count - 1, &work->other.goal);
        work->is_for_another = tf_board_list_holds_at(&finds->boards, 0, &puzzle->start) &&
                               (is_echoed || tf_goal_from_board(&work->other.goal) != TF_GOAL_CUSTOM);
    }
}

static char *make_plain(const char *bytes, gsize length, GError **error)
{
    if (!tf_check_length(length, TF_MAX_WORK_TEXT, error) ||
        (memchr(bytes, '\0', length) &&
         !tf_refuse(error, _("Some of the text is not UTF-8. Save the file as UTF-8."))))
        return NULL;
    char *text = tf_text_normalize(bytes, (gssize)length);
    char *out = text;
    for (const char *c = text; *c; c++) { /* a terminal's colours */
        const gsize n_codes = c[0] == '\033' && c[1] == '[' ? strspn(c + 2, "0123456789;") : 0;
        if (c[0] == '\033' && c[1] == '[' && g_ascii_isalpha(c[2 + n_codes]))
            c += 2 + n_codes;
        else
            *out++ = *c;
    }
    *out = '\0';
    if (strstr(text, "np.")) /* NumPy 2 prints a tile as np.int64(8) */
        tf_text_replace(&text, "np\\.u?int\\d+\\((\\d+)\\)", "\\1");
    return text;
}

static void clear_log(gpointer log)
{
    g_byte_array_unref(((TfLog *)log)->boards.tiles);
    g_array_unref(((TfLog *)log)->places);
}

/* Steps such as (0, -1) become words, which the finder of moves can take for the four directions. */
static TfMovesFound find_vectors(const char *text, const TfPuzzle *puzzle, TfNotation notation,
                                 GByteArray *moves)
{
    static const char *const vectors[][2] = {
        {"\\(0, ?1\\)", " va "}, {"\\(0, ?-1\\)", " vb "}, {"\\(1, ?0\\)", " vc "}, {"\\(-1, ?0\\)", " ve "}};
    g_autofree char *worded = strstr(text, "-1") ? g_strdup(text) : NULL;
    for (gsize i = 0; worded && i < G_N_ELEMENTS(vectors); i++)
        tf_text_replace(&worded, vectors[i][0], vectors[i][1]);
    return worded ? tf_find_moves(worded, puzzle, notation, G_MAXUINT, moves) : TF_MOVES_NONE;
}

static void find_written_moves(const char *text, const TfFinds *finds, const TfPuzzle *puzzle,
                               TfNotation notation, TfWork *work)
{
    const TfLog *log = tf_work_log(work, 0);
    const guint after =
        tf_log_count(log) ? g_array_index(log->places, TfPlace, tf_log_count(log) - 1).last_line + 2 : 0;
    /* A list of tiles can look like a board. */
    work->solution =
        tf_find_moves(work->is_for_another ? text : finds->rest, puzzle, notation, after, work->moves);
    if (work->solution == TF_MOVES_NONE)
        work->solution = find_vectors(finds->rest, puzzle, notation, work->moves);
    work->is_for_another &= work->solution != TF_MOVES_SOLVE || finds->places->len > 1;
}

/* Only its end is read: a program may well say at first what it will do if there is no solution. */
static bool ends_in(const char *text, const char *pattern)
{
    enum { END_BYTES = 400 };
    const gsize length = strlen(text);
    const char *end = length > END_BYTES ? g_utf8_find_next_char(text + length - END_BYTES, NULL) : text;
    return g_regex_match_simple(pattern, end, G_REGEX_CASELESS, 0);
}

TfWork *tf_work_read(const char *bytes, gsize length, const TfPuzzle *puzzle, TfNotation notation,
                     GError **error)
{
    g_autofree char *text = make_plain(bytes, length, error);
    if (!text)
        return NULL;
    TfWork *work = g_new(TfWork, 1);
    *work = (TfWork){g_array_new(FALSE, FALSE, sizeof(TfLog)), .moves = g_byte_array_new(),
                     .numbers = g_array_new(FALSE, FALSE, sizeof(TfNumber)),
                     .counts = g_array_new(FALSE, FALSE, sizeof(TfCount)), .other = *puzzle};
    g_array_set_clear_func(work->logs, clear_log);
    g_auto(TfFinds) finds = find_in_any_listing(text, puzzle);
    if (rate(&finds, puzzle) == 0)
        look_for_other_sizes(text, puzzle, work);
    if (!work->is_for_another)
        look_for_other_puzzle(&finds, puzzle, work);
    if (work->is_for_another)
        g_array_append_vals(work->logs, (TfLog[]){tf_log_make(puzzle->start.size)}, 1);
    else
        tf_sort_boards(&finds, puzzle, work);
    tf_find_numbers(finds.rest, work->numbers, work->counts);
    if (work->solution == TF_MOVES_NONE && !work->is_path)
        find_written_moves(text, &finds, puzzle, notation, work);
    work->has_gap = strstr(text, "\n...") != NULL; /* "…" has become three dots too */
    work->denies_solution =
        ends_in(text, "no solution|(unsolvable|not solvable)(?!\\W+(false|no|0)\\b)|无解|(没有?|未)找到");
    work->has_crashed = ends_in(text, "Traceback|[a-z](Error|Exception)\\b|Segmentation fault");
    return work;
}

void tf_work_free(TfWork *self)
{
    g_array_unref(self->logs);
    g_byte_array_unref(self->moves);
    g_array_unref(self->numbers);
    g_array_unref(self->counts);
    g_free(self);
}
