#include "check/parting.h"

#include "explain/wording.h"
#include "search/ranking.h"

guint tf_parting_find_other_h(const TfCase *self, const TfLog *log, const guint32 *printed, const char *name)
{
    g_autoptr(TfHeuristic) heuristic = tf_case_get_heuristic(self, name);
    for (guint row = 0; row < tf_log_count(log); row++) {
        const TfBoard board = tf_board_list_get(&log->boards, row);
        if (!heuristic ||
            (printed[row] != TF_NOT_PRINTED && printed[row] != tf_heuristic_evaluate(heuristic, &board)))
            return row + 1;
    }
    return 0;
}

static void give_example_of_h(TfCase *self, const TfSlip *slip, const TfLog *log, bool is_printed)
{
    g_autoptr(TfHeuristic) asked = tf_case_get_heuristic(self, self->options.heuristic);
    g_autoptr(TfHeuristic) used = tf_case_get_heuristic(self, slip->heuristic);
    for (guint row = 0; asked && used && row < tf_log_count(log); row++) {
        const TfBoard board = tf_board_list_get(&log->boards, row);
        if (tf_heuristic_evaluate(asked, &board) == tf_heuristic_evaluate(used, &board))
            continue;
        TF_SAY(is_printed ? _("For %s you print %u, and the right h (%s) is %u.")
                          : _("For %s that gives %u, and the right h (%s) is %u."),
               tf_board_format(&board).text, tf_heuristic_evaluate(used, &board),
               tf_word_heuristic(self->options.heuristic), tf_heuristic_evaluate(asked, &board));
        return;
    }
}

void tf_parting_name_slip(TfCase *self, const TfSlip *slip, const TfLog *log, const guint32 *printed)
{
    switch (slip->cause) {
    case TF_CAUSE_BLANK_COUNTED: TF_SAY(_("Your h counts the blank. Skip tile 0 when you add it up.")); break;
    case TF_CAUSE_OTHER_HEURISTIC:
        TF_SAY(_("Your h is another heuristic: %s."), tf_word_heuristic(slip->heuristic));
        break;
    case TF_CAUSE_ORDERED_BY_H:
        TF_SAY(_("Your queue is ordered by h alone, as in greedy search. Its key must add g."));
        break;
    case TF_CAUSE_ORDERED_BY_G: TF_SAY(_("Your queue is ordered by g alone. Its key must add h.")); break;
    default:
        TF_SAY(_("You drop every board that you have seen, even when the new path to it is cheaper. Keep it "
                 "then, with its new g."));
        break;
    }
    if (tf_cause_is_in_h(slip->cause))
        give_example_of_h(self, slip, log, printed != NULL);
}

/* TF_NO_NODE if the board is not in OPEN. */
static TfNodeId find_open(const TfView *view, const TfBoard *board)
{
    for (TfNodeId id = view->n_nodes; id-- > 0;) {
        const TfBoard other = tf_view_get_board(view, id);
        if (tf_board_equal(&other, board) && tf_view_get_node(view, id).state == TF_NODE_OPEN)
            return id;
    }
    return TF_NO_NODE;
}

static void tell_wrong_pick(TfCase *self, const TfFollowing *right, const TfBoard *board)
{
    g_autoptr(TfView) view = tf_view_new(right->search);
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    const TfShortText number = tf_format_count(right->row + 1);
    tf_view_seek(view, (TfMoment){right->step - 1, 0});
    tf_ranking_update(ranking, view, 1, G_MAXINT64);
    const TfNodeId taken = find_open(view, board);
    if (right->search->status == TF_SOLVED && view->status == TF_SOLVED &&
        !tf_search_get_first_stray(right->search)) {
        TF_SAY(_("The search should end before expansion %s, but yours goes on."), number.text);
    } else if (taken == TF_NO_NODE || ranking->nodes->len == 0) {
        TF_SAY(_("Expansion %s takes %s, which is not in OPEN then."), number.text,
               tf_board_format(board).text);
    } else {
        const TfNodeInfo nodes[] = {tf_view_get_node(view, taken),
                                    tf_view_get_node(view, tf_ranking_get(ranking, 0))};
        const TfBoard better = tf_view_get_board(view, nodes[1].id);
        g_autofree char *own = tf_word_scores(&right->search->options, &nodes[0]);
        g_autofree char *other = tf_word_scores(&right->search->options, &nodes[1]);
        TF_SAY(_("Expansion %s takes %s (%s), while %s (%s) should go first."), number.text,
               tf_board_format(board).text, own, tf_board_format(&better).text, other);
    }
}

static TfLesson *make_replay(const TfCase *self, const TfSpec *theirs, guint64 n_steps)
{
    TfLesson *lesson = tf_lesson_new();
    TfSpec *spec = tf_spec_copy(theirs);
    g_autofree char *limit = g_strdup_printf("%" G_GUINT64_FORMAT, n_steps);
    lesson->puzzle = self->task->puzzle;
    spec->guide.is_foreign = true;
    tf_spec_set(spec, TF_OPTION_MAX_STEPS, limit, NULL);
    g_ptr_array_set_size(lesson->searches, 0);
    g_ptr_array_add(lesson->searches, spec);
    tf_lesson_set_text(lesson->texts, "title", _("Your work"));
    return lesson;
}

void tf_parting_show(TfCase *self, const TfLog *log, const TfFollowing *right, const TfSpec *theirs,
                     bool says_where)
{
    static const char *const letters[] = {[TF_FLAW_G] = "g", [TF_FLAW_H] = "h", [TF_FLAW_F] = "f"};
    const TfBoard board = tf_board_list_get(&log->boards, right->row);
    const guint n_cells = tf_size_cells(board.size);
    const bool is_told = right->flaw == TF_FLAW_H && tf_cause_is_in_h(self->check->cause);
    if (says_where && right->flaw == TF_FLAW_PICK)
        tell_wrong_pick(self, right, &board);
    else if (says_where && !is_told)
        TF_SAY(_("At expansion %s, on %s, you print %s = %s. It should be %s."), TF_COUNT(right->row + 1),
               tf_board_format(&board).text, letters[right->flaw], TF_COUNT(right->printed),
               TF_COUNT(right->truth));

    /* The correct search keeps to the work's picks for as long as they are sound. */
    const guint64 n_shared = right->step - (right->flaw == TF_FLAW_PICK);
    g_autoptr(GBytes) shared = g_bytes_new_from_bytes(right->spec->guide.tiles, 0, n_shared * n_cells);
    TfLesson *lesson = self->check->replay =
        make_replay(self, theirs, g_bytes_get_size(theirs->guide.tiles) / n_cells);
    TfSpec *correct = tf_spec_copy(right->spec);
    tf_spec_set_guide(correct, (TfGuide){shared});
    g_ptr_array_add(lesson->searches, correct);
    self->check->parting = right->step;
    tf_lesson_set_text(tf_lesson_add_stop(lesson, right->step)->texts, "remark", self->check->text->str);
}

void tf_parting_show_right(TfCase *self, const TfFollowing *right)
{
    self->check->replay = make_replay(self, right->spec, tf_search_count_guided(right->search));
    self->check->parting = TF_STEP_END;
}
