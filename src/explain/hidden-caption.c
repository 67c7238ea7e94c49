#include "explain/hidden-caption.h"

#include "explain/comparison.h"
#include "explain/narration.h"
#include "explain/narrator.h"

bool tf_can_narrate_hiding(TfHidden hidden)
{
    return !(hidden & (TF_HIDE_NUMBERS | TF_HIDE_SCORES | TF_HIDE_NAME | TF_HIDE_COUNTS));
}

/* Why the node was expanded, and what was added and dropped. The rest of a step tells new nodes' scores. */
static char *narrate_without_new_scores(const TfView *view, const TfRanking *ranking)
{
    const TfNarrator narrator = {view, ranking, tf_paragraph_new(view->problem->kind)};
    const TfEvent *first = tf_view_get_event(view, 0);
    if (first->kind == TF_EVENT_PICK) {
        tf_narrator_tell_pick(&narrator, first, TF_ESSENTIAL);
        tf_narrator_tell_added(&narrator, false);
    } else if (first->kind == TF_EVENT_EXPAND) {
        tf_narrator_tell_path_event(&narrator, first);
    }
    tf_narrator_tell_drops(&narrator);
    return tf_paragraph_finish(narrator.text);
}

static char *narrate(const TfView *view, TfHidden hidden)
{
    g_autoptr(TfRanking) empty = tf_ranking_new(); /* with this a tie is told, but not the front of OPEN */
    if (!tf_can_narrate_hiding(hidden))
        return g_strdup("");
    return hidden & TF_HIDE_OPEN_SCORES ? narrate_without_new_scores(view, empty)
                                        : tf_narrate_step(view, empty);
}

TfCaption tf_caption_narrate_hiding(const TfView *const *views, guint count, guint focus, TfHidden hidden)
{
    g_autofree const TfSummary **searches = g_new(const TfSummary *, count);
    for (guint i = 0; i < count; i++) {
        searches[i] = views[i]->summary;
        if (views[focus]->status != TF_RUNNING && views[i]->status == TF_RUNNING)
            focus = i;
    }
    const TfShortText step = tf_format_count(tf_view_get_step(views[focus]));
    g_autofree char *name =
        count > 1 && !(hidden & TF_HIDE_NAME) ? tf_name_among(searches, count, focus) : NULL;
    return (TfCaption){name ? g_strdup_printf(_("%s, step %s."), name, step.text)
                            : tf_caption_name_moment(views, count),
                       narrate(views[focus], hidden)};
}
