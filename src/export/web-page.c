#include "export/web-page.h"

#include "draw/counter-colour.h"
#include "draw/slide-side.h"
#include "explain/pseudocode.h"
#include "explain/wording.h"
#include "export/html.h"
#include "export/page-nodes.h"

enum { MOST_COUNTS = 4 };

static TfShortText format_colour(TfColour colour)
{
    TfShortText text;
    g_snprintf(text.text, sizeof text.text, "#%02lx%02lx%02lx", lround(255 * colour.red),
               lround(255 * colour.green), lround(255 * colour.blue));
    return text;
}

static void add_name(GString *out, const TfSlide *slide, guint search)
{
    const TfOptions *options = slide->options[search];
    g_autofree char *details = tf_word_details(options, slide->options, slide->n_scenes, true);
    tf_html_append(out, "<h2>%s <small>%s</small></h2>", _(options->algorithm->label), details);
}

static void add_counts(GString *out, const TfTheme *theme, const TfScene *scene)
{
    TfCounter counters[TF_MAX_COUNTERS];
    const guint count = tf_counters_list(scene->view, counters);
    g_string_append(out, "<ul class=\"counts\">");
    for (guint i = 0, n_shown = 0; i < count && n_shown < MOST_COUNTS; i++) {
        if (!tf_slide_shows_counter(counters[i].kind, scene->hidden))
            continue;
        tf_html_append(out, "<li style=\"color:%s\"><b>%s</b> %s</li>",
                       format_colour(tf_counter_get_colour(theme, counters[i].kind)).text,
                       counters[i].text.text, counters[i].label);
        n_shown++;
    }
    g_string_append(out, "</ul>");
}

static void add_search(TfPagePictures *pictures, GString *out, const TfSlideFrame *frame, guint search)
{
    const TfDeck *deck = pictures->deck;
    const TfScene *scene = &deck->slide.scenes[search];
    g_string_append(out, "<article>\n<div class=\"head\">");
    if (!(scene->hidden & TF_HIDE_NAME))
        add_name(out, &deck->slide, search);
    if (!(scene->hidden & TF_HIDE_COUNTS))
        add_counts(out, &deck->theme, scene);
    g_string_append(out, "</div>\n<figure>");
    tf_page_pictures_add_search(pictures, out, search);
    g_string_append(out, "</figure>\n");
    tf_page_add_open(pictures, out, frame, search);
    g_string_append(out, "</article>\n");
}

static void add_code(GString *out, const TfSlide *slide)
{
    const TfPseudocode code = tf_pseudocode_make(slide->options[slide->focus]);
    const guint lit = tf_pseudocode_find_line(&code, slide->scenes[slide->focus].view);
    g_string_append(out, "<ol class=\"code\">");
    for (guint i = 0; i < code.n_lines; i++)
        tf_html_append(out, "<li style=\"--indent:%u\" aria-current=\"%s\">%s</li>", code.lines[i].indent,
                       i == lit ? "step" : "false", code.lines[i].text);
    g_string_append(out, "</ol>\n");
}

static void add_caption(GString *out, const TfCaption *caption)
{
    static const char *const tones[] = {[TF_TONE_PLAIN] = "plain",
                                        [TF_TONE_LESSON] = "lesson",
                                        [TF_TONE_QUESTION] = "question",
                                        [TF_TONE_GOOD] = "good",
                                        [TF_TONE_BAD] = "bad"};
    g_autofree char *text = tf_text_make_printable(caption->text ? caption->text : "");
    tf_html_append(out, "<p class=\"%s\"><b>%s</b>%s%s</p>\n", tones[caption->tone],
                   caption->heading ? caption->heading : "", caption->heading ? " " : "", text);
}

static void add_way_on(GString *out, const TfPageLinks *links)
{
    g_autofree char *label = links->next ? g_strdup_printf(_("Next lesson: %s"), links->next_title)
                                         : g_strdup(_("Back to the contents"));
    tf_html_append(out, "<a id=\"way-on\" href=\"%s\">%s</a>\n", links->next ? links->next : links->contents,
                   label);
}

/* The frame has been turned to. `links` are NULL but for the last. */
static void add_frame(TfPagePictures *pictures, GString *out, const TfSlideFrame *frame,
                      const TfPageLinks *links)
{
    const TfSlide *slide = &pictures->deck->slide;
    tf_html_append(out, "<section hidden>\n<div class=\"stage%s\">\n", slide->n_scenes > 1 ? " rivals" : "");
    tf_page_pictures_add_side(pictures, out);
    for (guint i = 0; i < slide->n_scenes; i++)
        add_search(pictures, out, frame, i);
    if (tf_slide_shows_code(slide))
        add_code(out, slide);
    g_string_append(out, "</div>\n<div class=\"talk\">\n<output></output>\n");
    add_caption(out, &pictures->deck->caption);
    tf_page_add_answers(pictures, out, frame);
    if (links)
        add_way_on(out, links);
    g_string_append(out, "</div>\n</section>\n");
}

static void begin_main(GString *out, const char *title, const TfTheme *theme, const TfPageLinks *links)
{
    /* Without the script, the frames' texts follow each other. */
    g_string_append(out, "<noscript><style>section[hidden] { display: block !important; height: auto; }"
                         "</style></noscript>\n<header>");
    if (links)
        tf_html_append(out, "<a href=\"%s\">%s</a>", links->contents, _("Contents"));
    tf_html_append(
        out,
        "<h1>%s</h1></header>\n"
        "<main style=\"--open:%s;--current:%s;--highlight:%s\" data-right=\"%s\" data-wrong=\"%s\" "
        "data-wait=\"%s\">\n",
        title, format_colour(theme->open).text, format_colour(theme->current).text,
        format_colour(theme->highlight).text, _("Right."), _("Not that one."),
        _("Give an answer, or go on once more to see it."));
}

static void end_main(GString *out, guint n_frames)
{
    tf_html_append(out,
                   "</main>\n<div id=\"spoken\" aria-live=\"polite\"></div>\n"
                   "<nav>\n<button id=\"back\">%s</button>\n<input id=\"slider\" type=\"range\" "
                   "min=\"1\" max=\"%u\" value=\"1\" autocomplete=\"off\" aria-label=\"%s\">\n"
                   "<span id=\"place\"></span>\n<button id=\"next\">%s</button>\n</nav>\n",
                   _("Back"), n_frames, _("Slide"), _("Next"));
}

GString *tf_web_page_write(const TfDraft *draft, const TfPageLinks *links, GError **error)
{
    g_auto(TfDeck) deck = {0};
    if (!tf_deck_begin(&deck, draft, TF_SLIDE_SIZE, false, error))
        return NULL;
    g_auto(TfPagePictures) pictures = tf_page_pictures_make(&deck);
    g_autofree char *title = tf_draft_make_title(draft);
    g_autoptr(GString) out = tf_html_begin(title, "slides");
    const guint count = deck.frames->len;
    begin_main(out, title, &deck.theme, links);
    for (guint i = 0; i < count; i++) {
        if (!tf_page_pictures_turn(&pictures, i, error) ||
            !tf_progress_report(draft->progress, (double)i / count, error))
            return NULL;
        add_frame(&pictures, out, tf_frame_at(deck.frames, i), i + 1 == count ? links : NULL);
    }
    g_autofree char *images = tf_page_pictures_pack(&pictures, error);
    if (!images)
        return NULL;
    end_main(out, count);
    g_string_append_printf(out, "<script id=\"images\" type=\"text/plain\">%s</script>\n", images);
    tf_html_append_resource(out, "script", "page.js");
    tf_html_end(out);
    return g_steal_pointer(&out);
}
