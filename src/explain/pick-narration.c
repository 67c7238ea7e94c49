/* Why a node is the one that is taken from OPEN, and which rule broke its tie. */
#include "explain/narration.h"
#include "explain/narrator.h"

/* In a search of no more nodes than this, all are looked at for a tie, and not only the front of OPEN. */
enum { FEW_NODES = 2000 };

typedef enum { BY_H, BY_AGE_AFTER_H, BY_AGE, BY_YOUTH, BY_NAME, BY_NUMBERS, BY_PATH } TieBreak;

static const struct {
    const char *in_full; /* of the loser, the winner and their two values of h */
    const char *briefly;
} TIE_BREAKS[] = {
    [BY_H] = {N_("The tie with %s goes to %s, whose h is lower: %s against %s."),
              N_("It wins a tie by its lower h.")},
    [BY_AGE_AFTER_H] = {N_("The tie with %s goes to %s, which has the same h but is older."),
                        N_("It wins a tie as the older node.")},
    [BY_AGE] = {N_("The tie with %s goes to %s, which is older."), N_("It wins a tie as the older node.")},
    [BY_YOUTH] = {N_("The tie with %s goes to %s, which is newer."), N_("It wins a tie as the newer node.")},
    [BY_NAME] = {N_("The tie with %s goes to %s, whose name comes first."), N_("It wins a tie by its name.")},
    [BY_NUMBERS] = {N_("The tie with %s goes to %s, whose numbers come first when read row by row."),
                    N_("It wins a tie by its numbers.")},
    [BY_PATH] = {N_("The tie with %s goes to %s, whose path comes first by name."),
                 N_("It wins a tie by its path.")},
};

static bool have_same_state(const TfView *view, TfNodeId a, TfNodeId b)
{
    const TfState states[] = {tf_view_get_state(view, a), tf_view_get_state(view, b)};
    return tf_state_equal(&states[0], &states[1]);
}

/* Parallel edges give different nodes the same names all along their paths. */
static bool have_same_path(const TfView *view, TfNodeId a, TfNodeId b)
{
    while (a != b && a != TF_NO_NODE && b != TF_NO_NODE && have_same_state(view, a, b)) {
        a = tf_view_get_node(view, a).parent;
        b = tf_view_get_node(view, b).parent;
    }
    return a == b;
}

static TieBreak find_tie_break(const TfView *view, const TfNodeInfo *winner, const TfNodeInfo *loser)
{
    switch (view->options->ties) {
    case TF_TIES_LOW_H:
        if (winner->h != loser->h)
            return BY_H;
        return tf_options_use_f(view->options) ? BY_AGE_AFTER_H : BY_AGE;
    case TF_TIES_OLDEST: return BY_AGE;
    case TF_TIES_NEWEST: return BY_YOUTH;
    case TF_TIES_PATH: return have_same_path(view, winner->id, loser->id) ? BY_AGE : BY_PATH;
    case TF_TIES_BOARD:
    case TF_TIES_NAME: break;
    }
    if (have_same_state(view, winner->id, loser->id))
        return BY_AGE;
    return view->problem->kind->has_short_names ? BY_NAME : BY_NUMBERS;
}

void tf_narrate_tie(GString *text, const TfView *view, const TfNodeInfo *winner, const TfNodeInfo *loser)
{
    const TfName name = tf_mention_node(view, loser->id);
    const bool is_copy = view->problem->kind->has_short_names && have_same_state(view, winner->id, loser->id);
    g_autofree char *copy = is_copy ? g_strdup_printf(_("another %s"), name.text) : NULL;
    g_autofree char *first = is_copy ? g_strdup_printf(_("this %s"), name.text) : NULL;
    tf_text_add_sentence(text, _(TIE_BREAKS[find_tie_break(view, winner, loser)].in_full),
                         copy ? copy : name.text, first ? first : TF_MENTION(view, winner->id),
                         TF_AMOUNT(winner->h), TF_AMOUNT(loser->h));
}

/* Whether only the rule for ties could decide between the two. */
static bool are_tied(const TfView *view, const TfNodeInfo *a, const TfNodeInfo *b)
{
    switch (view->options->algorithm->pick) {
    case TF_PICK_LOWEST_F:
    case TF_PICK_LOWEST_H: return a->score == b->score;
    case TF_PICK_BY_LAYER: return a->score == b->score && a->depth == b->depth;
    case TF_PICK_BEST_CHILD: return a->score == b->score && a->generated_at == b->generated_at;
    default: return false;
    }
}

/* Of the nodes that were there at the pick and tied with it, those that came closest to winning. */
typedef struct {
    TfNodeId closest, with_higher_h; /* or TF_NO_NODE */
} Rivals;

static void keep_closer(const TfView *view, TfNodeId candidate, TfNodeId *rival)
{
    if (*rival == TF_NO_NODE || tf_view_precedes(view, candidate, *rival))
        *rival = candidate;
}

static void consider(const TfView *view, const TfNodeInfo *n, const TfNodeInfo *candidate, Rivals *rivals)
{
    const bool was_there = view->is_taking_goal || candidate->generated_at < tf_view_get_step(view);
    if (!was_there || candidate->id == n->id || !are_tied(view, n, candidate))
        return;
    keep_closer(view, candidate->id, &rivals->closest);
    if (candidate->h > n->h)
        keep_closer(view, candidate->id, &rivals->with_higher_h);
}

/* A rival may have left OPEN later in the step. A beam throws away all the rest of a depth at once. */
static Rivals find_rivals(const TfNarrator *self, const TfNodeInfo *n)
{
    const TfView *view = self->view;
    Rivals rivals = {TF_NO_NODE, TF_NO_NODE};
    bool has_discarded = false;
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        has_discarded |= event->kind == TF_EVENT_DISCARD;
        if (event->kind != TF_EVENT_REPLACE && event->kind != TF_EVENT_SKIP)
            continue;
        const TfNodeInfo gone =
            tf_view_get_node(view, event->kind == TF_EVENT_SKIP ? event->node : event->other);
        consider(view, n, &gone, &rivals);
    }
    const bool are_few = view->n_nodes <= FEW_NODES;
    for (guint i = 0; i < (are_few ? view->n_nodes : self->ranking->nodes->len); i++) {
        const TfNodeInfo node = tf_view_get_node(view, are_few ? i : tf_ranking_get(self->ranking, i));
        if (node.state == TF_NODE_OPEN || (has_discarded && node.state == TF_NODE_DISCARDED))
            consider(view, n, &node, &rivals);
    }
    return rivals;
}

static void tell_tie(const TfNarrator *self, const TfNodeInfo *n)
{
    const Rivals rivals = self->ranking ? find_rivals(self, n) : (Rivals){TF_NO_NODE, TF_NO_NODE};
    if (rivals.closest == TF_NO_NODE)
        return;
    const TfNodeInfo rival = tf_view_get_node(self->view, rivals.closest);
    if (find_tie_break(self->view, n, &rival) == BY_AGE_AFTER_H && rivals.with_higher_h != TF_NO_NODE) {
        SAY(TF_IMPORTANT, _("It wins the tie with %s by its lower h, and with %s as the older node."),
            NAME(rivals.with_higher_h), NAME(rival.id));
        OR_SHORTER("%s", _("It wins a tie by its lower h, and then by its age."));
        return;
    }
    g_autoptr(GString) tie = g_string_new("");
    tf_narrate_tie(tie, self->view, n, &rival);
    SAY(TF_IMPORTANT, "%s", tie->str);
    OR_SHORTER("%s", _(TIE_BREAKS[find_tie_break(self->view, n, &rival)].briefly));
}

/* A stack gives up the node that was expanded before when none of its successors is left. */
static void tell_backing_up(const TfNarrator *self, const TfNodeInfo *n, guint64 steps_before)
{
    const TfPick pick = self->view->options->algorithm->pick;
    const TfNodeId previous = tf_view_find_expanded(self->view, steps_before);
    if ((pick == TF_PICK_DEEPEST || pick == TF_PICK_BEST_CHILD) && previous != n->parent)
        SAY(TF_USEFUL, _("Nothing waits below %s, so the search backs up to %s."), NAME(previous),
            NAME(n->parent));
}

void tf_narrator_tell_pick(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    const TfView *view = self->view;
    const TfOptions *options = view->options;
    const TfNodeInfo n = tf_view_get_node(view, event->node);
    const guint64 steps_before = tf_view_get_step(view) - !view->is_taking_goal;
    const bool climbs = tf_options_have(options, TF_TRAIT_CLIMBS);
    if (options->guide.states && steps_before > 0 && steps_before < options->guide.states->len) {
        tf_narrator_say(self, need,
                        options->guide.is_foreign ? N_("The work picks {node}, whose score is {f}.")
                                                  : N_("Like the work, it picks {node}, whose score is {f}."),
                        event);
        return;
    }
    if (steps_before > 0 && !view->is_taking_goal)
        tell_backing_up(self, &n, steps_before);
    if (climbs && steps_before == 0) {
        tf_narrator_say(self, need, options->algorithm->on_start, event);
    } else if (!climbs && tf_view_sample(view, steps_before).open == 1) {
        SAY(need, _("%s is the only node in OPEN."), NAME(n.id));
    } else {
        tf_narrator_say(self, need, options->algorithm->on_pick, event);
        tell_tie(self, &n);
    }
}
