#include "draw/slide.h"

#include "draw/counter-colour.h"
#include "draw/slide-side.h"
#include "draw/strip.h"
#include "explain/wording.h"

enum { MARGIN = 14, HEAD = 40, RIVAL_HEAD = 52, CAPTION_PAD = 7, CAPTION_SIZE = 18, TWO_LINES = 54 };
enum { OVERHANG = 3 }; /* of descenders and outlines */

static const double LEAST_SHARE = 0.56; /* of the screen, for the pictures */

static TfTextStyle get_caption_style(const TfCanvas *canvas, const TfCaption *caption, double size)
{
    return (TfTextStyle){size, canvas->theme->ink,
                         .bold_bytes = caption->heading ? (guint)strlen(caption->heading) : 0,
                         .role = TF_TEXT_CAPTION};
}

/* The type shrinks to stay within `room`. A text that is too long even then takes what it needs, and
 * only one that would not fit the screen goes under the smallest size. */
static double fit_caption(const TfCanvas *canvas, const TfSlide *slide, double room, double *size)
{
    g_autofree char *text = tf_caption_join(&slide->caption);

    *size = CAPTION_SIZE;
    while (true) {
        const double height =
            2 * CAPTION_PAD + tf_measure_paragraph(canvas, text, canvas->width - 4 * MARGIN,
                                                   get_caption_style(canvas, &slide->caption, *size));
        /* From click to click the pictures keep their size, if the type can give way instead. */
        const double allowed = *size <= TF_SMALLEST_TEXT ? 0.8 * canvas->height
                               : *size > (slide->caption.tone == TF_TONE_PLAIN ? 13 : 14) ? TWO_LINES + 4
                                                                                          : room;
        if (height <= allowed || *size < 2)
            return height <= TWO_LINES + 4 ? TWO_LINES : height;
        *size = *size > TF_SMALLEST_TEXT ? *size - 1 : 0.8 * *size;
    }
}

static bool has_strip(const TfSlide *slide)
{
    return slide->n_scenes == 1 && slide->panels & TF_SHOW_OPEN &&
           !tf_options_have(slide->options[0], TF_TRAIT_CLIMBS);
}

TfSlideLayout tf_slide_lay_out(const TfCanvas *canvas, const TfSlide *slide)
{
    TfSlideLayout self = {0};
    const guint n_rows = slide->n_scenes == 4 && !slide->is_overlaid ? 2 : 1;
    const guint n_columns = slide->n_scenes / n_rows;
    const double side = tf_slide_side_get_width(canvas, slide);
    const double head = slide->n_scenes == 1 ? HEAD : RIVAL_HEAD;
    const double strip = has_strip(slide) ? TF_STRIP_HEIGHT : 0;
    const double low_strip = slide->n_scenes > 1 && slide->panels & TF_SHOW_OPEN ? TF_LOW_STRIP_HEIGHT : 0;
    const double spare = canvas->height * (1 - LEAST_SHARE * canvas->width / fmax(1, canvas->width - side)) -
                         n_rows * head - strip - CAPTION_PAD;
    const double caption =
        fmax(slide->caption_room, fit_caption(canvas, slide, fmax(spare, TWO_LINES + 4), &self.caption_size));
    self.caption =
        (TfBox){MARGIN, canvas->height - caption - CAPTION_PAD, canvas->width - 2 * MARGIN, caption};
    self.strip = (TfBox){0, self.caption.y - strip, canvas->width, strip};
    const double top = slide->n_scenes == 1 ? HEAD : 8;
    self.side = (TfBox){0, top, side, fmax(1, self.strip.y - top)};
    const TfPoint cell = {fmax(1, canvas->width - side) / n_columns,
                          fmax(head + low_strip + 1, self.strip.y / n_rows)};
    for (guint i = 0; i < slide->n_scenes; i++) {
        const guint row = i / n_columns;
        const TfPoint corner = {side + i % n_columns * cell.x, row * cell.y};
        self.heads[i] = slide->n_scenes == 1 ? (TfBox){0, 0, canvas->width, head}
                                             : (TfBox){corner.x, corner.y, cell.x, head};
        self.pictures[i] =
            (TfBox){slide->is_overlaid ? side : corner.x, corner.y + head,
                    slide->is_overlaid ? cell.x * n_columns : cell.x, cell.y - head - low_strip};
        self.low_strips[i] = (TfBox){corner.x, corner.y + cell.y - low_strip, cell.x, low_strip};
    }
    return self;
}

/* Beside the algorithm's name, a heuristic that is just called h would say nothing. */
static char *word_details(const TfSlide *slide, const TfOptions *options)
{
    g_autofree char *details = tf_word_details(options, slide->options, slide->n_scenes, true);
    return g_str_equal(details, "h") ? g_strdup(_("with the given h")) : g_steal_pointer(&details);
}

/* The algorithm, large, and after it what sets it apart. */
static void draw_name(const TfCanvas *canvas, const TfSlide *slide, guint index, TfBox box, double size)
{
    const TfOptions *options = slide->options[index];
    const char *name = _(options->algorithm->label);
    g_autofree char *details = word_details(slide, options);
    g_autofree char *fewer = tf_word_details(options, slide->options, slide->n_scenes, false);
    TfTextStyle style = {size, canvas->theme->ink, .is_bold = true, .role = TF_TEXT_NAME};
    style.size = tf_fit_words(canvas, name, style, box.width);
    const double width = tf_draw_words(canvas, name, (TfPoint){box.x, tf_box_centre(box).y}, style) + 8;
    TfTextStyle rest = {TF_SMALLEST_TEXT, canvas->theme->faint_ink, .role = TF_TEXT_NAME};
    const char *shown =
        tf_measure_words(canvas, details, rest) > box.width - width && slide->n_scenes > 1 ? fewer : details;
    rest.size = floor(0.75 * size);
    rest.size = tf_fit_words(canvas, shown, rest, box.width - width);
    tf_draw_paragraph(
        canvas, shown,
        (TfBox){box.x + width, tf_box_centre(box).y + 0.35 * style.size - rest.size, box.width - width, 1},
        rest);
}

bool tf_slide_shows_counter(TfCounterKind kind, TfHidden hidden)
{
    switch (kind) {
    case TF_COUNTER_GENERATED:
    case TF_COUNTER_DUPLICATES: return false;
    case TF_COUNTER_H: return !(hidden & TF_HIDE_SCORES);
    case TF_COUNTER_BOUND: return !(hidden & TF_HIDE_NAME);
    default: return true;
    }
}

/* Each count before its label, from the left. Returns the width; without a cairo context it only measures. */
static double draw_counts(const TfCanvas *canvas, const TfScene *scene, guint most, TfPoint at, double size)
{
    TfCounter counters[TF_MAX_COUNTERS];
    const guint count =
        scene->view && !(scene->hidden & TF_HIDE_COUNTS) ? tf_counters_list(scene->view, counters) : 0;
    double x = at.x;
    for (guint i = 0; i < count && most > 0; i++) {
        if (!tf_slide_shows_counter(counters[i].kind, scene->hidden))
            continue;
        const TfShortText value = counters[i].text;
        const TfTextStyle figure = {size, tf_counter_get_colour(canvas->theme, counters[i].kind),
                                    .is_bold = true, .role = TF_TEXT_COUNTER};
        const TfTextStyle label = {fmax(TF_SMALLEST_TEXT, round(0.58 * size)), figure.colour,
                                   .role = TF_TEXT_COUNTER};
        const double width = tf_measure_words(canvas, value.text, figure) + 0.18 * size;
        if (canvas->cr) {
            tf_draw_words(canvas, value.text, (TfPoint){x, at.y}, figure);
            tf_draw_words(canvas, counters[i].label, (TfPoint){x + width, at.y + 0.35 * (size - label.size)},
                          label);
        }
        x += width + tf_measure_words(canvas, counters[i].label, label) + 0.6 * size;
        most--;
    }
    return fmax(0, x - at.x - 0.6 * size);
}

/* Counts shrink, and then the last are left out, until they fit. */
static void draw_head(const TfCanvas *canvas, const TfSlide *slide, guint index, TfBox box)
{
    const TfScene *scene = &slide->scenes[index];
    const TfCanvas ruler = {NULL, canvas->theme};
    const bool is_alone = slide->n_scenes == 1;
    const double room = is_alone ? 0.55 * box.width : box.width - MARGIN - 4;
    double size = is_alone ? 28 : 21;
    guint most = 4;
    double width = 0;
    while ((width = draw_counts(&ruler, scene, most, (TfPoint){0, 0}, size)) > room &&
           size > TF_SMALLEST_TEXT) {
        if (size > 15 || most == 2)
            size = fmax(TF_SMALLEST_TEXT, size - 3);
        else
            most--;
    }
    draw_counts(canvas, scene, most,
                is_alone ? (TfPoint){box.width - MARGIN - width, box.y + 23}
                         : (TfPoint){box.x + MARGIN, box.y + 41},
                size);
    if (!(scene->hidden & TF_HIDE_NAME))
        draw_name(canvas, slide, index,
                  (TfBox){box.x + MARGIN, box.y + (is_alone ? 11 : 5),
                          is_alone ? box.width - width - 3 * MARGIN : room, 24},
                  is_alone ? 25 : 20);
}

static void draw_caption(const TfCanvas *canvas, const TfCaption *caption, const TfSlideLayout *layout)
{
    const TfTheme *theme = canvas->theme;
    const TfColour tints[] = {[TF_TONE_PLAIN] = theme->current,
                              [TF_TONE_LESSON] = theme->closed,
                              [TF_TONE_QUESTION] = theme->highlight,
                              [TF_TONE_GOOD] = theme->solution,
                              [TF_TONE_BAD] = theme->open};
    g_autofree char *text = tf_caption_join(caption);
    const TfTextStyle style = get_caption_style(canvas, caption, layout->caption_size);
    const TfBox box = layout->caption;
    const double height = tf_measure_paragraph(canvas, text, box.width - 2 * MARGIN, style);
    if (!*text)
        return;
    tf_outline_box(canvas, box, 9);
    tf_fill(canvas, tf_colour_mix(theme->paper, tints[caption->tone],
                                  caption->tone == TF_TONE_QUESTION ? 0.28 : 0.12));
    tf_draw_paragraph(canvas, text,
                      (TfBox){box.x + MARGIN, box.y + (box.height - height) / 2, box.width - 2 * MARGIN,
                              2 * canvas->height},
                      style);
}

TfBox tf_slide_locate_part(const TfSlideLayout *layout, TfSlidePart part)
{
    const TfBox foot = {0, layout->strip.y, layout->strip.width,
                        layout->strip.height + layout->caption.height};
    const TfBox box = part == TF_SLIDE_SIDE       ? layout->side
                      : part == TF_SLIDE_FOOT     ? foot
                      : part < TF_SLIDE_LOW_STRIP ? layout->heads[part - TF_SLIDE_HEAD]
                                                  : layout->low_strips[part - TF_SLIDE_LOW_STRIP];
    return tf_box_grow(box, OVERHANG);
}

void tf_draw_slide_part(const TfCanvas *canvas, const TfSlide *slide, const TfSlideLayout *layout,
                        TfSlidePart part)
{
    if (part == TF_SLIDE_SIDE) {
        const TfCanvas side = tf_canvas_enter(canvas, layout->side);
        tf_draw_slide_side(&side, slide);
        tf_canvas_leave(&side);
    } else if (part == TF_SLIDE_FOOT) {
        if (layout->strip.height > 0 && slide->scenes[0].view)
            tf_draw_strip(canvas, &slide->scenes[0], layout->strip);
        draw_caption(canvas, &slide->caption, layout);
    } else if (part >= TF_SLIDE_LOW_STRIP) {
        const guint index = part - TF_SLIDE_LOW_STRIP;
        if (layout->low_strips[index].height > 0 && slide->scenes[index].view)
            tf_draw_strip(canvas, &slide->scenes[index], layout->low_strips[index]);
    } else if (part - TF_SLIDE_HEAD < slide->n_scenes) {
        draw_head(canvas, slide, part - TF_SLIDE_HEAD, layout->heads[part - TF_SLIDE_HEAD]);
    }
}

void tf_draw_slide(const TfCanvas *canvas, const TfSlide *slide, const TfSlideLayout *layout)
{
    for (TfSlidePart part = 0; part < TF_N_SLIDE_PARTS; part++)
        tf_draw_slide_part(canvas, slide, layout, part);
}
