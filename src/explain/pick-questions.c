/* The question which node is taken from OPEN next. */
#include "explain/narration.h"
#include "explain/planner.h"

/* More than this cannot all be in view. Names take less room than whole states do. */
enum { MOST_STATES = 9, MOST_NAMES = 20 };

static TfAmount get_rank(TfHabit habit, const TfNodeInfo *node)
{
    switch (habit) {
    case TF_HABIT_OLDEST: return node->generated_at;
    case TF_HABIT_NEWEST: return G_MAXUINT64 - node->generated_at;
    case TF_HABIT_LOW_G: return node->g;
    case TF_HABIT_LOW_H: return node->h;
    default: return tf_amount_add(node->g, node->h);
    }
}

/* The habits under which some wrong node comes before all the right ones. `has_wrong` is whether there is any
 * wrong node at all. */
static guint find_exposed(const TfView *view, const TfNodeInfo *right, bool *has_wrong)
{
    g_autoptr(TfRanking) open = tf_ranking_new();
    guint exposed = 0;
    tf_ranking_update(open, view, MOST_NAMES, G_MAXINT64);
    for (TfHabit habit = 0; habit < TF_N_HABITS; habit++) {
        TfAmount best_right = G_MAXUINT64;
        TfAmount best_wrong = G_MAXUINT64;
        for (guint i = 0; i < open->nodes->len; i++) {
            const TfNodeInfo node = tf_view_get_node(view, tf_ranking_get(open, i));
            TfAmount *best = tf_predict_allows(view->options, &node, right) ? &best_right : &best_wrong;
            *best = MIN(*best, get_rank(habit, &node));
            *has_wrong |= best == &best_wrong;
        }
        exposed |= best_wrong < best_right ? 1U << habit : 0;
    }
    return exposed;
}

static const char *word_turn(const TfOptions *options, const TfNodeInfo *right)
{
    if (!tf_options_have(options, TF_TRAIT_TWO_SIDED))
        return NULL;
    return right->is_backward ? _("It is the turn of the side that grows from the goal.")
                              : _("It is the turn of the side that grows from the start.");
}

/* The probe has just picked the node. */
static char *explain_pick(const TfView *probe)
{
    g_autoptr(TfRanking) empty = tf_ranking_new(); /* with this a tie is told, but not the front of OPEN */
    g_autofree char *why = tf_narrate_event(probe, empty);
    GString *reason = g_string_new(why);
    if (probe->is_taking_goal)
        tf_text_add_sentence(reason, "%s",
                             _("It is a goal, which the search notices only now that it is picked."));
    return g_string_free(reason, FALSE);
}

/* Where every node would be right, there is nothing to ask. */
void tf_planner_ask_pick(const TfPlanner *self)
{
    const TfView *view = self->view;
    if (view->status != TF_RUNNING ||
        view->counts.open > (tf_planner_has_names(self) ? MOST_NAMES : MOST_STATES))
        return;
    tf_view_seek(self->probe, (TfMoment){self->step, 1});
    const TfEvent *pick = tf_view_get_last_event(self->probe);
    if (pick->kind != TF_EVENT_PICK)
        return;
    const TfNodeInfo right = tf_view_get_node(view, pick->node);
    bool has_wrong = false;
    const guint exposed = find_exposed(view, &right, &has_wrong);
    if (!has_wrong)
        return;
    const TfQuestion question = {TF_ASK_NODE,
                                 view->moment,
                                 TF_HIDE_ORDER | (tf_options_use_f(view->options) ? TF_HIDE_OPEN_SCORES : 0),
                                 .right = right.key,
                                 .text = g_strdup(_("Which node is picked from OPEN next?")),
                                 .reason = explain_pick(self->probe),
                                 .rule = word_turn(view->options, &right),
                                 .exposed = exposed};
    g_array_append_val(self->questions, question);
}
