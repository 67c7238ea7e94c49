#include "explain/narration.h"

#include "explain/narrator.h"
#include "explain/verdict.h"

static TfNarrator begin(const TfView *view, const TfRanking *ranking)
{
    return (TfNarrator){view, ranking, tf_paragraph_new(view->problem->kind)};
}

/* A search from both ends that has no goal has only one end. */
static void tell_start(const TfNarrator *self, const TfEvent *event)
{
    const TfView *view = self->view;
    if (tf_options_have(view->options, TF_TRAIT_TWO_SIDED) && view->n_roots == 1)
        SAY(TF_ESSENTIAL, _("%s is the only node in OPEN."), NAME(event->node));
    else
        tf_narrator_say(self, TF_ESSENTIAL, view->options->algorithm->on_start, event);
}

static void tell_event(const TfNarrator *self, const TfEvent *event)
{
    if (event->kind == TF_EVENT_START)
        tell_start(self, event);
    else if (tf_view_has_open(self->view))
        tf_narrator_tell_open_event(self, event);
    else
        tf_narrator_tell_path_event(self, event);
}

static void tell_taking_goal(const TfNarrator *self)
{
    SAY(TF_ESSENTIAL,
        tf_narrator_has_one_goal(self) ? _("The goal, %s, is taken from OPEN.")
                                       : _("A goal, %s, is taken from OPEN."),
        NAME(self->view->here));
    if (self->view->counts.open > 1)
        tf_narrator_tell_pick(self, tf_view_get_event(self->view, 0), TF_IMPORTANT);
}

static void tell_step(const TfNarrator *self)
{
    const TfEvent *first = tf_view_get_event(self->view, 0);
    if (self->view->is_taking_goal)
        tell_taking_goal(self);
    else if (first->kind == TF_EVENT_START)
        tell_start(self, first);
    else if (tf_view_has_open(self->view))
        tf_narrator_tell_open_step(self);
    else
        tf_narrator_tell_path_step(self);
}

char *tf_narrate_event(const TfView *view, const TfRanking *ranking)
{
    const TfNarrator self = begin(view, ranking);
    tell_event(&self, tf_view_get_last_event(view));
    return tf_paragraph_finish(self.text);
}

char *tf_narrate_step(const TfView *view, const TfRanking *ranking)
{
    const TfNarrator self = begin(view, ranking);
    tell_step(&self);
    return tf_paragraph_finish(self.text);
}

static void tell_verdict(const TfNarrator *self)
{
    const TfSummary *summary = self->view->summary;
    g_autofree char *verdict = tf_verdict_for_search(summary);
    const double coverage = tf_summary_get_coverage(summary);
    SAY(TF_ESSENTIAL, "%s", verdict);
    if (summary->status == TF_SOLVED && coverage >= 10 && !tf_narrator_has_names(self))
        SAY(TF_DETAIL, _("It expanded %s%% of all reachable states."), TF_DECIMAL(coverage, 0));
}

char *tf_narrate_ending(const TfView *view, const TfRanking *ranking, bool with_last_step)
{
    const TfNarrator self = begin(view, ranking);
    const bool has_step = view->counts.expanded > 0 && !tf_status_is_limit(view->status);
    if (view->is_taking_goal || (has_step && with_last_step))
        tell_step(&self);
    else if (has_step)
        tell_event(&self, tf_view_get_last_event(view));
    tell_verdict(&self);
    return tf_paragraph_finish(self.text);
}
