#include "export/web-page.h"

#include "base/language.h"
#include "base/text.h"
#include "draw/strip.h"
#include "export/deck.h"
#include "export/page-resources.h"

/* Every text that goes through here is escaped. */
G_GNUC_PRINTF(2, 3) static void append_markup(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

static void append_resource(GString *out, const char *tag, const char *path)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(tf_page_get_resource(), path, 0, NULL);
    g_string_append_printf(out, "<%s>\n%s</%s>\n", tag, (const char *)g_bytes_get_data(bytes, NULL), tag);
}

/* Compressed, an SVG takes a tenth of the room. The script unpacks it. */
static char *pack(GBytes *image)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
    g_output_stream_write_all(stream, g_bytes_get_data(image, NULL), g_bytes_get_size(image), NULL, NULL,
                              NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(memory)),
                           g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory)));
}

/* A button over a node. `answers` points at the right ones. Returns whether it is one of them. */
static bool add_pick(GString *out, const TfDeck *deck, const TfScene *answers, TfNodeId id, TfBox box)
{
    const TfPoint size = {deck->size.x / 100, deck->layout.caption.y / 100};
    const TfBoard board = tf_view_get_board(answers->view, id);
    const bool is_right = tf_scene_points_at(answers, id);
    append_markup(out,
                  "<button class=\"pick\" data-right=\"%s\" aria-label=\"%s\" "
                  "style=\"left:%s%%;top:%s%%;width:%s%%;height:%s%%\"></button>\n",
                  is_right ? "yes" : "no", tf_board_format(&board).text, TF_DECIMAL(box.x / size.x, 2),
                  TF_DECIMAL(box.y / size.y, 2), TF_DECIMAL(box.width / size.x, 2),
                  TF_DECIMAL(box.height / size.y, 2));
    return is_right;
}

/* Any node of a search that has an answer can be picked, if the answer is in sight. */
static void add_picks(GString *out, const TfDeck *deck, guint search, const char *answer)
{
    const TfTree *tree = deck->viewports[search].tree;
    const TfBox room = deck->layout.pictures[search];
    TfScene answers = deck->slide.scenes[search];
    answers.n_pointed = tf_direction_find_nodes(answer, search, answers.view, answers.pointed);
    const TfStrip strip = deck->layout.strip.height > 0
                              ? tf_strip_lay_out(&deck->slide.scenes[search], deck->layout.strip)
                              : (TfStrip){0};
    const gsize before = out->len;
    bool is_in_sight = false;
    for (guint i = 0; tree && i < tree->items->len; i++) {
        const TfMark *mark = &tf_tree_item(tree, i)->mark;
        if (mark->node.id != TF_NO_NODE)
            is_in_sight |= add_pick(
                out, deck, &answers, mark->node.id,
                (TfBox){room.x + mark->box.x, room.y + mark->box.y, mark->box.width, mark->box.height});
    }
    for (guint i = 0; i < strip.count; i++)
        is_in_sight |= add_pick(out, deck, &answers, strip.tickets[i].node.id, strip.tickets[i].box);
    g_string_truncate(out, is_in_sight ? out->len : before);
}

static bool add_figure(GString *out, TfDeck *deck, guint index, GError **error)
{
    const TfSlideFrame *frame = tf_frame_at(deck->frames, index);
    g_autoptr(GBytes) image = tf_deck_turn(deck, index, error)
                                  ? tf_deck_make_image(deck, TF_IMAGE_SVG, deck->layout.caption.y, error)
                                  : NULL;
    if (!image)
        return false;
    g_autofree char *packed = pack(image);
    g_autofree char *description = g_strdup_printf(_("The search at step %s"), TF_COUNT(frame->step));
    append_markup(out, "<figure class=\"%s\"><img alt=\"%s\" width=\"%d\" height=\"%d\" data-svg=\"%s\">\n",
                  deck->size.x == TF_SLIDE_SIZE.x ? "wide" : "upright", description, (int)deck->size.x,
                  (int)deck->layout.caption.y, packed);
    for (guint i = 0; frame->answer && i < deck->slide.n_scenes; i++)
        add_picks(out, deck, i, frame->answer);
    g_string_append(out, "</figure>\n");
    return true;
}

/* Each frame is drawn twice, and the style shows the one that suits the screen. */
static bool add_frame(GString *out, TfDeck *wide, TfDeck *upright, guint index, GError **error)
{
    static const char *const tones[] = {[TF_TONE_PLAIN] = "plain",
                                        [TF_TONE_LESSON] = "lesson",
                                        [TF_TONE_QUESTION] = "question",
                                        [TF_TONE_GOOD] = "good",
                                        [TF_TONE_BAD] = "bad"};
    g_string_append(out, "<section>\n");
    if (!add_figure(out, wide, index, error) || !add_figure(out, upright, index, error))
        return false;
    const TfCaption *caption = &wide->caption;
    g_autofree char *text = tf_text_make_printable(caption->text ? caption->text : "");
    append_markup(out, "<p class=\"%s\"><output></output><b>%s</b>%s%s</p>\n</section>\n",
                  tones[caption->tone], caption->heading ? caption->heading : "", caption->heading ? " " : "",
                  text);
    return true;
}

GString *tf_web_page_write(const TfDraft *draft, GError **error)
{
    g_auto(TfDeck) deck = {0};
    g_auto(TfDeck) upright = {0};
    const TfPoint phone = {draft->n_searches == 1 ? 560 : draft->n_searches == 3 ? 840 : 680, 720};
    if (!tf_deck_begin(&deck, draft, TF_SLIDE_SIZE, false, error) ||
        !tf_deck_begin(&upright, draft, phone, false, error))
        return NULL;
    g_autofree char *title = tf_draft_make_title(draft);
    g_autofree char *language = g_strdelimit(g_strdup(tf_language_get()), "_", '-');
    g_autoptr(GString) out = g_string_new("<!DOCTYPE html>\n");
    append_markup(out,
                  "<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src blob:; "
                  "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n<title>%s</title>\n",
                  language, title);
    append_resource(out, "style", "/org/tilefront/page/page.css");
    append_markup(
        out,
        "</head>\n<body>\n<main aria-live=\"polite\" data-right=\"%s\" data-wrong=\"%s\" data-wait=\"%s\">\n",
        _("Right."), _("Not that one."), _("Pick a node, or go on once more for the answer."));
    for (guint i = 0; i < deck.frames->len; i++)
        if (!add_frame(out, &deck, &upright, i, error))
            return NULL;
    append_markup(out,
                  "</main>\n<nav>\n<button id=\"back\">%s</button>\n<input id=\"slider\" type=\"range\" "
                  "min=\"1\" max=\"%u\" value=\"1\" aria-label=\"%s\">\n"
                  "<span id=\"place\"></span>\n<button id=\"next\">%s</button>\n</nav>\n",
                  _("Back"), deck.frames->len, _("Slide"), _("Next"));
    append_resource(out, "script", "/org/tilefront/page/page.js");
    return g_string_append(g_steal_pointer(&out), "</body>\n</html>\n");
}
