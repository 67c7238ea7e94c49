#include "export/worksheet.h"

#include "base/file.h"
#include "base/text.h"
#include "check/roster.h"
#include "draw/pictures/tree/picture.h"
#include "draw/tiles/board.h"
#include "explain/wording.h"
#include "export/figure.h"

static const TfPoint A4 = {595, 842};

/* In points. A cell of 18 is over 6 mm, which leaves room for a pen. */
enum { MARGIN = 40, CELL = 18, FIELDS = 66, GAP = 9, FOOT = 26, SPARE_NODES = 4, TASK_WIDTH = 200 };

typedef struct {
    const TfCanvas *canvas;
    const TfSearch *search;
    char *title;
    const char *name; /* or NULL */
} Sheet;

static TfTextStyle body_of(const TfCanvas *canvas)
{
    return (TfTextStyle){10.5, canvas->theme->ink};
}

static double get_pitch(TfSize size)
{
    return MAX(size.rows, size.cols) <= 4 ? 16 : 13;
}

static void draw_puzzle(const Sheet *self, double top)
{
    const TfPuzzle *puzzle = &self->search->puzzle;
    const TfSize size = puzzle->start.size;
    const double pitch = get_pitch(size);
    for (guint is_goal = 0; is_goal < 2; is_goal++) {
        const double x = self->canvas->width - (size.cols * pitch + 14) * (is_goal ? 0.5 : 1.5) + 7;
        tf_draw_small_board(self->canvas, (TfSmallBoard){is_goal ? &puzzle->goal : &puzzle->start},
                            (TfPoint){x, top + size.rows * pitch / 2}, pitch);
        tf_draw_words(self->canvas, is_goal ? _("Goal") : _("Start"),
                      (TfPoint){x, top + size.rows * pitch + 10},
                      (TfTextStyle){10, self->canvas->theme->ink, TF_ALIGN_CENTRE});
    }
}

static char *word_task(const TfOptions *options)
{
    g_autofree char *name = tf_word_search(options);
    g_autofree char *conventions = tf_word_conventions(options);
    GString *text = g_string_new("");
    tf_text_add_sentence(text, _("Carry out this search by hand: %s."), name);
    tf_text_add_sentence(
        text, "%s",
        _("Fill in a box for each node as it is generated, and leave duplicates out. Give its parent’s box, "
          "its score, and the step that expands it. Some boxes will stay empty."));
    tf_text_add_sentence(text, "%s", conventions);
    return g_string_free(text, FALSE);
}

static void draw_title(const Sheet *self)
{
    const TfCanvas *canvas = self->canvas;
    const double width = tf_draw_words(canvas, self->title, (TfPoint){0, 8},
                                       (TfTextStyle){15, canvas->theme->ink, .is_bold = true}) +
                         20;
    g_autofree char *name = g_strdup_printf(_("Name: %s"), self->name ? self->name : "____________________");
    tf_draw_paragraph(canvas, name, (TfBox){width, 0, canvas->width - width, 26},
                      (TfTextStyle){10.5, canvas->theme->ink, TF_ALIGN_RIGHT});
}

/* Returns where the rest of the page begins. */
static double draw_head(const Sheet *self, bool is_key)
{
    const TfCanvas *canvas = self->canvas;
    const TfSize size = self->search->puzzle.start.size;
    const TfCounts *counts = tf_search_get_counts(self->search);
    g_autofree char *task = word_task(&self->search->options);
    g_autofree char *moves = tf_search_format_moves(self->search);
    g_autofree char *totals =
        g_strdup_printf(_("Solution: %s      Expanded: %s      Generated, with duplicates: %s"),
                        is_key ? moves : "______________", is_key ? TF_COUNT(counts->expanded) : "______",
                        is_key ? TF_COUNT(counts->generated) : "______");
    draw_title(self);
    draw_puzzle(self, 30);
    tf_draw_paragraph(canvas, totals, (TfBox){0, canvas->height - 14, canvas->width, 30}, body_of(canvas));
    const double width = fmax(TASK_WIDTH, canvas->width - 2 * size.cols * get_pitch(size) - 34);
    return 38 + fmax(size.rows * get_pitch(size) + 18,
                     tf_draw_paragraph(canvas, task, (TfBox){0, 28, width, 300}, body_of(canvas)));
}

static void draw_box(const Sheet *self, TfPoint corner, guint number)
{
    const TfCanvas *canvas = self->canvas;
    const TfSize size = self->search->puzzle.start.size;
    const TfOptions *options = &self->search->options;
    const char *const fields[] = {_("parent"),
                                  tf_options_use_f(options)   ? "g + h"
                                  : tf_options_use_h(options) ? "h"
                                                              : "g",
                                  _("step")};
    const TfTextStyle small = {7.5, canvas->theme->faint_ink};
    for (guint cell = 0; cell < tf_size_cells(size); cell++) {
        const guint row = cell / size.cols;
        tf_outline_box(
            canvas, (TfBox){corner.x + cell % size.cols * CELL, corner.y + 10 + row * CELL, CELL, CELL}, 0);
    }
    tf_stroke(canvas, canvas->theme->faint_ink, 0.5, 0);
    tf_draw_words(canvas, TF_NODE(number), (TfPoint){corner.x, corner.y + 4}, small);
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        const TfPoint at = {corner.x + size.cols * CELL + 4, corner.y + 10 + (i + 1) * CELL};
        tf_outline_line(canvas, at, (TfPoint){at.x + FIELDS - 4, at.y});
        tf_stroke(canvas, canvas->theme->faint_ink, 0.5, 0);
        tf_draw_words(canvas, fields[i], (TfPoint){at.x, at.y - 5}, small);
    }
}

/* Every sheet has the same boxes, in rows, so that they tell nothing of the answer. */
static void draw_blank(const Sheet *self, guint n_boxes)
{
    const TfCanvas *canvas = self->canvas;
    const TfSize size = self->search->puzzle.start.size;
    const TfPoint box = {size.cols * CELL + FIELDS + GAP, MAX(size.rows, 3) * CELL + 10 + GAP};
    const guint n_columns = (guint)((canvas->width + GAP) / box.x);
    double top = draw_head(self, false);
    for (guint number = 0; number < n_boxes;) {
        for (guint row = 0; top + (row + 1) * box.y <= canvas->height - FOOT; row++)
            for (guint column = 0; column < n_columns; column++)
                draw_box(self, (TfPoint){column * (canvas->width + GAP) / n_columns, top + row * box.y},
                         number++);
        top = 30;
        cairo_show_page(canvas->cr);
        if (number < n_boxes)
            draw_title(self);
    }
}

/* Scaled as a whole, so that a small card keeps its labels. */
static void draw_answer(const Sheet *self)
{
    const TfCanvas *canvas = self->canvas;
    const double top = draw_head(self, true);
    g_autoptr(TfView) view = tf_view_new(self->search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    TfScene scene = tf_scene_make(view);
    scene.keeps_numbers = true;
    scene.shows_order = true;
    g_autoptr(TfTree) tree = tf_tree_new_in_full(&scene);
    const TfCanvas part =
        tf_canvas_enter(canvas, (TfBox){0, top, canvas->width, canvas->height - top - FOOT});
    const double scale = fmin(1, fmin(part.width / tree->room.x, part.height / tree->room.y));
    const TfCanvas scaled = {part.cr, part.theme, part.width / scale, part.height / scale};
    cairo_scale(part.cr, scale, scale);
    tf_draw_tree(&scaled, &scene, &(TfTreeFrame){tree, 1, {(scaled.width - tree->room.x) / 2, 0}}, NULL);
    tf_canvas_leave(&part);
    cairo_show_page(canvas->cr);
}

/* The seed is printed, to match a sheet to its key. */
static GBytes *make_pages(const TfWorksheets *self, const GPtrArray *exercises, bool is_key,
                          TfProgress *progress, GError **error)
{
    guint n_boxes = 0;
    for (guint i = 0; i < exercises->len; i++) {
        const TfSearch *search = exercises->pdata[i];
        const TfCounts *counts = tf_search_get_counts(search);
        n_boxes =
            MAX(n_boxes, (guint)(counts->generated - counts->duplicates) + SPARE_NODES +
                             (tf_options_keep_open(&search->options) ? 0 : tf_search_count_layers(search)));
    }
    TfFigure figure;
    tf_figure_begin(&figure, TF_IMAGE_PDF, A4, MARGIN);
    tf_figure_set_title(&figure, is_key ? _("Answers") : _("Exercises"));
    for (guint i = 0; i < exercises->len && !tf_progress_is_cancelled(progress); i++) {
        g_autofree char *title = g_strdup_printf(is_key ? _("Answer %u (set %u)") : _("Exercise %u (set %u)"),
                                                 i + 1, self->plan.seed);
        const Sheet sheet = {&figure.canvas, exercises->pdata[i], title, self->names ? self->names[i] : NULL};
        if (is_key)
            draw_answer(&sheet);
        else
            draw_blank(&sheet, n_boxes);
    }
    g_autoptr(GBytes) bytes = tf_figure_finish(&figure, error);
    return bytes && tf_progress_report(progress, 1, error) ? g_steal_pointer(&bytes) : NULL;
}

bool tf_worksheets_save(const TfWorksheets *self, TfProgress *progress, GError **error)
{
    if (!tf_file_has_ending(self->path, ".pdf"))
        return tf_refuse(error, _("The file’s name must end in one of: %s."), ".pdf");
    g_autofree char *key_path = tf_worksheets_name_key(self->path, ".pdf");
    if (self->table_path &&
        (tf_file_is_same(self->table_path, self->path) || tf_file_is_same(self->table_path, key_path)))
        return tf_refuse(error, _("The key needs a file of its own."));
    g_autoptr(GPtrArray) exercises = tf_exercises_make(&self->plan, progress, error);
    g_autoptr(GBytes) sheets = exercises ? make_pages(self, exercises, false, progress, error) : NULL;
    g_autoptr(GBytes) answers = sheets ? make_pages(self, exercises, true, progress, error) : NULL;
    if (!answers)
        return false;
    g_autoptr(TfTable) key = tf_key_tabulate(self->names, exercises, self->plan.spec);
    g_autoptr(GBytes) table = g_string_free_to_bytes(tf_table_write(key, TF_FORMAT_CSV));
    const TfOutput outputs[] = {{self->path, sheets}, {key_path, answers}, {self->table_path, table}};
    return tf_file_write_all(outputs, self->table_path ? 3 : 2, error);
}

char *tf_worksheets_name_key(const char *path, const char *ending)
{
    return g_strdup_printf("%.*s-key%s",
                           (int)(strlen(path) - (tf_file_has_ending(path, ".pdf") ? strlen(".pdf") : 0)),
                           path, ending);
}
