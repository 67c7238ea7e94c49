/* The questions of the harder level, on what an expansion does with its successors. */
#include "explain/estimate.h"
#include "explain/narration.h"
#include "explain/planner.h"

/* In a larger problem, or with a longer OPEN, the picture cannot show all that an answer needs. */
enum { MOST_PLACES = 200, MOST_NODES = 40 };

static bool is_in_view(const TfPlanner *self)
{
    const TfView *view = self->view;
    return tf_planner_has_names(self) ? view->problem->n_states <= MOST_PLACES
                                      : view->n_nodes <= MOST_NODES || !tf_view_has_open(view);
}

static const char *word_rule(const TfOptions *options)
{
    if (tf_options_keep_move_back(options))
        return _("This search drops no successor when it is generated.");
    if (options->duplicates == TF_DROP_PARENT)
        return _("This search drops only the move straight back.");
    if (options->duplicates == TF_DROP_ON_PATH)
        return _("This search drops a state that is on its own path.");
    if (options->duplicates == TF_DROP_CLOSED)
        return _("This search drops a state that is in CLOSED.");
    if (tf_options_have(options, TF_TRAIT_TWO_SIDED))
        return _("This search drops a state that the same side has reached before.");
    if (!tf_options_keep_cheaper(options))
        return _("This search drops a state that was reached before.");
    return options->reopen
               ? _("This search drops a state that was reached before, unless the new path is cheaper.")
               : _("This search drops a state that is in CLOSED, or in OPEN by a path that is as cheap.");
}

/* Whether the step follows that rule without an exception. */
static bool keeps_to_rule(const TfPlanner *self)
{
    return is_in_view(self) && self->view->status == TF_RUNNING &&
           (tf_options_keep_cheaper(self->view->options) || tf_planner_find(self, TF_EVENT_REOPEN) == 0);
}

/* Why the rule lets a successor pass that is simply added. */
static const char *word_exemption(const TfOptions *options)
{
    switch (options->duplicates) {
    case TF_DROP_PARENT: return _("That move does not lead straight back, so it is kept.");
    case TF_DROP_ON_PATH: return _("That state is not on the path, so it is kept.");
    case TF_DROP_CLOSED: return _("That state is not in CLOSED, so it is kept.");
    default: return _("That state has not been reached before, so it is kept.");
    }
}

/* Which successor it is about depends on the step alone, but in no pattern that could be learnt. */
bool tf_planner_ask_duplicate(const TfPlanner *self)
{
    const bool wants_dropped = (self->step * 2654435761U) >> 16 & 1;
    const guint dropped = tf_planner_find(self, TF_EVENT_DROP);
    const guint kept = MAX(tf_planner_find(self, TF_EVENT_ADD), tf_planner_find(self, TF_EVENT_REPLACE));
    const guint event = dropped > 0 && (wants_dropped || kept == 0) ? dropped : kept;
    const TfOptions *options = self->view->options;
    g_autoptr(GString) text = g_string_new("");
    if (event == 0 || tf_options_keep_move_back(options) || !keeps_to_rule(self) ||
        !tf_planner_introduce(self, event, text))
        return false;
    const bool is_added = tf_view_get_event(self->view, event)->kind == TF_EVENT_ADD;
    tf_text_add_sentence(text, "%s", _("Is that successor dropped?"));
    tf_planner_ask_before(self, event,
                          (TfQuestion){TF_ASK_CHOICE, .right = event == dropped ? 1 : 0,
                                       .choices = {_("Kept"), _("Dropped")}, .text = g_strdup(text->str),
                                       .reason = g_strdup(is_added ? word_exemption(options) : NULL),
                                       .rule = word_rule(options)});
    return true;
}

static char *explain_count(const TfView *view, const TfMentions *kept, const TfMentions *dropped)
{
    GString *text = g_string_new("");
    g_autofree char *kept_names = kept->count > 0 ? tf_mentions_list_nodes(kept, view) : NULL;
    g_autofree char *dropped_names = dropped->count > 0 ? tf_mentions_list_nodes(dropped, view) : NULL;
    if (kept_names)
        tf_text_add_sentence(text, ngettext("%u does: %s.", "%u do: %s.", kept->count), kept->count,
                             kept_names);
    else
        tf_text_add_sentence(text, "%s", _("None does."));
    if (dropped_names)
        tf_text_add_sentence(
            text, ngettext("The move to %s is dropped.", "The moves to %s are dropped.", dropped->count),
            dropped_names);
    return g_string_free(text, FALSE);
}

void tf_planner_ask_count(const TfPlanner *self)
{
    const TfView *view = self->view;
    const guint first = tf_planner_find(self, TF_EVENT_EXPAND) + 1;
    TfMentions kept = {0};
    TfMentions dropped = {0};
    for (guint i = first; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (tf_event_adds_node(event))
            tf_mentions_add(&kept, event->node, 0);
        else if (event->kind == TF_EVENT_DROP)
            tf_mentions_add(&dropped, event->other, 0);
    }
    if (kept.count + dropped.count == 0 || !keeps_to_rule(self))
        return;
    tf_planner_ask_before(
        self, first,
        (TfQuestion){TF_ASK_NUMBER, .right = tf_amount_from_count(kept.count),
                     .text =
                         g_strdup_printf(_("%s is being expanded. How many of its successors go into OPEN?"),
                                         TF_MENTION(view, view->current)),
                     .reason = explain_count(view, &kept, &dropped), .rule = word_rule(view->options)});
}

static const char *name_score(const TfOptions *options)
{
    return tf_options_use_f(options) ? "f" : tf_options_use_h(options) ? "h" : "g";
}

static char *explain_score(const TfPlanner *self, const TfNodeInfo *node, TfEdge edge)
{
    const TfView *view = self->view;
    const TfState state = tf_view_get_state(view, node->id);
    GString *text = g_string_new("");
    tf_text_add_sentence(text, tf_options_use_f(view->options) ? _("%s has f = %s%s.") : _("%s has %s%s."),
                         TF_MENTION(view, node->id), tf_word_working(view->options, node).text,
                         tf_word_score(node).text);
    if (tf_planner_has_names(self) && view->options->algorithm->score != TF_SCORE_H)
        tf_text_add_sentence(text, _("Its g is its parent’s %s, plus %s for the move."),
                             TF_AMOUNT(node->g - edge.cost), TF_AMOUNT(edge.cost));
    if (tf_options_use_h(view->options))
        tf_explain_estimate(text, view->summary->heuristic, &state);
    return g_string_free(text, FALSE);
}

/* A place is in the picture before the search gets there, with all that its score is made of. */
static void ask_score_of_place(const TfPlanner *self, guint event, const TfNodeInfo *node)
{
    const TfNodeInfo parent = tf_planner_go_before(self, event);
    char *text = g_strdup_printf(_("The search is at %s, with g = %s, and generates %s. What is its %s?"),
                                 TF_MENTION(self->probe, parent.id), TF_AMOUNT(parent.g),
                                 TF_MENTION(self->view, node->id), name_score(self->view->options));
    tf_planner_ask_before(
        self, event,
        (TfQuestion){TF_ASK_NUMBER, .right = node->score, .text = text,
                     .reason = explain_score(self, node, tf_view_get_event(self->view, event)->edge)});
}

/* Any other state can be seen only once it has been generated, so the scores have to be hidden. */
static void ask_score_of_state(const TfPlanner *self, guint event, const TfNodeInfo *node)
{
    const TfView *view = self->view;
    char *text = g_strdup_printf(_("%s has g = %s. What is its %s? The heuristic is: %s."),
                                 TF_MENTION(view, node->id), TF_AMOUNT(node->g), name_score(view->options),
                                 tf_word_heuristic(view->problem, view->options->heuristic));
    const TfQuestion question = {TF_ASK_NUMBER,
                                 view->moment,
                                 TF_HIDE_ORDER | TF_HIDE_SCORES,
                                 true,
                                 node->key,
                                 node->score,
                                 .text = text,
                                 .reason = explain_score(self, node, tf_view_get_event(view, event)->edge)};
    g_array_append_val(self->questions, question);
}

/* Returns whether it could be asked: nobody should have to add roots or search a table. */
bool tf_planner_ask_score(const TfPlanner *self, guint event)
{
    const TfView *view = self->view;
    const TfOptions *options = view->options;
    const TfNodeInfo node = tf_view_get_node(view, tf_view_get_event(view, event)->node);
    const bool is_plain = node.score == tf_options_get_f(options, node.g, node.h) &&
                          node.score != TF_INFINITE && node.score % (TF_ONE / 10) == 0;
    if (!is_plain || !is_in_view(self) || view->status != TF_RUNNING ||
        tf_heuristic_takes_long(view->problem, options->heuristic))
        return false;
    if (tf_planner_has_names(self))
        ask_score_of_place(self, event, &node);
    else if (tf_options_use_h(options) && tf_view_has_open(view))
        ask_score_of_state(self, event, &node);
    else
        return false;
    return true;
}
