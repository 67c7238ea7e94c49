#include "explain/caption.h"

#include "base/text.h"
#include "explain/comparison.h"
#include "explain/narration.h"
#include "explain/verdict.h"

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

static char *tell_ending(const TfView *view, const TfRanking *ranking, TfTelling telling)
{
    g_autofree char *step = tf_narrate_step(view, ranking);
    g_autofree char *verdict = tf_verdict_for_search(view->search);
    const double coverage = tf_search_get_coverage(view->search);
    const bool tells_step =
        telling != TF_TELL_BRIEFLY && view->moment.step > 0 && !tf_status_is_limit(view->status);
    GString *text = g_string_new(tells_step ? step : "");
    tf_text_add_sentence(text, "%s", verdict);
    if (view->status == TF_SOLVED && coverage >= 10)
        tf_text_add_sentence(text, _("It expanded %s%% of all reachable boards."), TF_DECIMAL(coverage, 0));
    return g_string_free(text, FALSE);
}

TfCaption tf_caption_narrate(const TfView *view, const TfRanking *ranking, TfTelling telling)
{
    const guint64 step = tf_view_get_step(view);
    TfCaption self = {step ? g_strdup_printf(_("Step %s."), TF_COUNT(step)) : NULL};
    if (view->status != TF_RUNNING) {
        self.text = tell_ending(view, ranking, telling);
        self.tone = view->status == TF_SOLVED ? TF_TONE_GOOD : TF_TONE_BAD;
    } else if (telling == TF_TELL_LINE || view->moment.beat > 0) {
        self.text = tf_narrate_event(view, ranking);
    } else {
        self.text = tf_narrate_step(view, ranking);
    }
    return self;
}

TfCaption tf_caption_compare(const TfView *const *views, guint count, guint focus)
{
    g_autofree const TfSearch **searches = g_new(const TfSearch *, count);
    bool is_any_solved = false;
    for (guint i = 0; i < count; i++) {
        searches[i] = views[i]->search;
        is_any_solved |= views[i]->status == TF_SOLVED;
        if (views[focus]->status != TF_RUNNING && views[i]->status == TF_RUNNING)
            focus = i;
    }
    if (views[focus]->status == TF_UNSOLVABLE)
        return tf_caption_narrate(views[focus], NULL, TF_TELL_BRIEFLY);
    if (views[focus]->status != TF_RUNNING)
        return (TfCaption){NULL, tf_verdict_for_comparison(searches, count),
                           is_any_solved ? TF_TONE_GOOD : TF_TONE_BAD};
    TfCaption self = tf_caption_narrate(views[focus], NULL, TF_TELL_BRIEFLY);
    g_autofree char *name = tf_name_among(searches, count, focus);
    g_free(self.heading);
    self.heading = g_strdup_printf(_("%s, step %s."), name, TF_COUNT(tf_view_get_step(views[focus])));
    return self;
}
