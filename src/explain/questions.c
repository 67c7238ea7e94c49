/* The questions of a round of Predict, made from the events of the steps ahead. */
#include "base/text.h"
#include "explain/narration.h"
#include "explain/predict.h"
#include "explain/tile-shares.h"
#include "explain/wording.h"

/* More than this cannot all be in view. */
enum { MOST_CANDIDATES = 9 };

typedef struct {
    GArray *questions;
    TfView *view; /* at the end of the step that is asked about */
    TfView *after;
    guint64 step;
    TfLevel level;
} Planner;

static const TfOptions *options_of(const Planner *self)
{
    return &self->view->search->options;
}

static TfMoment moment_before(const Planner *self, guint event)
{
    return (TfMoment){self->step - 1, event};
}

/* The narration of one event of the step. */
static char *narrate(const Planner *self, guint event)
{
    tf_view_seek(self->after,
                 event + 1 < self->view->events->len ? moment_before(self, event + 1) : self->view->moment);
    return tf_narrate_event(self->after, NULL);
}

static void add(Planner *self, TfQuestion question)
{
    g_array_append_val(self->questions, question);
}

/* After the step, or within it if it ends by picking the goal. */
static void ask_pick(Planner *self)
{
    const TfView *view = self->view;
    const guint n_events = view->events->len;
    const bool picks_goal = view->status == TF_SOLVED && n_events > 2 &&
                            tf_view_get_event(view, n_events - 2)->kind == TF_EVENT_PICK;
    if ((view->status != TF_RUNNING && !picks_goal) || view->counts.open < 2 ||
        view->counts.open > MOST_CANDIDATES)
        return;
    const TfMoment moment = picks_goal ? moment_before(self, n_events - 2) : view->moment;
    tf_view_seek(self->after, picks_goal ? moment_before(self, n_events - 1) : (TfMoment){self->step, 1});
    const TfNodeId right = tf_view_get_last_event(self->after)->node;
    GString *reason = g_string_new("");
    g_autofree char *why = tf_narrate_event(self->after, NULL);
    tf_text_add_sentence(reason, "%s", why);
    if (picks_goal)
        tf_text_add_sentence(reason, "%s",
                             _("It is the goal, which the search notices only now that it is picked."));
    add(self, (TfQuestion){TF_ASK_NODE, moment,
                           TF_HIDE_ORDER | TF_HIDE_NUMBERS |
                               (tf_options_use_f(options_of(self)) ? TF_HIDE_OPEN_SCORES : 0),
                           .right = tf_view_get_node(view, right).key,
                           .text = g_strdup(_("Which node is picked from OPEN next?")),
                           .reason = g_string_free(reason, FALSE)});
}

/* The last event of the step that is of one of these two kinds; 0 if there is none. */
static guint find_event(const Planner *self, TfEventKind kind, TfEventKind other)
{
    guint index = self->view->events->len - 1;
    while (index > 0 && tf_view_get_event(self->view, index)->kind != kind &&
           tf_view_get_event(self->view, index)->kind != other)
        index--;
    return index;
}

static char *explain_score(const TfView *view, const TfNodeInfo *node)
{
    const TfHeuristic *heuristic = view->search->heuristic;
    const TfBoard board = tf_view_get_board(view, node->id);
    g_autoptr(GString) shares = g_string_new("");
    GString *text = g_string_new("");
    tf_text_add_sentence(text, _("Its score is %s%s."), tf_word_working(&view->search->options, node).text,
                         tf_word_score(node).text);
    for (guint tile = 1; heuristic->is_tile_sum && tile < tf_size_cells(board.size); tile++) {
        g_autofree char *item =
            g_strdup_printf(_("%u for tile %u"), heuristic->shares[tile][board.cell_of[tile]], tile);
        if (heuristic->shares[tile][board.cell_of[tile]] > 0)
            tf_text_add_item(shares, item);
    }
    if (shares->len > 0 && tf_size_cells(board.size) <= 16)
        tf_text_add_sentence(text, _("For h, count %s."), shares->str);
    return g_string_free(text, FALSE);
}

static void ask_score(Planner *self)
{
    const TfOptions *options = options_of(self);
    const guint index = find_event(self, TF_EVENT_ADD, TF_EVENT_KEEP);
    if (index == 0 || !tf_options_use_h(options) || tf_heuristic_needs_tables(options->heuristic) ||
        self->view->status != TF_RUNNING)
        return;
    const TfNodeInfo node = tf_view_get_node(self->view, tf_view_get_event(self->view, index)->node);
    if (node.score != tf_options_get_f(options, node.g, node.h) || node.score % 100 != 0)
        return;
    const char *heuristic = tf_word_heuristic(options->heuristic);
    char *text =
        tf_options_use_f(options)
            ? g_strdup_printf(_("The marked node has g = %u. What is its f? The heuristic is: %s."), node.g,
                              heuristic)
            : g_strdup_printf(_("What is the h of the marked node? The heuristic is: %s."), heuristic);
    add(self, (TfQuestion){TF_ASK_NUMBER, self->view->moment,
                           TF_HIDE_ORDER | TF_HIDE_NUMBERS | TF_HIDE_SCORES | TF_HIDE_SHADING, true, node.key,
                           node.score / 100, .text = text, .reason = explain_score(self->view, &node)});
}

/* About one successor, before it is made. Which one depends on the step alone. */
static void ask_duplicate(Planner *self)
{
    const bool wants_duplicate = (self->step * 2654435761U) >> 16 & 1;
    const guint dropped = find_event(self, TF_EVENT_DROP, TF_EVENT_DROP);
    const guint index = wants_duplicate && dropped ? dropped : find_event(self, TF_EVENT_ADD, TF_EVENT_ADD);
    if (index == 0 || self->step == 1)
        return;
    const TfEvent *event = tf_view_get_event(self->view, index);
    char *text = g_strdup_printf(_("The marked node is being expanded, and the next move is %s. Is that "
                                   "successor dropped as a duplicate?"),
                                 tf_word_move(event->move, options_of(self)).text);
    add(self, (TfQuestion){TF_ASK_CHOICE,
                           moment_before(self, index),
                           TF_HIDE_ORDER | TF_HIDE_NUMBERS,
                           true,
                           tf_view_get_node(self->view, self->view->current).key,
                           event->kind == TF_EVENT_DROP,
                           {_("New Node"), _("Duplicate")},
                           text,
                           narrate(self, index)});
}

static char *word_turn(const Planner *self, const TfEvent *event)
{
    const TfOptions *options = options_of(self);
    const TfNodeInfo node = tf_view_get_node(self->view, event->node);
    const TfShortText move = tf_word_move(node.move, options);
    if (options->algorithm->loop == TF_LOOP_RECURSIVE)
        return g_strdup(_("Look at the successors of the marked node, and at its limit. Does the search go "
                          "deeper, or turn back?"));
    if (!tf_options_use_f(options))
        return g_strdup_printf(
            _("The next move from the marked node is %s. Does the search go deeper there, or turn back?"),
            move.text);
    if (self->level == TF_LEVEL_WORK_OUT && !tf_heuristic_needs_tables(options->heuristic))
        return g_strdup_printf(_("The next move from the marked node is %s. Work out its f: does the search "
                                 "go deeper there, or turn back?"),
                               move.text);
    return g_strdup_printf(_("The next move from the marked node is %s, with g = %u and h = %u. Does the "
                             "search go deeper there, or turn back?"),
                           move.text, node.g, node.h);
}

static void ask_turn(Planner *self)
{
    const guint deeper = find_event(self, TF_EVENT_ADD, TF_EVENT_ENTER);
    const guint back = MAX(find_event(self, TF_EVENT_OVER_BOUND, TF_EVENT_AT_LIMIT),
                           find_event(self, TF_EVENT_BACK_UP, TF_EVENT_BACK_UP));
    const guint index = back && (!deeper || self->step % 3 > 0) ? back : deeper;
    if (index == 0 || (index == deeper && self->view->status == TF_SOLVED))
        return;
    tf_view_seek(self->after, moment_before(self, index));
    const guint64 subject = tf_view_get_node(self->after, self->after->here).key;
    add(self, (TfQuestion){TF_ASK_CHOICE,
                           moment_before(self, index),
                           TF_HIDE_NOTHING,
                           true,
                           subject,
                           index == back,
                           {_("Go Deeper"), _("Turn Back")},
                           word_turn(self, tf_view_get_event(self->view, index)),
                           narrate(self, index)});
}

static void ask_bound(Planner *self)
{
    const guint index = find_event(self, TF_EVENT_RAISE_BOUND, TF_EVENT_RAISE_BOUND);
    if (index > 0)
        add(self, (TfQuestion){TF_ASK_NUMBER, moment_before(self, index),
                               .right = tf_view_get_event(self->view, index)->amount,
                               .text = g_strdup(tf_options_use_f(options_of(self))
                                                    ? _("This round has failed. What is the next bound?")
                                                    : _("This round has failed. What is the next limit?")),
                               .reason = narrate(self, index)});
}

static void clear_question(gpointer data)
{
    TfQuestion *question = data;
    g_free(question->text);
    g_free(question->reason);
    g_free(question->feedback);
}

GArray *tf_predict_plan(const TfSearch *search, guint64 first, TfLevel level, guint count)
{
    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(TfView) after = tf_view_new(search);
    Planner self = {g_array_new(FALSE, FALSE, sizeof(TfQuestion)), view, after, .level = level};
    const guint64 searched = MAX(tf_search_get_counts(search)->expanded, 1) -
                             (search->status == TF_RUNNING || tf_search_get_counts(search)->expanded == 0);
    g_array_set_clear_func(self.questions, clear_question);
    for (self.step = MAX(first, 1);
         self.step <= MIN(searched, first + TF_ROUND_STEPS) && self.questions->len < count; self.step++) {
        const bool is_ahead = self.step > first;
        tf_view_seek(view, (TfMoment){self.step, 0});
        if (!tf_view_has_open(view) && is_ahead) {
            ask_turn(&self);
            ask_bound(&self);
        } else if (tf_view_has_open(view)) {
            if (level == TF_LEVEL_WORK_OUT && is_ahead && view->counts.open <= MOST_CANDIDATES) {
                ask_duplicate(&self);
                ask_score(&self);
            }
            if (is_ahead || view->status == TF_RUNNING)
                ask_pick(&self);
        }
    }
    g_array_set_size(self.questions, MIN(self.questions->len, count));
    return self.questions;
}
