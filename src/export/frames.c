#include "export/frames.h"

#include "base/text.h"

static GArray *make_script(const TfHandout *handout)
{
    GArray *script = tf_script_make(handout->lesson);
    if (!handout->follows_lesson || handout->lesson->stops->len == 0)
        g_array_set_size(script, 0);
    return script;
}

guint64 tf_frames_find_last_step(const TfHandout *handout)
{
    g_autoptr(GArray) script = make_script(handout);
    if (script->len == 0)
        return MIN(handout->last_step, handout->first_step + TF_MAX_FRAMES);
    const TfPage *last = tf_script_page(script, script->len - 1);
    return last->step == TF_STEP_END ? last->step : last->step + last->n_questions;
}

static void clear_frame(gpointer data)
{
    TfSlideFrame *frame = data;
    tf_caption_clear(&frame->caption);
    g_free(frame->nodes);
    g_free(frame->answer);
}

static guint64 get_step(const GArray *frames)
{
    return frames->len > 0 ? tf_frame_at(frames, frames->len - 1)->step : 0;
}

/* Stops soon after there are too many. */
static void add_steps(GArray *frames, guint64 first, guint64 end, TfStaging staging)
{
    for (guint64 step = first; step < end && frames->len <= TF_MAX_FRAMES; step++)
        g_array_append_vals(frames, &(TfSlideFrame){step, staging}, 1);
}

/* Predict, as far as paper can ask it: each step is a question, and then its narration. */
static void add_round(GArray *frames, const TfSearch *search, const TfPage *page, guint64 last)
{
    g_autoptr(TfView) view = tf_view_new_brief(search);
    for (guint64 step = page->step; step < MIN(last, page->step + page->n_questions); step++) {
        tf_view_seek(view, (TfMoment){step + 1, 0});
        const TfSlideFrame question = {step,
                                       page->staging,
                                       TF_HIDE_ORDER | TF_HIDE_NUMBERS,
                                       {NULL, g_strdup(_("Which node is expanded next?")), TF_TONE_QUESTION},
                                       .answer = tf_view_has_open(view) ? g_strdup_printf("%u", view->current)
                                                                        : NULL};
        g_array_append_val(frames, question);
        add_steps(frames, step + 1, step + 2, page->staging);
    }
}

static void add_script(GArray *frames, const TfDraft *draft, const GArray *script, guint64 end)
{
    TfStaging staging = tf_lesson_get_staging(draft->handout->lesson, 0);
    guint64 stop = 0;
    for (guint i = 0; i < script->len && frames->len <= TF_MAX_FRAMES; i++) {
        const TfPage *page = tf_script_page(script, i);
        const guint64 step = MIN(page->step, end);
        if (tf_page_is_stepped_to(page, step - stop))
            add_steps(frames, frames->len > 0 ? get_step(frames) + 1 : 0, step, staging);
        if (page->kind == TF_PAGE_PREDICT)
            add_round(frames, draft->searches[0], page,
                      MIN(tf_search_get_counts(draft->searches[0])->expanded,
                          i + 1 < script->len ? tf_script_page(script, i + 1)->step : end));
        else
            g_array_append_vals(frames,
                                &(TfSlideFrame){step, page->staging, page->hidden, tf_page_make_caption(page),
                                                g_strdup(page->nodes), g_strdup(page->answer)},
                                1);
        staging = page->staging;
        stop = step;
    }
}

GArray *tf_frames_make(const TfDraft *draft, GError **error)
{
    const TfHandout *handout = draft->handout;
    g_autoptr(GArray) script = make_script(handout);
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(TfSlideFrame));
    g_array_set_clear_func(frames, clear_frame);
    guint64 end = 0;
    for (guint i = 0; i < draft->n_searches; i++)
        end = MAX(end, tf_search_get_counts(draft->searches[i])->expanded);

    const guint64 first = MIN(handout->first_step, end);
    add_script(frames, draft, script, end);
    if (frames->len == 0)
        add_steps(frames, first, end + 1, handout->staging);
    if (frames->len <= TF_MAX_FRAMES)
        return g_steal_pointer(&frames);
    tf_refuse(error, _("That would be more than %d slides. Choose a range of steps, such as %s to %s."),
              TF_MAX_FRAMES, TF_COUNT(first), TF_COUNT(first + TF_MAX_FRAMES - 1));
    return NULL;
}
