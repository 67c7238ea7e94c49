#include "lesson/script.h"

#include "explain/hidden-caption.h"

enum { PAGE_BYTES = 420, PAGE_LINES = 4, LONGEST_HEADING = 80, MOST_CLICKS = 6 };

static TfStaging restage(TfStaging staging, const TfStop *stop)
{
    return (TfStaging){tf_stop_get_direction(stop, TF_DIRECT_VIEW, staging.picture),
                       tf_stop_get_direction(stop, TF_DIRECT_COLOUR, staging.colouring),
                       tf_stop_get_direction(stop, TF_DIRECT_SHOW, staging.panels)};
}

TfStaging tf_lesson_get_staging(const TfLesson *lesson, guint64 step)
{
    TfStaging staging = {lesson->picture, TF_COLOUR_BY_STATE, TF_SHOW_OPEN};
    for (guint i = 0; i < lesson->stops->len && tf_lesson_stop(lesson, i)->step < step; i++)
        staging = restage(staging, tf_lesson_stop(lesson, i));
    return staging;
}

/* After the last sentence that fits a page, or failing that the last word, or the last character. */
static const char *find_page_end(const char *text)
{
    const char *sentence = NULL;
    const char *word = NULL;
    const char *c = text;
    for (guint n_lines = 0; *c && c - text < PAGE_BYTES && n_lines < PAGE_LINES; c = g_utf8_next_char(c)) {
        const gunichar letter = g_utf8_get_char(c);
        n_lines += letter == '\n';
        if (g_utf8_strchr("\n。！？", -1, letter) || (g_utf8_strchr(".!?", -1, letter) && c[1] == ' '))
            sentence = g_utf8_next_char(c);
        else if (letter == ' ')
            word = c + 1;
    }
    if (!*c)
        return c;
    return sentence ? sentence : word ? word : c;
}

/* `page` lends its strings. Only the first page has the heading, and only the last the answer. */
static void add_pages(GArray *script, TfPage page, const char *text)
{
    do {
        const char *end = find_page_end(text);
        TfPage own = page;
        own.heading = g_strdup(page.heading);
        own.text = g_strstrip(g_strndup(text, end - text));
        own.nodes = g_strdup(page.nodes);
        own.answer = g_strdup(*end ? NULL : page.answer);
        g_array_append_val(script, own);
        page.heading = NULL;
        text = end + strspn(end, " \n");
    } while (*text);
}

static const TfPage *get_last_page(const GArray *script)
{
    return script->len > 0 ? tf_script_page(script, script->len - 1) : NULL;
}

static guint64 get_last_step(const GArray *script)
{
    return script->len > 0 ? get_last_page(script)->step : 0;
}

/* A page like `model` for the step's own sentence. */
static void add_step(GArray *script, const TfPage *model)
{
    add_pages(script,
              (TfPage){TF_PAGE_STEP, model->step, .staging = model->staging, .hidden = model->hidden,
                       .pace = model->pace},
              "");
}

/* The sentence comes first, as the step did, unless it would give away the answer. A remark that the class
 * is played to from afar needs none. `first` is the first page of the stop's own words. */
static TfNarrating place_sentence(const GArray *script, const TfStop *stop, const TfPage *first)
{
    const TfNarrating given = tf_stop_get_direction(stop, TF_DIRECT_NARRATE, TF_NARRATE_AUTO);
    if (given != TF_NARRATE_AUTO)
        return given;
    if (stop->step == 0)
        return TF_NARRATE_NEVER;
    if (first->kind == TF_PAGE_QUESTION)
        return first->step == stop->step && stop->step != TF_STEP_END && tf_can_narrate_hiding(first->hidden)
                   ? TF_NARRATE_FIRST
                   : TF_NARRATE_LAST;
    return stop->step == TF_STEP_END || tf_page_is_stepped_to(first, stop->step - get_last_step(script))
               ? TF_NARRATE_FIRST
               : TF_NARRATE_NEVER;
}

/* `remark` is the model of the pages that answer. The question stays in sight over them. */
static void add_words(GArray *script, const TfStop *stop, TfPage remark)
{
    const char *question_text = tf_lesson_get_text(stop->texts, "question");
    const char *remark_text = tf_lesson_get_text(stop->texts, "remark");
    const TfPage question = {TF_PAGE_QUESTION,
                             tf_stop_get_first_step(stop),
                             .nodes = stop->given[TF_DIRECT_POINT],
                             .answer = stop->given[TF_DIRECT_ANSWER],
                             .staging = remark.staging,
                             .hidden = tf_stop_get_direction(stop, TF_DIRECT_HIDE, TF_HIDE_ORDER),
                             .pace = remark.pace};
    const TfPage *first = *question_text ? &question : &remark;
    const TfNarrating narrating = place_sentence(script, stop, first);
    const bool asks_before = first->step < stop->step;
    if (asks_before ? first->step > get_last_step(script) && tf_can_narrate_hiding(first->hidden)
                    : narrating == TF_NARRATE_FIRST)
        add_step(script, first);
    if (*question_text) {
        add_pages(script, question, question_text);
        remark.heading = get_last_page(script)->text;
    }
    if (asks_before && narrating == TF_NARRATE_FIRST)
        add_step(script, &remark);
    if (!*remark_text)
        remark_text = g_steal_pointer(&remark.heading);
    add_pages(script, remark, remark_text);
    if (narrating == TF_NARRATE_LAST)
        add_step(script, &remark);
}

static void add_stop(GArray *script, const TfStop *stop, TfStaging staging)
{
    const TfDirection marked = stop->given[TF_DIRECT_ANSWER] ? TF_DIRECT_ANSWER : TF_DIRECT_POINT;
    const guint n_questions = tf_stop_get_direction(stop, TF_DIRECT_PREDICT, 0);
    const TfPage remark = {TF_PAGE_REMARK, stop->step, .nodes = stop->given[marked], .staging = staging,
                           .pace = tf_stop_get_direction(stop, TF_DIRECT_PACE, TF_PACE_AUTO)};
    if (*tf_lesson_get_text(stop->texts, "question") || *tf_lesson_get_text(stop->texts, "remark"))
        add_words(script, stop, remark);
    else if (n_questions == 0 && (stop->step > 0 || script->len == 0 || remark.nodes))
        add_pages(script, remark, "");
    if (n_questions > 0)
        add_pages(script,
                  (TfPage){TF_PAGE_PREDICT, stop->step, .staging = staging, .pace = remark.pace,
                           .n_questions = n_questions},
                  "");
}

/* NULL if the lesson has no title. */
static char *make_heading(const TfLesson *lesson)
{
    const char *title = tf_lesson_get_text(lesson->texts, "title");
    g_autofree char *start = g_utf8_substring(title, 0, MIN(LONGEST_HEADING, g_utf8_strlen(title, -1)));
    return *title ? g_strdup_printf(_("%s:"), start) : NULL;
}

/* The opening comes before the first question, so it must not show the answer to one about the start. */
static TfHidden hide_at_start(const TfLesson *lesson)
{
    TfHidden hidden = TF_HIDE_NOTHING;
    for (guint i = 0; i < lesson->stops->len && tf_stop_get_first_step(tf_lesson_stop(lesson, i)) == 0; i++)
        hidden |= tf_stop_get_direction(tf_lesson_stop(lesson, i), TF_DIRECT_HIDE, TF_HIDE_NOTHING);
    return hidden;
}

static void clear_page(gpointer data)
{
    TfPage *page = data;
    g_free(page->heading);
    g_free(page->text);
    g_free(page->nodes);
    g_free(page->answer);
}

GArray *tf_script_make(const TfLesson *lesson)
{
    GArray *script = g_array_new(FALSE, FALSE, sizeof(TfPage));
    const char *text = tf_lesson_get_text(lesson->texts, "text");
    g_autofree char *heading = make_heading(lesson);
    g_array_set_clear_func(script, clear_page);
    if (*text)
        add_pages(script,
                  (TfPage){TF_PAGE_OPENING, 0, heading, .staging = tf_lesson_get_staging(lesson, 1),
                           .hidden = hide_at_start(lesson)},
                  text);
    TfStaging staging = tf_lesson_get_staging(lesson, 0);
    for (guint i = 0; i < lesson->stops->len; i++) {
        staging = restage(staging, tf_lesson_stop(lesson, i));
        add_stop(script, tf_lesson_stop(lesson, i), staging);
    }
    return script;
}

TfCaption tf_page_make_caption(const TfPage *self)
{
    return (TfCaption){g_strdup(self->heading), g_strdup(self->text),
                       self->kind == TF_PAGE_QUESTION ? TF_TONE_QUESTION : TF_TONE_LESSON};
}

bool tf_page_is_stepped_to(const TfPage *self, guint64 n_steps)
{
    return self->pace == TF_PACE_AUTO ? n_steps <= MOST_CLICKS : self->pace == TF_PACE_STEPS;
}
