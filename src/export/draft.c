#include "export/draft.h"

#include "explain/verdict.h"
#include "explain/wording.h"

enum { STEPS_BETWEEN_LOOKS = 4096 }; /* at whether the work is still wanted */

/* Below this many pixels to a unit, digits run together. */
static const double READABLE_DENSITY = 0.75;

char *tf_draft_make_title(const TfDraft *self)
{
    const TfHandout *handout = self->handout;
    const char *title = tf_lesson_get_text(handout->lesson->texts, "title");
    if (handout->follows_lesson && *title && !(handout->hidden & TF_HIDE_NAME))
        return g_strdup(title);
    GString *text = g_string_new("");
    for (guint i = 0; i < self->n_searches && !(handout->hidden & TF_HIDE_NAME); i++) {
        g_autofree char *name = tf_word_search(&tf_search_get_summary(self->searches[i])->options);
        tf_text_add_item(text, name);
    }
    g_autofree char *start =
        tf_problem_name_state(handout->lesson->problem, &handout->lesson->problem->start);
    tf_text_add_item(text, start);
    return g_string_free(text, FALSE);
}

static TfSearch *prepare(const TfDraft *self, const TfSpec *spec, TfPool *pool, TfBudget *budget,
                         GError **error)
{
    const TfHandout *handout = self->handout;
    g_autoptr(TfSpec) limited = tf_spec_copy(spec);
    TfOptions options;
    if (!tf_spec_resolve(spec, handout->lesson->problem, &options, error))
        return NULL;
    if (handout->most_memory && handout->most_memory < options.max_memory) {
        g_autofree char *bytes = g_strdup_printf("%" G_GUINT64_FORMAT, handout->most_memory);
        if (!tf_spec_set(limited, handout->lesson->problem, TF_OPTION_MAX_MEMORY, bytes, error))
            return NULL;
    }
    return tf_search_new(handout->lesson->problem, limited, &(TfResources){budget, pool, self->progress},
                         error);
}

static bool run(const TfDraft *self, TfSearch *search, guint64 step, GError **error)
{
    const TfSummary *summary = tf_search_get_summary(search);
    const TfCounts *counts = &summary->counts;
    while (summary->status == TF_RUNNING && counts->expanded < step) {
        tf_search_advance(search, MIN(STEPS_BETWEEN_LOOKS, step - counts->expanded));
        if (!tf_progress_report(self->progress, (double)counts->expanded / (double)step, error))
            return false;
    }
    if (summary->status == TF_RUNNING || summary->status == TF_SOLVED)
        return true;
    g_autofree char *name = tf_word_search(&summary->options);
    g_autofree char *verdict = tf_verdict_for_search(summary);
    tf_text_add_sentence(self->remarks, _("%s: %s"), name, verdict);
    return true;
}

bool tf_draft_search(TfDraft *self, guint64 step, GError **error)
{
    const TfHandout *handout = self->handout;
    const TfSearchUse use = tf_handouts[handout->kind].use;
    g_autoptr(TfBudget) budget = tf_budget_new();
    g_autoptr(TfPool) pool = handout->pool ? tf_pool_ref(handout->pool) : tf_pool_new();
    for (guint i = 0; i < handout->lesson->searches->len; i++) {
        if (use == TF_USES_NO_SEARCH || (use == TF_USES_ONE_SEARCH && i != handout->focus))
            continue;
        TfSearch *search = prepare(self, handout->lesson->searches->pdata[i], pool, budget, error);
        if (!search)
            return false;
        self->searches[self->n_searches++] = search;
        if (!run(self, search, step, error))
            return false;
    }
    return true;
}

void tf_draft_clear(TfDraft *self)
{
    while (self->n_searches > 0)
        tf_search_free((TfSearch *)self->searches[--self->n_searches]);
}

void tf_draft_begin_figure(const TfDraft *self, TfFigure *figure, TfImageFormat format, TfPoint size)
{
    g_autofree char *title = tf_draft_make_title(self);
    tf_figure_begin(figure, format, (TfPoint){size.x + 2 * TF_FIGURE_MARGIN, size.y + 2 * TF_FIGURE_MARGIN},
                    TF_FIGURE_MARGIN);
    tf_figure_set_title(figure, title);
    if (format == TF_IMAGE_PNG && figure->scale < READABLE_DENSITY)
        tf_text_add_sentence(self->remarks, "%s",
                             _("The picture is too large for a PNG, and was shrunk until its digits are hard "
                               "to read. Choose .pdf or .svg, or an earlier step."));
}

TfScene tf_draft_make_scene(const TfDraft *self, TfPictureKind kind)
{
    const TfHandout *handout = self->handout;
    TfScene model = tf_scene_make(NULL);
    model.kind = kind;
    model.colouring = handout->staging.colouring;
    model.hidden = handout->hidden;
    model.shows_dropped = (handout->staging.panels & TF_SHOW_DUPLICATES) != 0;
    model.shows_legend = model.shows_order = true;
    return model;
}
