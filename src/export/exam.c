#include "export/exam.h"

#include "draw/kinds/drawing.h"
#include "draw/pictures/tree/picture.h"
#include "draw/viewport.h"
#include "explain/verdict.h"
#include "export/pictures.h"
#include "export/view-set.h"

enum { NARROWEST_ANSWER = 560, GAP = 16, MOST_LISTED = 100, MOST_TREE_NODES = 60 };

/* What shows how the answer was come by. */
typedef enum { WORKING_NONE, WORKING_TREE, WORKING_SPACE, WORKING_SOLUTION } Working;

typedef struct {
    TfViewSet view_set;
    TfScene scene;
    GString *text;
    TfTextStyle style;
    Working working;
    TfPoint size; /* of the working */
    TfTree *tree; /* or NULL */
} Answer;

static void clear_answer(Answer *self)
{
    g_clear_pointer(&self->tree, tf_tree_free);
    tf_view_set_clear(&self->view_set);
    if (self->text)
        g_string_free(self->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answer, clear_answer)

/* A name may hold a comma, as a cell's does. */
static void add_name(GString *list, const TfProblem *problem, const TfState *state, const char *separator)
{
    g_autofree char *name = tf_problem_name_state(problem, state);
    g_string_append_printf(list, strchr(name, ',') ? "%s(%s)" : "%s%s", list->len ? separator : "", name);
}

/* Nodes without names are numbered in the tree instead. */
static void word_order(GString *text, const TfSearch *search)
{
    const TfSummary *summary = tf_search_get_summary(search);
    if (!summary->problem->kind->has_short_names || summary->counts.expanded > MOST_LISTED ||
        summary->counts.expanded == 0) {
        g_string_append_printf(text, _("Nodes expanded: %s"), TF_COUNT(summary->counts.expanded));
        return;
    }
    g_autoptr(TfView) view = tf_view_new_brief(search);
    g_autoptr(GString) list = g_string_new("");
    for (guint64 step = 1; step <= summary->counts.expanded; step++) {
        tf_view_seek(view, (TfMoment){step, 0});
        const TfState state = tf_view_get_state(view, view->current);
        add_name(list, summary->problem, &state, ", ");
    }
    g_string_append_printf(text, _("Expanded, in order: %s"), list->str);
}

static void word_path(GString *text, const TfSummary *solved)
{
    g_autoptr(GString) list = g_string_new("");
    if (solved->problem->kind->has_short_names) {
        g_autoptr(GArray) states = tf_summary_list_states(solved);
        for (guint i = 0; i < states->len; i++) {
            const TfState state = tf_states_get(states, i);
            add_name(list, solved->problem, &state, " → ");
        }
    } else {
        g_autofree char *moves = tf_summary_name_moves(solved);
        g_string_assign(list, moves && *moves ? moves : "–");
    }
    g_string_append_printf(text, _("Path: %s"), list->str);
}

static void word_answer(Answer *self, const TfSearch *search)
{
    const TfSummary *summary = tf_search_get_summary(search);
    g_autofree char *name = tf_word_search(&summary->options);
    g_autofree char *conventions = tf_word_conventions(summary->problem, &summary->options);
    g_autofree char *verdict = tf_verdict_for_search(summary);
    self->text = g_string_new("");
    g_string_printf(self->text, _("Answer: %s"), name);
    self->style.bold_bytes = (guint)self->text->len;
    word_order(g_string_append_c(self->text, '\n'), search);
    if (summary->status == TF_SOLVED && summary->path->len <= MOST_LISTED)
        word_path(g_string_append_c(self->text, '\n'), summary);
    g_string_append_printf(self->text, "\n%s\n%s", verdict, conventions);
}

static Working choose_working(const TfView *view)
{
    const TfDrawing *drawing = tf_drawing_get(view->problem);
    const bool has_space = tf_picture_is_offered(TF_PICTURE_SPACE, view->problem, view->options);
    if (view->n_nodes <= MOST_TREE_NODES && !view->is_sampled &&
        !(has_space && drawing->automatic == TF_PICTURE_SPACE))
        return WORKING_TREE;
    if (has_space)
        return WORKING_SPACE;
    return drawing->solution && view->status == TF_SOLVED && view->summary->path->len <= TF_MAX_STRIP_MOVES
               ? WORKING_SOLUTION
               : WORKING_NONE;
}

/* `question` is the size of the problem's own figure. */
static bool prepare_answer(Answer *self, const TfDraft *draft, const TfTheme *theme, TfPoint question,
                           GError **error)
{
    TfScene model = tf_draft_make_scene(draft, TF_PICTURE_SPACE);
    model.hidden = TF_HIDE_NOTHING;
    self->view_set = tf_view_set_make(draft->searches, 1);
    if (!tf_view_set_seek(&self->view_set, (TfMoment){TF_STEP_END, 0}, &model, &self->scene, draft->progress,
                          error))
        return false;
    const TfView *view = self->scene.view;
    self->style = (TfTextStyle){13, theme->ink, .role = TF_TEXT_CAPTION};
    word_answer(self, draft->searches[0]);
    self->working = choose_working(view);
    if (self->working == WORKING_TREE) {
        self->tree = tf_tree_new_in_full(theme, &self->scene);
        self->size = self->tree->room;
    } else if (self->working == WORKING_SPACE) {
        self->size = (TfPoint){fmax(NARROWEST_ANSWER, question.x),
                               fmax(0.7 * NARROWEST_ANSWER, question.y) + TF_LEGEND_LINE};
    } else if (self->working == WORKING_SOLUTION) {
        self->size = tf_drawing_get(view->problem)->solution->measure(theme, view->summary);
    }
    return true;
}

static void draw_working(const Answer *self, const TfCanvas *canvas)
{
    const TfView *view = self->scene.view;
    if (self->working == WORKING_TREE) {
        tf_draw_tree(canvas, &self->scene, &(TfTreeFrame){self->tree, 1}, NULL);
    } else if (self->working == WORKING_SPACE) {
        g_auto(TfViewport) viewport = {0};
        tf_viewport_reset(&viewport);
        tf_viewport_draw(&viewport, canvas, &self->scene);
    } else if (self->working == WORKING_SOLUTION) {
        tf_drawing_get(view->problem)->solution->draw(canvas, view->summary);
    }
}

/* A canvas of `size` in the middle of the figure's width, until cairo_restore(). Outlines may stand out of
 * it. */
static TfCanvas move_to(const TfCanvas *canvas, double top, TfPoint size)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round((canvas->width - size.x) / 2), round(top));
    return (TfCanvas){canvas->cr, canvas->theme, size.x, size.y, canvas->density};
}

static void draw_answer(const Answer *self, const TfCanvas *canvas, double top)
{
    tf_outline_line(canvas, (TfPoint){0, top + GAP}, (TfPoint){canvas->width, top + GAP});
    tf_stroke(canvas, canvas->theme->line, 1, 0);
    tf_draw_paragraph(canvas, self->text->str, (TfBox){0, top + 2 * GAP, canvas->width, canvas->height},
                      self->style);
    const TfCanvas part = move_to(canvas, canvas->height - self->size.y, self->size);
    draw_working(self, &part);
    cairo_restore(canvas->cr);
}

GBytes *tf_exam_draw(const TfDraft *draft, TfImageFormat format, GError **error)
{
    const TfProblem *problem = draft->handout->lesson->problem;
    const TfEndsDrawing *ends = tf_drawing_get(problem)->ends;
    const TfTheme theme = tf_theme_make(TF_THEME_PRINT, false);
    const TfPoint question = ends->measure(&theme, problem);
    const bool has_answer = draft->n_searches > 0;
    TfPoint size = question;
    g_auto(Answer) answer = {0};
    if (has_answer) {
        if (!prepare_answer(&answer, draft, &theme, question, error))
            return NULL;
        size.x = fmax(NARROWEST_ANSWER, fmax(question.x, answer.size.x));
        size.y += 3 * GAP + answer.size.y +
                  tf_measure_paragraph(&(TfCanvas){.theme = &theme}, answer.text->str, size.x, answer.style);
    }
    TfFigure figure;
    tf_draft_begin_figure(draft, &figure, format, size);
    const TfCanvas part = move_to(&figure.canvas, 0, question);
    ends->draw(&part, problem);
    cairo_restore(part.cr);
    if (has_answer)
        draw_answer(&answer, &figure.canvas, question.y);
    return tf_figure_finish(&figure, error);
}
