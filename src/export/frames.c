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
    guint64 last = 0;
    for (guint i = 0; i < script->len; i++) {
        const TfPage *page = tf_script_page(script, i);
        const bool looks_ahead = page->kind == TF_PAGE_PREDICT && page->step != TF_STEP_END;
        last = MAX(last, page->step + (looks_ahead ? TF_ROUND_STEPS + 2 : 0));
    }
    return last;
}

static void clear_frame(gpointer data)
{
    TfSlideFrame *frame = data;
    tf_caption_clear(&frame->caption);
    g_free(frame->nodes);
    g_free(frame->answer);
    g_clear_pointer(&frame->round, g_array_unref);
}

static guint64 get_step(const GArray *frames)
{
    return frames->len > 0 ? tf_frame_at(frames, frames->len - 1)->step : 0;
}

/* Stops soon after there are too many. */
static void add_steps(GArray *frames, guint64 first, guint64 end, TfStaging staging)
{
    for (guint64 step = first; step < end && frames->len <= TF_MAX_LESSON_FRAMES; step++)
        g_array_append_vals(frames, &(TfSlideFrame){step, staging}, 1);
}

static TfCaption word_question(const TfQuestion *question)
{
    GString *text = g_string_new(question->text);
    if (question->rule)
        tf_text_add_sentence(text, "%s", question->rule);
    return (TfCaption){NULL, g_string_free(text, FALSE), TF_TONE_QUESTION};
}

/* The questions that Practise would ask here. A pick is answered by its step, and any other by its reason. */
static void add_round(GArray *frames, const TfSearch *search, const TfPage *page)
{
    g_autoptr(GArray) round = tf_predict_plan(search, page->step, TF_LEVEL_CHOOSE, page->n_questions);
    for (guint i = 0; i < round->len; i++) {
        const TfQuestion *question = &g_array_index(round, TfQuestion, i);
        const TfMoment moment = question->moment;
        const TfSlideFrame asking = {moment.step,
                                     page->staging,
                                     question->hidden,
                                     word_question(question),
                                     .event = moment.event,
                                     .round = g_array_ref(round),
                                     .place = i};
        g_array_append_val(frames, asking);
        if (question->kind == TF_ASK_NODE)
            add_steps(frames, moment.step + 1, moment.step + 2, page->staging);
        else
            g_array_append_vals(frames,
                                &(TfSlideFrame){moment.step, page->staging,
                                                .caption = {g_strdup(question->text),
                                                            g_strdup(question->reason), TF_TONE_LESSON},
                                                .event = moment.event + 1},
                                1);
    }
}

static void add_script(GArray *frames, const TfDraft *draft, const GArray *script, guint64 end,
                       bool shows_steps_between)
{
    TfStaging staging = tf_lesson_get_staging(draft->handout->lesson, 0);
    guint64 stop = 0;
    for (guint i = 0; i < script->len && frames->len <= TF_MAX_LESSON_FRAMES; i++) {
        const TfPage *page = tf_script_page(script, i);
        const guint64 step = MIN(page->step, end);
        if (shows_steps_between && tf_page_is_stepped_to(page, step - stop))
            add_steps(frames, frames->len > 0 ? get_step(frames) + 1 : 0, step, staging);
        if (page->kind == TF_PAGE_PREDICT)
            add_round(frames, draft->searches[0], page);
        else
            g_array_append_vals(frames,
                                &(TfSlideFrame){step, page->staging, page->hidden, tf_page_make_caption(page),
                                                g_strdup(page->nodes), g_strdup(page->answer)},
                                1);
        staging = page->staging;
        stop = step;
    }
}

static bool add_lesson(GArray *frames, const TfDraft *draft, const GArray *script, guint64 end,
                       GError **error)
{
    add_script(frames, draft, script, end, true);
    if (frames->len <= TF_MAX_LESSON_FRAMES)
        return true;
    g_array_set_size(frames, 0);
    add_script(frames, draft, script, end, false);
    tf_text_add_sentence(draft->remarks, _("To stay within %d slides, they go straight from stop to stop."),
                         TF_MAX_LESSON_FRAMES);
    return frames->len <= TF_MAX_LESSON_FRAMES ||
           tf_refuse(error,
                     _("The stops of this lesson need more than %d slides. Divide it into two lessons."),
                     TF_MAX_LESSON_FRAMES);
}

GArray *tf_frames_make(const TfDraft *draft, GError **error)
{
    const TfHandout *handout = draft->handout;
    g_autoptr(GArray) script = make_script(handout);
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(TfSlideFrame));
    g_array_set_clear_func(frames, clear_frame);
    guint64 end = 0;
    for (guint i = 0; i < draft->n_searches; i++)
        end = MAX(end, tf_summary_get_last_moment(tf_search_get_summary(draft->searches[i])));

    const guint64 first = MIN(handout->first_step, end);
    if (!add_lesson(frames, draft, script, end, error))
        return NULL;
    if (frames->len > 0)
        return g_steal_pointer(&frames);
    add_steps(frames, first, MIN(end, handout->last_step) + 1, handout->staging);
    if (frames->len <= TF_MAX_FRAMES)
        return g_steal_pointer(&frames);
    tf_refuse(error, _("That would be more than %d slides. Choose a range of steps, such as %s to %s."),
              TF_MAX_FRAMES, TF_COUNT(first), TF_COUNT(first + TF_MAX_FRAMES - 1));
    return NULL;
}
