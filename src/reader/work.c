#include "reader/work.h"

#include "base/text.h"
#include "puzzle/goal.h"

enum { LONGEST_LABEL = 200 };

typedef struct {
    const TfPuzzle *puzzle;
    TfFinds finds;
    GArray *kept; /* guint: the finds that are still in play */
} Sorter;

static TfLog make_log(TfSize size)
{
    return (TfLog){{size, g_byte_array_new()}, g_array_new(FALSE, FALSE, sizeof(TfPlace))};
}

static bool is_board(const TfBoardList *list, guint index, const TfBoard *board)
{
    const guint n_cells = tf_size_cells(list->size);
    return tf_size_equal(list->size, board->size) &&
           memcmp(list->tiles->data + (gsize)index * n_cells, board->tile_at, n_cells) == 0;
}

/* 2 for the start or, as the first board, a neighbour of it; and 1 for the goal. */
static guint rate(const TfFinds *finds, const TfPuzzle *puzzle)
{
    guint merit = 0;
    for (guint i = 0; i < finds->places->len; i++)
        merit |= (is_board(&finds->boards, i, &puzzle->start) ? 2 : 0) |
                 (is_board(&finds->boards, i, &puzzle->goal) ? 1 : 0);
    for (guint i = 0; merit < 2 && i < finds->places->len; i += MAX(1, finds->places->len - 1)) {
        const TfBoard end = tf_board_list_get(&finds->boards, i);
        merit |= tf_board_find_move(&puzzle->start, &end) != TF_NO_MOVE ? 2 : 0;
    }
    return merit;
}

static TfFinds find_in_any_listing(const char *text, const TfPuzzle *puzzle)
{
    TfFinds best = tf_find_boards(text, puzzle->start.size, TF_LISTING_ROWS, puzzle);
    for (TfListing listing = TF_LISTING_COLUMNS;
         listing < TF_N_LISTINGS && best.places->len > 0 && rate(&best, puzzle) < 3; listing++) {
        TfFinds other = tf_find_boards(text, puzzle->start.size, listing, puzzle);
        const bool is_better = rate(&other, puzzle) > MAX(1, rate(&best, puzzle));
        tf_finds_clear(is_better ? &best : &other);
        best = is_better ? other : best;
    }
    return best;
}

static guint index_at(const Sorter *self, guint place)
{
    return g_array_index(self->kept, guint, place);
}

static TfBoard board_at(const Sorter *self, guint place)
{
    return tf_board_list_get(&self->finds.boards, index_at(self, place));
}

static bool is_at(const Sorter *self, guint place, const TfBoard *board)
{
    return is_board(&self->finds.boards, index_at(self, place), board);
}

/* An echo is a board said twice running, or the goal where no move leads to it or from it. */
static void drop_echoes(Sorter *self)
{
    const TfBoardList *boards = &self->finds.boards;
    const guint count = self->finds.places->len;
    g_autoptr(GHashTable) seen = tf_board_set_new();
    tf_board_set_add(seen, &self->puzzle->start);
    for (guint i = 0; i < count; i++) {
        const TfBoard board = tf_board_list_get(boards, i);
        const TfBoard next = tf_board_list_get(boards, MIN(i + 1, count - 1));
        if (tf_board_equal(&board, &self->puzzle->goal)) {
            const bool opens_log =
                self->kept->len <= 1 && i + 1 < count && tf_board_equal(&next, &self->puzzle->start);
            const bool jumps = self->kept->len > 1 && tf_board_set_find_jump(seen, &board) != TF_NO_CELL;
            if (opens_log || !(tf_board_set_links(seen, &board) || jumps ||
                               tf_board_find_move(&board, &next) != TF_NO_MOVE))
                continue;
        } else {
            tf_board_set_add(seen, &board);
        }
        const bool repeats = self->kept->len > 0 && is_at(self, self->kept->len - 1, &board);
        const bool turns_back = repeats && tf_board_equal(&board, &self->puzzle->goal) &&
                                tf_board_find_move(&board, &next) != TF_NO_MOVE && self->kept->len > 1;
        g_array_set_size(self->kept, self->kept->len - (repeats && !turns_back));
        g_array_append_val(self->kept, i);
    }
}

static bool are_neighbours(const Sorter *self, guint place, guint other)
{
    const TfBoard boards[] = {board_at(self, place), board_at(self, other)};
    return tf_board_find_move(&boards[0], &boards[1]) != TF_NO_MOVE;
}

/* From the goal at `place` along neighbours, towards the front or the back, to the start. A path that leaves
 * out the start ends where the neighbours do. Returns the place of its other end, or -1. */
static int follow_path(const Sorter *self, int place, int direction)
{
    const int count = (int)self->kept->len;
    int end = place;
    while (!is_at(self, end, &self->puzzle->start) && end + direction >= 0 && end + direction < count &&
           are_neighbours(self, end, end + direction) && !is_at(self, end + direction, &self->puzzle->goal))
        end += direction;
    const TfBoard last = board_at(self, end);
    const bool is_apart =
        end + direction < 0 || end + direction >= count || is_at(self, end + direction, &self->puzzle->goal);
    const bool lacks_start =
        is_apart && end != place && tf_board_find_move(&self->puzzle->start, &last) != TF_NO_MOVE;
    return lacks_start || (end != place && tf_board_equal(&last, &self->puzzle->start)) ? end : -1;
}

static void note_moves(const Sorter *self, int from, int to, GByteArray *moves)
{
    TfBoard board = self->puzzle->start;
    for (int place = from, direction = from < to ? 1 : -1; place != to + direction; place += direction) {
        const TfBoard next = board_at(self, place);
        const guint8 move = (guint8)tf_board_find_move(&board, &next);
        g_byte_array_append(moves, &move, move != TF_NO_MOVE);
        board = next;
    }
}

static bool is_one_walk(const Sorter *self)
{
    for (guint place = 1; place < self->kept->len; place++)
        if (!are_neighbours(self, place - 1, place))
            return false;
    return self->kept->len > 1 && is_at(self, 0, &self->puzzle->start);
}

/* Takes the last path between the start and the goal out of the boards. */
static bool take_path(Sorter *self, GByteArray *moves)
{
    for (int place = (int)self->kept->len; place-- > 0;) {
        if (!is_at(self, place, &self->puzzle->goal))
            continue;
        const int later = follow_path(self, place, 1);
        const int end = later >= 0 ? later : follow_path(self, place, -1);
        if (end < 0)
            continue;
        note_moves(self, end, place, moves);
        g_array_remove_range(self->kept, MIN(place, end), abs(place - end) + 1);
        return true;
    }
    return false;
}

/* The letters of the last words before a board. */
static guint hash_label(const Sorter *self, guint index)
{
    const TfPlace *places = (const TfPlace *)self->finds.places->data;
    const guint32 end = places[index].offset;
    const guint32 first = MAX(index ? places[index - 1].offset : 0, end - MIN(end, LONGEST_LABEL));
    guint hash = places[index].last_line - places[index].first_line;
    for (guint32 i = end, n_letters = 0; i-- > first && (self->finds.rest[i] != '\n' || n_letters == 0);) {
        const bool is_letter = g_ascii_isalpha(self->finds.rest[i]) || (guchar)self->finds.rest[i] >= 0xe4;
        hash = is_letter ? hash * 31 + (guchar)self->finds.rest[i] : hash;
        n_letters += is_letter;
    }
    return hash;
}

static void copy_find(const Sorter *self, guint place, const TfLog *log)
{
    const TfBoard board = board_at(self, place);
    tf_board_list_add(&log->boards, &board);
    g_array_append_vals(log->places, &g_array_index(self->finds.places, TfPlace, index_at(self, place)), 1);
}

static void fill_logs(const Sorter *self, TfWork *work)
{
    guint count = self->kept->len;
    while (count > 0 &&
           is_at(self, count - 1, &self->puzzle->start)) /* the head of a path that was not one */
        count--;
    if (count > 0 && !is_at(self, 0, &self->puzzle->start)) {
        tf_board_list_add(&work->log.boards, &self->puzzle->start);
        g_array_append_vals(work->log.places, &(TfPlace){.is_linked = true}, 1);
    }
    for (guint place = 0; place < count; place++) {
        copy_find(self, place, &work->log);
        if (hash_label(self, index_at(self, place)) == hash_label(self, index_at(self, 0)))
            copy_find(self, place, &work->subset);
    }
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

static void sort_boards(Sorter *self, TfWork *work)
{
    const guint merit = rate(&self->finds, self->puzzle);
    const guint count = self->finds.places->len;
    if (merit < 2 && count > merit) {
        guess_puzzle(&self->finds, work);
        return;
    }
    if (merit == 2 && count > 1) { /* it may be making for another goal */
        guess_puzzle(&self->finds, work);
        const bool is_echoed = !g_array_index(self->finds.places, TfPlace, 1).is_linked && count > 2 &&
                               is_board(&self->finds.boards, count - 1, &work->other.goal);
        work->is_for_another = is_board(&self->finds.boards, 0, &self->puzzle->start) &&
                               (is_echoed || tf_goal_from_board(&work->other.goal) != TF_GOAL_CUSTOM);
        if (work->is_for_another)
            return;
    }
    drop_echoes(self);
    work->is_path = is_one_walk(self);
    if (work->is_path)
        note_moves(self, 0, (int)self->kept->len - 1, work->moves);
    if (work->is_path ? is_at(self, self->kept->len - 1, &self->puzzle->goal) : take_path(self, work->moves))
        work->solution = TF_MOVES_SOLVE;
    fill_logs(self, work);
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
    return text;
}

TfWork *tf_work_read(const char *bytes, gsize length, const TfPuzzle *puzzle, TfNotation notation,
                     GError **error)
{
    g_autofree char *text = make_plain(bytes, length, error);
    if (!text)
        return NULL;
    TfWork *work = g_new(TfWork, 1);
    *work = (TfWork){make_log(puzzle->start.size),
                     make_log(puzzle->start.size),
                     .moves = g_byte_array_new(),
                     .numbers = g_array_new(FALSE, FALSE, sizeof(TfNumber)),
                     .counts = g_array_new(FALSE, FALSE, sizeof(TfCount)),
                     .other = *puzzle};
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    Sorter self = {puzzle, find_in_any_listing(text, puzzle), kept};
    if (rate(&self.finds, puzzle) == 0)
        look_for_other_sizes(text, puzzle, work);
    if (!work->is_for_another)
        sort_boards(&self, work);
    tf_find_numbers(self.finds.rest, work->numbers, work->counts);
    if (work->solution == TF_MOVES_NONE && !work->is_path) {
        const guint n_logged = tf_log_count(&work->log);
        const guint after =
            n_logged ? g_array_index(work->log.places, TfPlace, n_logged - 1).last_line + 2 : 0;
        /* A list of tiles can look like a board. */
        work->solution = tf_find_moves(work->is_for_another ? text : self.finds.rest, puzzle, notation, after,
                                       work->moves);
        work->is_for_another &= work->solution != TF_MOVES_SOLVE || self.finds.places->len > 1;
    }
    tf_finds_clear(&self.finds);
    return work;
}

void tf_work_free(TfWork *self)
{
    g_byte_array_unref(self->log.boards.tiles);
    g_array_unref(self->log.places);
    g_byte_array_unref(self->subset.boards.tiles);
    g_array_unref(self->subset.places);
    g_byte_array_unref(self->moves);
    g_array_unref(self->numbers);
    g_array_unref(self->counts);
    g_free(self);
}
