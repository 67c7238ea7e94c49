#include "export/draft.h"

#include "explain/verdict.h"
#include "explain/wording.h"

enum { STEPS_BETWEEN_LOOKS = 4096 }; /* at whether the work is still wanted */

char *tf_draft_make_title(const TfDraft *self)
{
    const TfHandout *handout = self->handout;
    const char *title = tf_lesson_get_text(handout->lesson->texts, "title");
    if (handout->follows_lesson && *title && !(handout->hidden & TF_HIDE_NAME))
        return g_strdup(title);
    GString *text = g_string_new("");
    for (guint i = 0; i < self->n_searches && !(handout->hidden & TF_HIDE_NAME); i++) {
        g_autofree char *name = tf_word_search(&self->searches[i]->options);
        tf_text_add_item(text, name);
    }
    tf_text_add_item(text, tf_board_format(&handout->lesson->puzzle.start).text);
    return g_string_free(text, FALSE);
}

static TfSearch *prepare(const TfDraft *self, const TfSpec *spec, TfPool *pool, TfBudget *budget,
                         GError **error)
{
    const TfPuzzle *puzzle = &self->handout->lesson->puzzle;
    TfOptions options;
    if (!tf_spec_resolve(spec, &puzzle->goal, &options, error))
        return NULL;
    if (self->handout->most_memory)
        options.max_memory = MIN(options.max_memory, self->handout->most_memory);
    g_autoptr(TfHeuristic) heuristic =
        tf_pool_get(pool, options.heuristic, &puzzle->goal, options.cost, self->progress, error);
    return heuristic ? tf_search_new(puzzle, &options, heuristic, budget) : NULL;
}

static bool run(const TfDraft *self, TfSearch *search, guint64 step, GError **error)
{
    const TfCounts *counts = tf_search_get_counts(search);
    while (search->status == TF_RUNNING && counts->expanded < step) {
        tf_search_advance(search, MIN(STEPS_BETWEEN_LOOKS, step - counts->expanded));
        if (!tf_progress_report(self->progress, (double)counts->expanded / (double)step, error))
            return false;
    }
    if (search->status == TF_RUNNING || search->status == TF_SOLVED)
        return true;
    g_autofree char *name = tf_word_search(&search->options);
    g_autofree char *verdict = tf_verdict_for_search(search);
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
