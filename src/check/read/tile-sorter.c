#include "check/read/tile-sorter.h"

enum { LONGEST_LABEL = 200, MOST_STYLES = 3, MOST_RUNS = 4 };

typedef struct {
    const TfPuzzle *puzzle;
    const TfFinds *finds;
    GArray *kept; /* guint: the finds that are still in play */
} Sorter;

static guint index_at(const Sorter *self, guint place)
{
    return g_array_index(self->kept, guint, place);
}

static TfBoard board_at(const Sorter *self, guint place)
{
    return tf_board_list_get(&self->finds->boards, index_at(self, place));
}

static bool is_at(const Sorter *self, guint place, const TfBoard *board)
{
    return tf_board_list_holds_at(&self->finds->boards, index_at(self, place), board);
}

/* An echo is a board said twice running, or the goal where no move leads to it or from it. */
static void drop_echoes(Sorter *self, const GArray *chosen)
{
    const TfBoardList *boards = &self->finds->boards;
    const guint count = chosen->len;
    g_autoptr(GHashTable) seen = tf_board_set_new();
    tf_board_set_add(seen, &self->puzzle->start);
    for (guint i = 0; i < count; i++) {
        const TfBoard board = tf_board_list_get(boards, g_array_index(chosen, guint, i));
        const TfBoard next = tf_board_list_get(boards, g_array_index(chosen, guint, MIN(i + 1, count - 1)));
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
        g_array_append_val(self->kept, g_array_index(chosen, guint, i));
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

static void copy_find(const Sorter *self, guint place, const TfLog *log)
{
    const TfBoard board = board_at(self, place);
    tf_board_list_add(&log->boards, &board);
    g_array_append_vals(log->places, &g_array_index(self->finds->places, TfPlace, index_at(self, place)), 1);
}

/* Sorts the `chosen` finds, and adds the log that is left. Returns whether they were one walk. */
static bool add_log(const Sorter *all, const GArray *chosen, TfWork *work, GByteArray *moves, bool *has_path)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    Sorter self = {all->puzzle, all->finds, kept};
    const TfBoard *start = &self.puzzle->start;
    drop_echoes(&self, chosen);
    const bool is_walk = is_one_walk(&self);
    if (is_walk)
        note_moves(&self, 0, (int)kept->len - 1, moves);
    *has_path = is_walk ? is_at(&self, kept->len - 1, &self.puzzle->goal) : take_path(&self, moves);

    const TfLog log = tf_log_make(start->size);
    while (kept->len > 0 && is_at(&self, kept->len - 1, start)) /* the head of a path that was not one */
        g_array_set_size(kept, kept->len - 1);
    if (kept->len > 0 && !is_at(&self, 0, start)) {
        tf_board_list_add(&log.boards, start);
        g_array_append_vals(log.places, &(TfPlace){.is_linked = true}, 1);
    }
    for (guint place = 0; place < kept->len; place++)
        copy_find(&self, place, &log);
    g_array_append_val(work->logs, log);
    return is_walk;
}

/* A walk is a solution, and says nothing of the order in the rest. */
static void add_part(const Sorter *all, const GArray *chosen, TfWork *work)
{
    g_autoptr(GByteArray) moves = g_byte_array_new();
    bool has_path = false;
    if (chosen->len < 2 || chosen->len == all->finds->places->len)
        return;
    const bool is_walk = add_log(all, chosen, work, moves, &has_path);
    if ((is_walk && has_path) || tf_log_count(tf_work_log(work, work->logs->len - 1)) < 2)
        g_array_set_size(work->logs, work->logs->len - 1);
}

static const TfPlace *place_at(const Sorter *self, guint index)
{
    return &g_array_index(self->finds->places, TfPlace, index);
}

/* Whether a board is the first on its line, whether that is indented, and the signs before it. */
static guint hash_position(const Sorter *self, guint index)
{
    const TfPlace *place = place_at(self, index);
    if (index > 0 && place[-1].last_line >= place->first_line)
        return 0;
    guint32 first = place->offset;
    while (first > 0 && self->finds->rest[first - 1] != '\n' && place->offset - first < LONGEST_LABEL)
        first--;
    const char *line = self->finds->rest + first;
    const gsize indent = MIN(strspn(line, " \t"), place->offset - first);
    const bool is_indented = (indent > 1 || *line == '\t') && !g_ascii_isdigit(line[indent]);
    return 1 + is_indented + 2 * (line[indent] && strchr("-+*>", line[indent])) +
           4 * (place->last_line - place->first_line);
}

/* The same, with the letters of the last words before it. */
static guint hash_label(const Sorter *self, guint index)
{
    const guint32 end = place_at(self, index)->offset;
    const guint32 first = MAX(index ? place_at(self, index - 1)->offset : 0, end - MIN(end, LONGEST_LABEL));
    const char *rest = self->finds->rest;
    guint hash = hash_position(self, index);
    for (guint32 i = end, n_letters = 0; i-- > first && (rest[i] != '\n' || n_letters == 0);) {
        const bool is_letter = g_ascii_isalpha(rest[i]) || (guchar)rest[i] >= 0xe4;
        hash = is_letter ? hash * 31 + (guchar)rest[i] : hash;
        n_letters += is_letter;
    }
    return hash;
}

/* The boards that are written as the start is, in each of the first places where it stands. */
static void add_styles(const Sorter *self, guint (*hash)(const Sorter *, guint), TfWork *work)
{
    const guint count = self->finds->places->len;
    g_autofree guint *styles = g_new(guint, count);
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++)
        styles[i] = hash(self, i);
    for (guint first = 0; first < count && g_hash_table_size(tried) < MOST_STYLES; first++) {
        if (!tf_board_list_holds_at(&self->finds->boards, first, &self->puzzle->start) ||
            !g_hash_table_add(tried, GUINT_TO_POINTER(styles[first])))
            continue;
        g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint i = first; i < count; i++)
            if (styles[i] == styles[first])
                g_array_append_val(chosen, i);
        add_part(self, chosen, work);
    }
}

/* The boards from each start up to the goal or the next start, in case there are several runs. */
static void add_runs(const Sorter *self, TfWork *work)
{
    const TfBoardList *boards = &self->finds->boards;
    const guint count = self->finds->places->len;
    const guint most = work->logs->len + MOST_RUNS;
    for (guint i = 0; i < count && work->logs->len < most; i++) {
        if (!tf_board_list_holds_at(boards, i, &self->puzzle->start))
            continue;
        g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(guint));
        g_array_append_val(chosen, i);
        while (i + 1 < count && !tf_board_list_holds_at(boards, i + 1, &self->puzzle->start) &&
               !tf_board_list_holds_at(boards, i, &self->puzzle->goal)) {
            i++;
            g_array_append_val(chosen, i);
        }
        add_part(self, chosen, work);
    }
}

void tf_sort_boards(const TfFinds *finds, const TfPuzzle *puzzle, TfWork *work)
{
    const Sorter self = {puzzle, finds};
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < finds->places->len; i++)
        g_array_append_val(all, i);
    bool has_path = false;
    work->is_path = add_log(&self, all, work, work->moves, &has_path);
    work->solution = has_path ? TF_MOVES_SOLVE : TF_MOVES_NONE;
    if (work->is_path || tf_log_count(tf_work_log(work, 0)) < 2)
        return;
    add_styles(&self, hash_label, work);
    add_styles(&self, hash_position, work);
    for (guint i = 1; i < work->logs->len; i++)
        g_array_index(work->logs, TfLog, i).has_others_between = true;
    work->n_styled = work->logs->len;
    add_runs(&self, work);
}
