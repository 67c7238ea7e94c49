#include "export/worksheet-pages.h"

#include "draw/kinds/drawing.h"
#include "draw/pictures/tree/picture.h"
#include "export/figure.h"
#include "export/worksheet-room.h"
#include "export/worksheet-text.h"

static const TfPoint A4 = {595, 842};

/* In points. */
enum {
    MARGIN = 40,
    TITLE = 30,
    GAP = 10,
    LABEL = 66,
    WIDEST_BESIDE = 220,
    USUAL_FIGURE = 270,
    TALLEST_FIGURE = 460
};
/* Every sheet has room for the longest exercise and these, so that the room tells nothing of the answer. */
enum { SPARE_BOXES = 4, SPARE_ROWS = 1 };

typedef struct {
    const TfCanvas *canvas;
    const TfSearch *search;
    const TfSummary *summary;
    TfSheetParts parts;
    const char *title;
    const char *name;      /* or NULL */
    const char *file_name; /* that the student is to give their answers */
} Sheet;

static TfTextStyle get_body_style(const TfCanvas *canvas)
{
    return (TfTextStyle){10, canvas->theme->ink};
}

/* These return where the next thing on the page begins. */
static double draw_text(const TfCanvas *canvas, const char *text, TfPoint corner, double width,
                        TfTextStyle style)
{
    return corner.y +
           tf_draw_paragraph(canvas, text, (TfBox){corner.x, corner.y, width, canvas->height}, style);
}

static double draw_title(const Sheet *self)
{
    const TfCanvas *canvas = self->canvas;
    const double width = tf_draw_words(canvas, self->title, (TfPoint){0, 8},
                                       (TfTextStyle){15, canvas->theme->ink, .is_bold = true}) +
                         2 * GAP;
    g_autofree char *name = g_strdup_printf(_("Name: %s"), self->name ? self->name : "____________________");
    tf_draw_paragraph(canvas, name, (TfBox){width, 0, canvas->width - width, TITLE - 2},
                      (TfTextStyle){10.5, canvas->theme->ink, TF_ALIGN_RIGHT});
    return TITLE;
}

/* A canvas of `size`, which is shown in `box` until tf_canvas_leave(). Outlines may stand a little outside.
 */
static TfCanvas enter_scaled(const TfCanvas *canvas, TfBox box, TfPoint size)
{
    const TfCanvas part = tf_canvas_enter(canvas, tf_box_grow(box, GAP));
    cairo_translate(part.cr, GAP, GAP);
    cairo_scale(part.cr, box.width / size.x, box.width / size.x);
    return (TfCanvas){part.cr, part.theme, size.x, size.y};
}

/* Boards need not be large. A figure takes more than the usual height only to keep its labels legible. */
static double choose_scale(const TfCanvas *canvas, const TfProblem *problem, TfPoint size)
{
    const double wanted = tf_worksheet_has_boxes(problem) ? 0.56 : CLAMP(USUAL_FIGURE / size.y, 0.7, 0.85);
    return fmin(wanted, fmin(canvas->width / size.x, TALLEST_FIGURE / size.y));
}

/* The figure stands beside the task if it is narrow, and else below it. */
static double draw_task(const Sheet *self, double top)
{
    const TfCanvas *canvas = self->canvas;
    const TfProblem *problem = self->summary->problem;
    const TfEndsDrawing *ends = tf_drawing_get(problem)->ends;
    const TfPoint size = ends->measure(canvas->theme, problem);
    const double scale = choose_scale(canvas, problem, size);
    TfBox box = {0, top, scale * size.x, scale * size.y};
    const bool is_beside = box.width <= WIDEST_BESIDE;
    g_autofree char *task = tf_worksheet_word_task(self->summary);
    const double bottom =
        draw_text(canvas, task, (TfPoint){0, top}, canvas->width - (is_beside ? box.width + 2 * GAP : 0),
                  get_body_style(canvas));
    box.x = (canvas->width - box.width) / (is_beside ? 1 : 2);
    box.y = is_beside ? top : bottom + GAP / 2.0;
    const TfCanvas figure = enter_scaled(canvas, box, size);
    ends->draw(&figure, problem);
    tf_canvas_leave(&figure);
    return fmax(bottom, box.y + box.height) + GAP;
}

static void draw_label(const TfCanvas *canvas, TfSheetPart part, double top)
{
    g_autofree char *label = g_strconcat(tf_sheet_part_get_name(part), ":", NULL);
    draw_text(canvas, label, (TfPoint){0, top}, LABEL,
              (TfTextStyle){10, canvas->theme->ink, .is_bold = true});
}

static double draw_questions(const Sheet *self, double top)
{
    const TfCanvas *canvas = self->canvas;
    const guint n_parts = (guint)__builtin_popcount(self->parts);
    g_autofree char *request = g_strdup_printf(
        ngettext("Hand in this line, with its label, in a text file named “%s”.",
                 "Hand in these lines, with their labels, in a text file named “%s”. Each earns one point.",
                 n_parts),
        self->file_name);
    top = draw_text(canvas, request, (TfPoint){0, top}, canvas->width, get_body_style(canvas));
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        if (!tf_sheet_parts_have(self->parts, part))
            continue;
        g_autofree char *hint = tf_worksheet_word_part(self->summary, part);
        top += TF_WRITING_HEIGHT;
        draw_label(canvas, part, top - 12);
        tf_outline_line(canvas, (TfPoint){LABEL, top}, (TfPoint){canvas->width, top});
        tf_stroke(canvas, canvas->theme->ink, 0.5, 0);
        top = draw_text(canvas, hint, (TfPoint){LABEL, top + 2}, canvas->width - LABEL,
                        (TfTextStyle){8.5, canvas->theme->ink});
    }
    return top + GAP;
}

static void draw_exercise(const Sheet *self, guint room)
{
    const TfCanvas *canvas = self->canvas;
    g_autofree char *working = tf_worksheet_word_working(self->summary);
    double top = draw_questions(self, draw_task(self, draw_title(self)));
    top = draw_text(canvas, working, (TfPoint){0, top}, canvas->width, get_body_style(canvas)) + GAP / 2.0;
    for (guint page = 0, count = 0; count < room; page++) {
        top = page > 0 ? draw_title(self) : top;
        count = tf_worksheet_draw_room(canvas, self->summary,
                                       (TfBox){0, top, canvas->width, canvas->height - top}, count);
        cairo_show_page(canvas->cr);
    }
}

/* Scaled as a whole, so that a small card keeps its labels. */
static void draw_tree(const Sheet *self, double top)
{
    const TfCanvas *canvas = self->canvas;
    g_autoptr(TfView) view = tf_view_new(self->search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    TfScene scene = tf_scene_make(view);
    scene.shows_order = true;
    g_autoptr(TfTree) tree = tf_tree_new_in_full(canvas->theme, &scene);
    const double scale =
        fmin(0.85, fmin(canvas->width / tree->room.x, fmax(GAP, canvas->height - top) / tree->room.y));
    const TfBox box = {(canvas->width - scale * tree->room.x) / 2, top, scale * tree->room.x,
                       scale * tree->room.y};
    const TfCanvas part = enter_scaled(canvas, box, tree->room);
    tf_draw_tree(&part, &scene, &(TfTreeFrame){tree, 1}, NULL);
    tf_canvas_leave(&part);
}

static void draw_answers(const Sheet *self)
{
    const TfCanvas *canvas = self->canvas;
    double top = draw_task(self, draw_title(self));
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        if (!tf_sheet_parts_have(self->parts, part))
            continue;
        g_autofree char *answer = tf_answer_write(self->search, part);
        draw_label(canvas, part, top);
        top =
            draw_text(canvas, answer, (TfPoint){LABEL, top}, canvas->width - LABEL, get_body_style(canvas)) +
            2;
    }
    draw_tree(self, top + GAP);
    cairo_show_page(canvas->cr);
}

static guint measure_room(const GPtrArray *searches)
{
    guint room = 0;
    for (guint i = 0; i < searches->len; i++) {
        const TfSummary *summary = tf_search_get_summary(searches->pdata[i]);
        g_auto(TfAnswerNodes) nodes = tf_answer_list_nodes(searches->pdata[i]);
        const guint needed = tf_worksheet_has_boxes(summary->problem) ? nodes.n_boxes + SPARE_BOXES
                                                                      : nodes.expanded->len + SPARE_ROWS;
        room = MAX(room, needed);
    }
    return room;
}

/* Without what a file's name cannot hold. */
static char *name_file(const TfStudent *student)
{
    g_autofree char *name = g_strconcat(student->name, ".txt", NULL);
    return g_strdup(g_strdelimit(name, "/\\:*?\"<>|", '_'));
}

/* The seed is printed, to match a sheet to its key. */
GBytes *tf_worksheet_make_pages(const TfExerciseSet *set, bool has_names, TfWorksheetPages pages,
                                TfProgress *progress, GError **error)
{
    const bool is_key = pages == TF_PAGES_ANSWERS;
    const guint room = measure_room(set->searches);
    TfFigure figure;
    tf_figure_begin(&figure, TF_IMAGE_PDF, A4, MARGIN);
    tf_figure_set_title(&figure, is_key ? _("Answers") : _("Exercises"));
    for (guint i = 0; i < set->searches->len && !tf_progress_is_cancelled(progress); i++) {
        const TfStudent *student = tf_roster_get(set->roster, i);
        g_autofree char *file_name = name_file(student);
        g_autofree char *title =
            g_strdup_printf(is_key ? _("Answer %u (set %u)") : _("Exercise %u (set %u)"), i + 1, set->seed);
        const Sheet sheet = {&figure.canvas,
                             set->searches->pdata[i],
                             tf_search_get_summary(set->searches->pdata[i]),
                             set->parts,
                             title,
                             has_names ? student->name : NULL,
                             file_name};
        if (is_key)
            draw_answers(&sheet);
        else if (g_array_index(set->places, guint, i) > 0)
            draw_exercise(&sheet, room);
    }
    g_autoptr(GBytes) bytes = tf_figure_finish(&figure, error);
    return bytes && tf_progress_report(progress, 1, error) ? g_steal_pointer(&bytes) : NULL;
}
