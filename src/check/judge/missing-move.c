#include "check/judge/missing-move.h"

#include "check/judge/replay.h"
#include "explain/wording.h"

typedef struct {
    TfMissingMove move;
    TfState from, to;
} Suspect;

/* The node that the log passes over, or for which it has another g. */
static TfNodeId find_unseen_node(const TfFollowing *following, const TfView *view)
{
    if (following->flaw == TF_FLAW_PICK || following->flaw == TF_FLAW_STOPS)
        return tf_find_next_pick(view);
    for (guint i = 0; following->flaw == TF_FLAW_SCORE && i < following->n_sound; i++)
        if (g_array_index(following->picks, guint, i) == following->row)
            return i < view->counts.expanded ? tf_view_find_expanded(view, i + 1) : view->solution[0];
    return TF_NO_NODE;
}

static bool find_suspect(const TfSubspace *subspace, const TfFollowing *following, Suspect *suspect)
{
    g_autoptr(TfView) view = tf_following_view(following, following->n_sound);
    const TfNodeId id = find_unseen_node(following, view);
    if (id == TF_NO_NODE || id < view->n_roots)
        return false;
    const TfNodeInfo node = tf_view_get_node(view, id);
    suspect->from = tf_subspace_get_state(subspace, tf_view_get_state(view, node.parent).number);
    suspect->to = tf_subspace_get_state(subspace, tf_view_get_state(view, id).number);
    TfEdges edges;
    tf_space_list_edges(subspace->whole, &suspect->from, TF_FORWARDS, &edges);
    const TfEdge *edge = edges.at;
    while (edge->action != node.action)
        edge++;
    suspect->move = (TfMissingMove){edge->action, edge->to};
    return true;
}

/* Returns whether that explains the log. If not, `next` gets the next suspect, or no action. */
static bool try_without(const TfCase *self, const TfCandidate *candidate, const GArray *moves, Suspect *next)
{
    g_autoptr(TfSpace) space = tf_subspace_leave_out(candidate->subspace, moves);
    TfTrial trial = candidate->trial;
    trial.space = space;
    g_auto(TfFollowing) following = tf_follow(self, &trial);
    if (following.flaw != TF_FLAW_NONE && !find_suspect(candidate->subspace, &following, next))
        next->move.action = TF_NO_ACTION;
    return following.flaw == TF_FLAW_NONE;
}

/* Whether the log is that of a search which never moves in this direction at all. */
static bool lacks_direction(const TfCase *self, const TfCandidate *candidate, TfAction action)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(TfMissingMove));
    g_array_append_vals(moves, &(TfMissingMove){action, TF_ANYWHERE}, 1);
    return self->options.kind->has_directions && try_without(self, candidate, moves, &(Suspect){0});
}

static bool has_state(const TfLog *log, const TfState *state)
{
    for (guint row = 0; row < tf_log_count(log); row++) {
        const TfState own = tf_log_get_state(log, row);
        if (tf_state_equal(&own, state))
            return true;
    }
    return false;
}

static void blame(TfCase *self, const TfCandidate *candidate, const GArray *suspects, bool is_direction)
{
    const TfProblem *problem = self->task->problem;
    const Suspect *first = &g_array_index(suspects, Suspect, 0);
    g_autoptr(GString) list = g_string_new("");
    for (guint i = 0; i < suspects->len; i++) {
        g_autofree char *move =
            g_strdup_printf(_("from %s to %s"), tf_word_state(problem, &first[i].from).text,
                            tf_word_state(problem, &first[i].to).text);
        tf_text_add_item(list, move);
    }
    tf_case_fault(self, &self->check->search, TF_CAUSE_MISSING_MOVE, candidate->right.row + 1);
    if (is_direction)
        TF_SAY_OF_SEARCH(_("Your order is that of a search that never makes the move %s, as %s."),
                         tf_space_name_action(self->space, first->move.action), list->str);
    else
        TF_SAY_OF_SEARCH(ngettext("Your order is that of a search that never tries the move %s.",
                                  "Your order is that of a search that never tries the moves %s.",
                                  suspects->len),
                         list->str);
    tf_tell_flaw(self, candidate, &candidate->right);
    if (!is_direction && suspects->len == 1 && tf_options_use_h(&self->options) &&
        !has_state(candidate->log, &first->to))
        TF_SAY_OF_SEARCH(_("Too high an h for %s would hide it as well."),
                         tf_word_state(problem, &first->to).text);
    tf_show_divergence(self, candidate, NULL);
}

bool tf_blame_missing_moves(TfCase *self, const TfCandidate *candidate, guint most)
{
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(Suspect));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(TfMissingMove));
    Suspect next;
    if (tf_options_have(&self->options, TF_TRAIT_TWO_SIDED) ||
        !find_suspect(candidate->subspace, &candidate->right, &next))
        return false;
    const TfAction action = next.move.action;
    while (moves->len < most && next.move.action != TF_NO_ACTION &&
           (next.move.action == action || !self->options.kind->has_directions)) {
        g_array_append_val(suspects, next);
        g_array_append_val(moves, next.move);
        const bool is_explained = try_without(self, candidate, moves, &next);
        const bool is_direction =
            !is_explained && moves->len == 1 && lacks_direction(self, candidate, action);
        if (is_explained || is_direction) {
            blame(self, candidate, suspects, is_direction);
            return true;
        }
    }
    return false;
}
