#include "check/follow.h"

#include "search/view.h"

enum { BATCH = 64 };

/* Where copies are skipped, a program may print them all the same. `rows` gets the row of each pick. */
static GBytes *make_guide(const TfLog *log, bool skips, GArray *rows)
{
    const TfBoardList guide = {log->boards.size, g_byte_array_new()};
    g_autoptr(GHashTable) seen = tf_board_set_new();
    for (guint row = 0; row < tf_log_count(log); row++) {
        const TfBoard board = tf_board_list_get(&log->boards, row);
        if (skips && !tf_board_set_add(seen, &board))
            continue;
        tf_board_list_add(&guide, &board);
        g_array_append_val(rows, row);
    }
    return g_byte_array_free_to_bytes(guide.tiles);
}

static bool differs(TfFollowing *self, TfFlaw flaw, const guint32 *column, guint64 truth)
{
    if (!column || column[self->row] == TF_NOT_PRINTED || column[self->row] == truth)
        return false;
    self->flaw = flaw;
    self->printed = column[self->row];
    self->truth = truth;
    return true;
}

/* A search that goes by h alone owes no particular g. Some programs count g from 1. */
static bool has_flawed_score(TfFollowing *self, const TfScores *scores, const TfNodeInfo *node, int h)
{
    const TfOptions *options = &self->search->options;
    const guint32 *printed_g = tf_scores_find(scores, TF_NAMED_G);
    const guint32 *printed_f = tf_scores_find(scores, TF_NAMED_F);
    const bool owes_g =
        options->algorithm->pick == TF_PICK_LOWEST_F || options->algorithm->pick == TF_PICK_OLDEST;
    const guint64 g = node->g + (printed_g && printed_g[0] == 1);
    const guint64 f = 100 * g + (guint64)(tf_options_use_f(options) ? options->weight : 100) * h;
    if (h >= 0 && differs(self, TF_FLAW_H, tf_scores_find(scores, TF_NAMED_H), h))
        return true;
    if (owes_g && differs(self, TF_FLAW_G, printed_g, g))
        return true;
    const bool is_own_score =
        printed_f && !tf_options_use_f(options) && (guint64)printed_f[self->row] * 100 == node->score;
    return h >= 0 && owes_g && f % 100 == 0 && !is_own_score && differs(self, TF_FLAW_F, printed_f, f / 100);
}

static void compare_scores(TfFollowing *self, const TfScores *scores, const GArray *rows, guint64 n_sound,
                           const TfHeuristic *printed)
{
    g_autoptr(TfView) view = tf_view_new(self->search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    for (self->step = 1; self->step <= n_sound; self->step++) {
        const TfNodeId id =
            self->step <= view->counts.expanded ? tf_view_find_expanded(view, self->step) : view->solution[0];
        if (id == TF_NO_NODE)
            return;
        const TfNodeInfo node = tf_view_get_node(view, id);
        const TfBoard board = tf_view_get_board(view, id);
        self->row = g_array_index(rows, guint, self->step - 1);
        if (has_flawed_score(self, scores, &node, printed ? (int)tf_heuristic_evaluate(printed, &board) : -1))
            return;
    }
}

TfFollowing tf_follow(const TfCase *check, const TfLog *log, const TfScores *scores, const TfSpec *spec,
                      const TfHeuristic *printed)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(guint));
    TfFollowing self = {tf_spec_copy(spec)};
    TfOptions options;
    tf_spec_resolve(spec, &check->task->puzzle.goal, &options, NULL);
    g_autoptr(GBytes) tiles = make_guide(log, tf_options_skip_closed(&options), rows);
    tf_spec_set_guide(self.spec, (TfGuide){tiles});
    self.search = tf_case_start(check, self.spec);
    if (!self.search) {
        self.flaw = TF_FLAW_PICK;
        return self;
    }
    const TfCounts *counts = tf_search_get_counts(self.search);
    while (self.search->status == TF_RUNNING && counts->expanded < rows->len &&
           !tf_search_get_first_stray(self.search) && !tf_progress_is_cancelled(check->task->progress))
        tf_search_advance(self.search, MIN(BATCH, rows->len - counts->expanded));

    /* A search that has ended may be followed by the goal, and by nothing else. */
    const TfBoard last = tf_board_list_get(&log->boards, tf_log_count(log) - 1);
    const bool ends_at_goal =
        self.search->status == TF_SOLVED && tf_board_equal(&last, &check->task->puzzle.goal);
    const guint64 stray = tf_search_get_first_stray(self.search);
    guint64 n_sound = stray ? stray - 1 : counts->expanded + ends_at_goal;
    n_sound = MIN(n_sound, rows->len);
    compare_scores(&self, scores, rows, n_sound, printed);
    if (!self.flaw && n_sound < rows->len && self.search->status != TF_MEMORY_LIMIT) {
        self.flaw = TF_FLAW_PICK;
        self.step = n_sound + 1;
        self.row = g_array_index(rows, guint, n_sound);
    }
    return self;
}

void tf_following_clear(TfFollowing *self)
{
    g_clear_pointer(&self->search, tf_search_free);
    g_clear_pointer(&self->spec, tf_spec_free);
}
