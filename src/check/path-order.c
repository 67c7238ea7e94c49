/* The order of a search that keeps only a path. Programs print such searches in too many ways to call one
 * wrong for it. */
#include "check/case.h"
#include "explain/wording.h"
#include "search/view.h"

/* What a program may print of it. */
typedef enum { PRINTS_EXPANDED, PRINTS_ENTERED, PRINTS_GENERATED, N_PRINTINGS } Printing;

static bool is_printed(const TfEvent *event, Printing printing)
{
    return event->kind == TF_EVENT_EXPAND || event->kind == TF_EVENT_FOUND ||
           (printing >= PRINTS_ENTERED && event->kind == TF_EVENT_AT_LIMIT) ||
           (printing == PRINTS_GENERATED && event->kind == TF_EVENT_OVER_BOUND);
}

static bool matches_log(const TfCase *self, const TfLog *log, const TfSpec *spec)
{
    g_autoptr(TfSearch) search = tf_case_start(self, spec);
    g_autoptr(TfView) view = search ? tf_view_new_brief(search) : NULL;
    guint rows[N_PRINTINGS] = {0}; /* how far each agrees; G_MAXUINT once it does not */
    for (guint64 step = 1; search && MIN(rows[0], MIN(rows[1], rows[2])) != G_MAXUINT &&
                           !tf_progress_is_cancelled(self->task->progress);
         step++) {
        tf_search_advance(search, 1);
        if (tf_search_get_counts(search)->expanded < step)
            return false;
        tf_view_seek(view, (TfMoment){step, 0});
        for (guint i = 0; i < view->events->len * N_PRINTINGS; i++) {
            const TfEvent *event = tf_view_get_event(view, i / N_PRINTINGS);
            guint *row = &rows[i % N_PRINTINGS];
            if (*row == G_MAXUINT || !is_printed(event, i % N_PRINTINGS))
                continue;
            const TfBoard board = tf_view_get_board(view, event->node);
            const TfBoard given = tf_board_list_get(&log->boards, *row);
            *row = tf_board_equal(&board, &given) ? *row + 1 : G_MAXUINT;
            if (*row == tf_log_count(log))
                return true;
        }
    }
    return false;
}

/* The conventions under which the search visits the log's boards in their order, or NULL. */
static TfSpec *find_rules(const TfCase *self, const TfLog *log)
{
    const char *const changes[] = {"", tf_options_keep_move_back(&self->options) ? "move-back=drop"
                                                                                 : "move-back=keep"};
    for (gsize change = 0; change < G_N_ELEMENTS(changes); change++) {
        for (guint order = 0; order < TF_N_ORDERS; order++) {
            g_autoptr(TfSpec) spec = tf_spec_vary(self->task->spec, changes[change]);
            TfOptions options = self->options;
            tf_moves_permute(options.order, order);
            if (order > 0)
                tf_spec_set(spec, TF_OPTION_ORDER, tf_word_order(&options).text, NULL);
            if (matches_log(self, log, spec))
                return g_steal_pointer(&spec);
        }
    }
    return NULL;
}

void tf_check_path_order(TfCase *self)
{
    const TfLog *log = tf_work_log(self->work, 0);
    if (tf_log_count(log) < 2 || (self->work->is_path && self->work->solution == TF_MOVES_SOLVE))
        return;
    self->check->n_expansions =
        (int)tf_log_count(log) -
        tf_board_list_holds_at(&log->boards, tf_log_count(log) - 1, &self->task->puzzle.goal);
    if (tf_check_links(self, log))
        return;
    self->rules = find_rules(self, log);
    self->has_checked |= self->rules != NULL;
    TF_SAY("%s", self->rules
                     ? _("Every expansion is one that this search may make.")
                     : _("Your boards follow no fixed order of moves, so their order was not checked."));
}
