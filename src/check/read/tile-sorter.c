#include "check/read/tile-sorter.h"

#include "space/tiles/tile-kind.h"

enum { LONGEST_LABEL = 200, MOST_STYLES = 3, MOST_RUNS = 4 };

typedef struct {
    const TfSpace *space;
    const TfPuzzle *puzzle; /* the same as boards */
    const TfFinds *finds;
    GArray *kept;   /* guint: the finds that are still in play */
    guint n_sorted; /* the finds up to a path under its own heading */
    bool has_path;  /* there is such a path, so that none is to be sought among the rest */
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

/* Whether the work is in the habit of printing a board twice running. A tree search does so only now and
 * then. */
static bool doubles_boards(const Sorter *self, const GArray *chosen)
{
    guint n_doubled = 0;
    const TfBoardList *boards = &self->finds->boards;
    const gsize n_cells = tf_size_cells(boards->size);
    const guint *indices = (const guint *)chosen->data;
    for (guint i = 1; i < chosen->len; i++)
        if (memcmp(boards->tiles->data + indices[i - 1] * n_cells, boards->tiles->data + indices[i] * n_cells,
                   n_cells) == 0)
            n_doubled++;
    return 4 * n_doubled >= chosen->len;
}

/* An echo is a board that is only said again, or the goal where no move leads to it or from it. */
static void drop_echoes(Sorter *self, const GArray *chosen)
{
    const TfBoardList *boards = &self->finds->boards;
    const guint count = chosen->len;
    const bool doubles = doubles_boards(self, chosen);
    g_autoptr(GHashTable) seen = tf_board_set_new();
    tf_board_set_add(seen, &self->puzzle->start);
    for (guint i = 0; i < count; i++) {
        const TfBoard board = tf_board_list_get(boards, g_array_index(chosen, guint, i));
        const bool is_goal = tf_board_equal(&board, &self->puzzle->goal);
        bool leads_on = false;
        if (is_goal) {
            const TfBoard next =
                tf_board_list_get(boards, g_array_index(chosen, guint, MIN(i + 1, count - 1)));
            leads_on = tf_board_find_move(&board, &next) != TF_NO_MOVE;
            const bool opens_log =
                self->kept->len <= 1 && i + 1 < count && tf_board_equal(&next, &self->puzzle->start);
            const bool jumps = self->kept->len > 1 && tf_board_set_find_jump(seen, &board) != TF_NO_CELL;
            if (opens_log || !(tf_board_set_links(seen, &board) || jumps || leads_on))
                continue;
        } else {
            tf_board_set_add(seen, &board);
        }
        const bool may_echo = doubles || is_goal || tf_board_equal(&board, &self->puzzle->start);
        const bool repeats = may_echo && self->kept->len > 0 && is_at(self, self->kept->len - 1, &board);
        const bool turns_back = repeats && leads_on && self->kept->len > 1;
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

static TfRoute *make_route(const Sorter *self, int from, int to)
{
    g_autoptr(GArray) states = tf_states_new(self->space->problem->n_words);
    for (int place = from, direction = from < to ? 1 : -1; place != to + direction; place += direction) {
        const TfBoard board = board_at(self, place);
        const TfState state = tf_board_to_state(&board);
        tf_states_add(states, &state);
    }
    return tf_route_from_states(self->space, states);
}

static bool is_one_walk(const Sorter *self)
{
    for (guint place = 1; place < self->kept->len; place++)
        if (!are_neighbours(self, place - 1, place) || is_at(self, place - 1, &self->puzzle->goal))
            return false;
    return self->kept->len > 1 && is_at(self, 0, &self->puzzle->start);
}

/* Takes the last path between the start and the goal out of the boards. NULL if there is none. */
static TfRoute *take_path(Sorter *self)
{
    for (int place = (int)self->kept->len; place-- > 0;) {
        if (!is_at(self, place, &self->puzzle->goal))
            continue;
        const int later = follow_path(self, place, 1);
        const int end = later >= 0 ? later : follow_path(self, place, -1);
        if (end < 0)
            continue;
        TfRoute *route = make_route(self, end, place);
        g_array_remove_range(self->kept, MIN(place, end), abs(place - end) + 1);
        return route;
    }
    return NULL;
}

/* Boards from the start to the goal with one break among them are a path too, if the expansions are over:
 * they have been stated, or have come to the goal. */
static TfRoute *take_broken_path(Sorter *self, bool has_order)
{
    const int last = (int)self->kept->len - 1;
    int first = last;
    guint n_breaks = 0;
    for (; first > 0 && !is_at(self, first, &self->puzzle->start); first--)
        n_breaks += are_neighbours(self, first - 1, first) ? 0 : 1;
    const bool follows_goal = first > 1 && is_at(self, first - 1, &self->puzzle->goal);
    if (first >= last || !is_at(self, first, &self->puzzle->start) || n_breaks > 2 ||
        !(has_order || follows_goal) ||
        (!is_at(self, last, &self->puzzle->goal) && (n_breaks > 0 || last - first < 2)))
        return NULL;
    TfRoute *route = make_route(self, first, last);
    g_array_set_size(self->kept, first);
    return route;
}

static const TfPlace *place_at(const Sorter *self, guint index)
{
    return &g_array_index(self->finds->places, TfPlace, index);
}

static void copy_find(const Sorter *self, guint place, TfLog *log)
{
    const TfBoard board = board_at(self, place);
    const TfState state = tf_board_to_state(&board);
    const guint index = index_at(self, place);
    const TfPlace *found = place_at(self, index);
    tf_log_add(log, &state,
               (TfLogRow){found->first_line, found->last_line, index > 0 ? found[-1].last_line + 1 : 1,
                          index + 1 < self->finds->places->len ? found[1].first_line - 1 : G_MAXUINT32});
}

/* Sorts the `chosen` finds into a log and a solution, which may be NULL. */
static TfLog *sort(const Sorter *all, const GArray *chosen, TfLogSource source, TfRoute **route)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    Sorter self = {all->space, all->puzzle, all->finds, kept};
    const TfBoard *start = &self.puzzle->start;
    drop_echoes(&self, chosen);
    TfLog *log = tf_log_new(self.space->problem, source);
    log->may_be_path = is_one_walk(&self);
    if (log->may_be_path)
        *route =
            is_at(&self, kept->len - 1, &self.puzzle->goal) ? make_route(&self, 0, (int)kept->len - 1) : NULL;
    else if (!all->has_path && !(*route = take_path(&self)))
        *route = take_broken_path(&self, false);

    while (kept->len > 0 && is_at(&self, kept->len - 1, start)) /* the head of a path that was not one */
        g_array_set_size(kept, kept->len - 1);
    if (kept->len > 0 && !is_at(&self, 0, start))
        tf_log_add(log, &self.space->problem->start, (TfLogRow){0});
    for (guint place = 0; place < kept->len; place++)
        copy_find(&self, place, log);
    return log;
}

/* A walk to the goal is a solution and says nothing of the order in the rest, unless the rest lies among it.
 */
static void add_part(const Sorter *all, const GArray *chosen, TfLogSource source, TfWork *work)
{
    if (chosen->len < 2 || chosen->len == all->n_sorted)
        return;
    g_autoptr(TfRoute) route = NULL;
    g_autoptr(TfLog) log = sort(all, chosen, source, &route);
    guint n_gaps = 0;
    for (guint i = 1; i < chosen->len; i++)
        n_gaps += g_array_index(chosen, guint, i) > g_array_index(chosen, guint, i - 1) + 1 ? 1 : 0;
    if (tf_log_count(log) < 2 || (log->may_be_path && route && (n_gaps < 2 || 2 * n_gaps < chosen->len)))
        return;
    for (guint i = 0; i < work->logs->len; i++)
        if (tf_logs_agree(log, tf_work_get_log(work, i)))
            return;
    log->may_be_path = false;
    g_ptr_array_add(work->logs, g_steal_pointer(&log));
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
    const guint count = self->n_sorted;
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
        add_part(self, chosen, TF_LOG_ALIKE, work);
    }
}

/* The boards from each start up to the goal or the next start, in case there are several runs. */
static void add_runs(const Sorter *self, TfWork *work)
{
    const TfBoardList *boards = &self->finds->boards;
    const guint count = self->n_sorted;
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
        add_part(self, chosen, TF_LOG_RUN, work);
    }
}

/* Before the work proper, a program may show other boards: examples, or the numbers of the cells. */
static GArray *list_proper_finds(const Sorter *self)
{
    const TfBoardList *boards = &self->finds->boards;
    const guint count = self->finds->places->len;
    guint opening = 0; /* where the start last stands before the first board that follows from another */
    for (guint i = 0; i < count; i++) {
        if (tf_board_list_holds_at(boards, i, &self->puzzle->start))
            opening = i;
        else if (place_at(self, i)->is_linked && !tf_board_list_holds_at(boards, i, &self->puzzle->goal))
            break;
    }
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < count; i++)
        if (i >= opening || place_at(self, i)->is_linked)
            g_array_append_val(chosen, i);
    return chosen;
}

/* Whether the words among the boards say of nearly each one that it is expanded. */
static bool are_called_expanded(const Sorter *self, const TfLog *log)
{
    const guint32 first = place_at(self, 0)->offset;
    const guint32 end = place_at(self, self->finds->places->len - 1)->offset;
    g_autofree char *words = g_ascii_strdown(self->finds->rest + first, MAX(first, end) - first);
    guint count = 0;
    for (const char *at = words; *at; at++)
        count += g_str_has_prefix(at, "expand") || g_str_has_prefix(at, "扩展") ? 1 : 0;
    return count > 0 && count + 2 >= tf_log_count(log);
}

/* The boards below a heading such as "Path:" are that, if they go from one end to the other and a log lies
 * above. They are then taken out of `chosen`. */
static TfRoute *take_headed_path(const Sorter *all, GArray *chosen, guint32 heading)
{
    guint first = chosen->len;
    while (first > 0 && place_at(all, g_array_index(chosen, guint, first - 1))->first_line > heading)
        first--;
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    const Sorter self = {all->space, all->puzzle, all->finds, kept};
    for (guint i = first; first > 0 && i < chosen->len; i++) {
        const TfBoard board = tf_board_list_get(&all->finds->boards, g_array_index(chosen, guint, i));
        if (kept->len == 0 || !is_at(&self, kept->len - 1, &board))
            g_array_append_val(kept, g_array_index(chosen, guint, i));
    }
    guint n_ends = 0;
    for (guint place = 0; place < kept->len; place++)
        n_ends += is_at(&self, place, &self.puzzle->start) || is_at(&self, place, &self.puzzle->goal) ? 1 : 0;
    const guint last = kept->len - 1;
    if (n_ends != 2 || !((is_at(&self, 0, &self.puzzle->start) && is_at(&self, last, &self.puzzle->goal)) ||
                         (is_at(&self, 0, &self.puzzle->goal) && is_at(&self, last, &self.puzzle->start))))
        return NULL;
    g_autoptr(TfRoute) route = make_route(&self, 0, (int)last);
    /* Under only an echo of the problem, boards that are no path may well be the log. Two ends are not. */
    bool has_log = false;
    for (guint i = 0; i < first; i++)
        has_log |=
            !tf_board_list_holds_at(&all->finds->boards, g_array_index(chosen, guint, i),
                                    &self.puzzle->start) &&
            !tf_board_list_holds_at(&all->finds->boards, g_array_index(chosen, guint, i), &self.puzzle->goal);
    if (route->fault && !has_log && kept->len > 2)
        return NULL;
    g_array_set_size(chosen, first);
    return g_steal_pointer(&route);
}

void tf_sort_boards(const TfFinds *finds, const TfSpace *space, TfWork *work)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    Sorter self = {space, &tf_tile_space(space)->puzzle, finds, kept};
    g_autoptr(GArray) all = list_proper_finds(&self);
    TfRoute *headed = work->path_heading > 0 ? take_headed_path(&self, all, work->path_heading) : NULL;
    if (headed)
        g_ptr_array_add(work->routes, headed);
    self.has_path = headed != NULL;
    g_autoptr(TfRoute) route = NULL;
    g_autoptr(TfLog) log = sort(&self, all, TF_LOG_FOUND, &route);
    if (work->has_order && !route && !headed) {
        drop_echoes(&self, all);
        route = take_broken_path(&self, true);
    }
    if (route && !(headed && log->may_be_path))
        g_ptr_array_add(work->routes, g_steal_pointer(&route));
    if (work->has_order || tf_log_count(log) < 2)
        return;
    const bool is_walk = log->may_be_path;
    log->may_be_path = is_walk && !headed && !are_called_expanded(&self, log);
    g_ptr_array_add(work->logs, g_steal_pointer(&log));
    if (is_walk)
        return;
    self.n_sorted = all->len > 0 ? g_array_index(all, guint, all->len - 1) + 1 : 0;
    add_styles(&self, hash_label, work);
    add_styles(&self, hash_position, work);
    add_runs(&self, work);
}
