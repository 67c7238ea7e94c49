#include "export/worksheet.h"

#include "base/file.h"
#include "draw/tiles.h"
#include "draw/tree-picture.h"
#include "explain/wording.h"
#include "export/figure.h"

static const TfPoint A4 = {595, 842};

static double draw_puzzle(const TfCanvas *canvas, const TfPuzzle *puzzle, double top)
{
    const TfSize size = puzzle->start.size;
    const double pitch = 60.0 / MAX(size.rows, size.cols);
    for (guint is_goal = 0; is_goal < 2; is_goal++) {
        const double x = canvas->width - 110 + 78 * is_goal;
        tf_draw_small_board(canvas, (TfSmallBoard){is_goal ? &puzzle->goal : &puzzle->start, &puzzle->goal},
                            (TfPoint){x, top + 30}, pitch);
        tf_draw_words(canvas, is_goal ? _("Goal") : _("Start"), (TfPoint){x, top + 70},
                      (TfTextStyle){10, canvas->theme->ink, TF_ALIGN_CENTRE});
    }
    return 80;
}

static char *word_task(const TfOptions *options)
{
    g_autofree char *name = tf_word_search(options);
    g_autofree char *conventions = tf_word_conventions(options);
    GString *text = g_string_new("");
    tf_text_add_sentence(text, _("Carry out this search by hand: %s."), name);
    tf_text_add_sentence(
        text, "%s",
        _("Fill in the tree, with children from left to right and duplicates left out. Write each node’s "
          "score under its board, and number the nodes in the order of their expansion."));
    tf_text_add_sentence(text, "%s", conventions);
    return g_string_free(text, FALSE);
}

static void draw_page(const TfCanvas *canvas, const TfSearch *search, const char *title, bool is_key)
{
    const TfTextStyle body = {10.5, canvas->theme->ink};
    const TfCounts *counts = tf_search_get_counts(search);
    g_autofree char *task = word_task(&search->options);
    g_autofree char *moves = tf_search_format_moves(search);
    g_autofree char *totals =
        g_strdup_printf(_("Solution: %s      Expanded: %s      Generated, with duplicates: %s"),
                        is_key ? moves : "______________", is_key ? TF_COUNT(counts->expanded) : "______",
                        is_key ? TF_COUNT(counts->generated) : "______");
    tf_draw_words(canvas, title, (TfPoint){0, 8}, (TfTextStyle){15, body.colour, .is_bold = true});
    if (!is_key)
        tf_draw_words(canvas, _("Name: ____________________"), (TfPoint){canvas->width, 8},
                      (TfTextStyle){10.5, body.colour, TF_ALIGN_RIGHT});
    const double top =
        38 + fmax(draw_puzzle(canvas, &search->puzzle, 30),
                  tf_draw_paragraph(canvas, task, (TfBox){0, 28, canvas->width - 155, 200}, body));
    tf_draw_words(canvas, totals, (TfPoint){0, canvas->height - 8}, body);

    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    TfScene scene = tf_scene_make(view);
    scene.shows_order = true;
    g_autoptr(TfTree) tree = tf_tree_new_in_full(&scene);
    const TfCanvas part = tf_canvas_enter(canvas, (TfBox){0, top, canvas->width, canvas->height - top - 26});
    /* Scaled as a whole, so that a small card keeps its labels. */
    const double scale = fmin(1, fmin(part.width / tree->room.x, part.height / tree->room.y));
    const TfCanvas scaled = {part.cr, part.theme, part.width / scale, tree->room.y};

    cairo_scale(part.cr, scale, scale);
    if (is_key)
        tf_draw_tree(&scaled, &scene, &(TfTreeFrame){tree, 1}, NULL);
    tf_canvas_leave(&part);
    cairo_show_page(canvas->cr);
}

/* The seed is printed, to match a sheet to its key. */
static bool save_pages(const GPtrArray *exercises, guint32 seed, bool is_key, const char *path,
                       GError **error)
{
    TfFigure figure;
    tf_figure_begin(&figure, TF_IMAGE_PDF, A4, 40);
    for (guint i = 0; i < exercises->len; i++) {
        g_autofree char *title =
            g_strdup_printf(is_key ? _("Answer %u (set %u)") : _("Exercise %u (set %u)"), i + 1, seed);
        draw_page(&figure.canvas, exercises->pdata[i], title, is_key);
    }
    g_autoptr(GBytes) bytes = tf_figure_finish(&figure, error);
    return bytes && tf_file_write(path, bytes, error);
}

bool tf_worksheet_save(const TfExercisePlan *plan, const char *path, TfProgress *progress, GError **error)
{
    TfImageFormat format = TF_IMAGE_PDF;
    if (!tf_image_format_from_path(path, &format, NULL) || format != TF_IMAGE_PDF)
        return tf_refuse(error, _("The file’s name must end in one of: %s."), ".pdf");
    g_autoptr(GPtrArray) exercises = tf_exercises_make(plan, progress, error);
    g_autofree char *key_path = tf_worksheet_name_key(path);
    return exercises && save_pages(exercises, plan->seed, false, path, error) &&
           save_pages(exercises, plan->seed, true, key_path, error);
}

char *tf_worksheet_name_key(const char *path)
{
    return g_strdup_printf("%.*s-key.pdf", (int)(strlen(path) - strlen(".pdf")), path);
}
