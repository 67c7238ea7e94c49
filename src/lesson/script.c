#include "lesson/script.h"

enum { PAGE_BYTES = 420, PAGE_LINES = 4, LONGEST_HEADING = 80, MOST_CLICKS = 6 };

static guint read_direction(const TfStop *stop, TfDirection direction, guint fallback)
{
    guint value = fallback;
    if (stop->given[direction])
        tf_direction_parse(direction, stop->given[direction], &value, NULL);
    return value;
}

static TfStaging restage(TfStaging staging, const TfStop *stop)
{
    return (TfStaging){read_direction(stop, TF_DIRECT_VIEW, staging.picture),
                       read_direction(stop, TF_DIRECT_COLOUR, staging.colouring),
                       read_direction(stop, TF_DIRECT_SHOW, staging.panels)};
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

/* `page` lends its strings. */
static void add_pages(GArray *script, TfPage page, const char *text)
{
    do {
        const char *end = find_page_end(text);
        TfPage own = page;
        own.heading =
            page.heading && *page.heading
                ? g_utf8_substring(page.heading, 0, MIN(LONGEST_HEADING, g_utf8_strlen(page.heading, -1)))
                : NULL;
        own.text = g_strstrip(g_strndup(text, end - text));
        own.nodes = g_strdup(page.nodes);
        own.answer = g_strdup(*end ? NULL : page.answer);
        g_array_append_val(script, own);
        page.heading = NULL;
        text = end + strspn(end, " \n");
    } while (*text);
}

static void add_stop(GArray *script, const TfStop *stop, TfStaging staging)
{
    const char *question = tf_lesson_get_text(stop->texts, "question");
    const char *remark = tf_lesson_get_text(stop->texts, "remark");
    char *answer = stop->given[TF_DIRECT_ANSWER];
    TfPage page = {TF_PAGE_QUESTION,
                   stop->step,
                   .nodes = stop->given[TF_DIRECT_POINT],
                   .answer = answer,
                   .staging = staging,
                   .hidden = read_direction(stop, TF_DIRECT_HIDE, TF_HIDE_ORDER),
                   .pace = read_direction(stop, TF_DIRECT_PACE, TF_PACE_AUTO),
                   .n_questions = read_direction(stop, TF_DIRECT_PREDICT, 0)};
    if (*question)
        add_pages(script, page, question);
    page.kind = TF_PAGE_REMARK;
    page.hidden = TF_HIDE_NOTHING;
    page.nodes = answer ? answer : page.nodes;
    page.answer = NULL;
    if (*remark || *question || (!page.n_questions && (stop->step > 0 || script->len == 0)))
        add_pages(script, page, remark);
    if (page.n_questions)
        add_pages(script,
                  (TfPage){TF_PAGE_PREDICT, stop->step, .staging = staging, .pace = page.pace,
                           .n_questions = page.n_questions},
                  "");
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
    const char *title = tf_lesson_get_text(lesson->texts, "title");
    const TfStop *first = tf_lesson_find_stop(lesson, 0);
    g_autofree char *heading = *title ? g_strdup_printf(_("%s:"), title) : NULL;
    g_array_set_clear_func(script, clear_page);
    if (*text) /* it comes before the first question, so it must not show the answer */
        add_pages(script,
                  (TfPage){TF_PAGE_OPENING, 0, heading, .staging = tf_lesson_get_staging(lesson, 1),
                           .hidden = first ? read_direction(first, TF_DIRECT_HIDE, 0) : 0},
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
