#include "explain/caption.h"

#include "base/text.h"
#include "explain/comparison.h"
#include "explain/narration.h"

void tf_caption_clear(TfCaption *self)
{
    g_clear_pointer(&self->heading, g_free);
    g_clear_pointer(&self->text, g_free);
}

char *tf_caption_join(const TfCaption *self)
{
    GString *text = g_string_new(self->heading);
    tf_text_add_sentence(text, "%s", self->text ? self->text : "");
    return g_string_free(text, FALSE);
}

/* A traversal has nothing to find, and so cannot fail to. */
static TfTone judge_ending(const TfView *view)
{
    const bool is_complete =
        view->status == TF_EXHAUSTED && view->problem->goals->len == 0 && view->counts.discarded == 0;
    return view->status == TF_SOLVED || is_complete ? TF_TONE_GOOD : TF_TONE_BAD;
}

char *tf_caption_name_moment(const TfView *const *views, guint count)
{
    guint64 step = 0;
    bool is_after_step = true;
    for (guint i = 0; i < count; i++)
        step = MAX(step, tf_view_get_step(views[i]));
    for (guint i = 0; i < count; i++)
        if (tf_view_get_step(views[i]) == step && !views[i]->is_taking_goal)
            is_after_step = false;
    return g_strdup_printf(is_after_step ? _("After step %s.") : _("Step %s."), TF_COUNT(step));
}

TfCaption tf_caption_narrate(const TfView *view, const TfRanking *ranking, TfTelling telling)
{
    TfCaption self = {tf_view_get_step(view) > 0 ? tf_caption_name_moment(&view, 1) : NULL};
    if (view->status != TF_RUNNING) {
        self.text = tf_narrate_ending(view, ranking, telling == TF_TELL_STEP);
        self.tone = judge_ending(view);
    } else if (telling == TF_TELL_LINE || view->moment.event > 0) {
        self.text = tf_narrate_event(view, ranking);
    } else {
        self.text = tf_narrate_step(view, ranking);
    }
    return self;
}

/* In a larger search, finding the front of OPEN could take longer than a frame. */
static TfCaption narrate_with_own_ranking(const TfView *view)
{
    enum { MOST_NODES = 20000, N_RANKED = 12 };
    g_autoptr(TfRanking) ranking = view->n_nodes <= MOST_NODES ? tf_ranking_new() : NULL;
    if (ranking)
        tf_ranking_update(ranking, view, N_RANKED, G_MAXINT64);
    return tf_caption_narrate(view, ranking, TF_TELL_BRIEFLY);
}

TfCaption tf_caption_compare(const TfView *const *views, guint count, guint focus)
{
    g_autofree const TfSummary **searches = g_new(const TfSummary *, count);
    bool is_any_good = false;
    for (guint i = 0; i < count; i++) {
        searches[i] = views[i]->summary;
        is_any_good |= judge_ending(views[i]) == TF_TONE_GOOD;
        if (views[focus]->status != TF_RUNNING && views[i]->status == TF_RUNNING)
            focus = i;
    }
    if (views[focus]->status == TF_UNSOLVABLE)
        return tf_caption_narrate(views[focus], NULL, TF_TELL_BRIEFLY);
    if (views[focus]->status != TF_RUNNING)
        return (TfCaption){tf_compare_effort(searches, count), tf_compare_results(searches, count),
                           is_any_good ? TF_TONE_GOOD : TF_TONE_BAD};
    TfCaption self = narrate_with_own_ranking(views[focus]);
    g_autofree char *name = tf_name_among(searches, count, focus);
    g_free(self.heading);
    self.heading = g_strdup_printf(_("%s, step %s."), name, TF_COUNT(tf_view_get_step(views[focus])));
    return self;
}
