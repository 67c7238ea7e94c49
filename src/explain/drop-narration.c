/* Why successors were dropped as duplicates. Each is named by the node that it would have repeated. */
#include "explain/narrator.h"

/* Where a search goes by costs, this is how it can miss the cheapest solution. */
static bool loses_cheaper_path(const TfView *view, const TfEvent *event)
{
    return view->options->algorithm->pick == TF_PICK_LOWEST_F &&
           event->amount < tf_view_get_node(view, event->other).g;
}

static bool leads_back(const TfView *view, const TfEvent *event)
{
    return event->other == tf_view_get_node(view, event->node).parent;
}

static void tell_lost_path(const TfNarrator *self, const TfEvent *event)
{
    SAY(TF_IMPORTANT,
        self->view->options->duplicates == TF_DROP_ALL_BUT_FIRST
            ? _("%s reaches %s for %s instead of %s, but this search keeps only the first path.")
            : _("%s reaches %s for %s instead of %s, but this search never reopens a closed node."),
        NAME(event->node), NAME(event->other), TF_AMOUNT(event->amount),
        TF_AMOUNT(tf_view_get_node(self->view, event->other).g));
    OR_SHORTER(_("A cheaper path to %s is dropped."), NAME(event->other));
}

static const char *word_rule(const TfOptions *options, guint count)
{
    if (tf_options_keep_cheaper(options))
        return ngettext("The move to %s is no cheaper than before, and is dropped.",
                        "The moves to %s are no cheaper than before, and are dropped.", count);
    if (tf_options_drop_reached(options))
        return ngettext("The move to %s is dropped: that state was reached before.",
                        "The moves to %s are dropped: those states were reached before.", count);
    if (options->duplicates == TF_DROP_CLOSED)
        return ngettext("The move to %s is dropped: that state is in CLOSED.",
                        "The moves to %s are dropped: those states are in CLOSED.", count);
    return ngettext("The move to %s is dropped: that state is already on the path.",
                    "The moves to %s are dropped: those states are already on the path.", count);
}

void tf_narrator_tell_drop(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    const TfView *view = self->view;
    if (loses_cheaper_path(view, event))
        tell_lost_path(self, event);
    else if (leads_back(view, event))
        SAY(need, _("The move back to %s is dropped."), NAME(event->other));
    else if (tf_options_keep_cheaper(view->options))
        SAY(need, _("The move to %s is dropped, as g = %s is no better than %s."), NAME(event->other),
            TF_AMOUNT(event->amount), TF_AMOUNT(tf_view_get_node(view, event->other).g));
    else
        SAY(need, word_rule(view->options, 1), NAME(event->other));
}

/* Parallel edges lead to one node, which is named once. */
static void add_once(TfMentions *mentions, GHashTable *seen, TfNodeId id)
{
    if (g_hash_table_add(seen, GUINT_TO_POINTER(id)))
        tf_mentions_add(mentions, id, 0);
}

void tf_narrator_tell_drops(const TfNarrator *self)
{
    const TfView *view = self->view;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    TfMentions dropped = {0};
    const TfEvent *lost = NULL;
    const TfEvent *last = NULL;
    guint n_kept = 0;
    guint n_dropped = 0;
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        n_kept += tf_event_adds_node(event);
        if (event->kind != TF_EVENT_DROP || event->node != view->current)
            continue;
        n_dropped++;
        if (loses_cheaper_path(view, event)) {
            lost = lost ? lost : event;
        } else {
            add_once(&dropped, seen, event->other);
            last = event;
        }
    }
    if (lost)
        tell_lost_path(self, lost);
    if (!last)
        return;
    const bool has_tried_all = tf_view_has_open(view) && view->status != TF_SOLVED;
    const TfNeed need = n_kept == 0 && tf_view_has_open(view) ? TF_USEFUL : TF_DETAIL;
    if (has_tried_all && n_dropped == 1 && leads_back(view, last)) {
        SAY(need,
            n_kept > 0 ? _("The other move only leads back to %s.") : _("Its only move leads back to %s."),
            NAME(last->other));
    } else if (dropped.count == 1) {
        tf_narrator_tell_drop(self, last, need);
    } else {
        g_autofree char *names = tf_mentions_list_nodes(&dropped, view);
        SAY(need, word_rule(view->options, dropped.count), names);
    }
}
