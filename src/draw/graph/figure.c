#include "draw/graph/figure.h"

#include "draw/graph/paint.h"
#include "space/graph/graph-kind.h"
#include "space/graph/layout.h"

enum { CAPTION_SIZE = 13, MARGIN = 8, LEAST_WIDTH = 440, MOST_TRIES = 6 };

/* One table gives "5", and several give "h = 5, h2 = 4". */
static char *word_estimates(const TfGraph *graph, guint node)
{
    if (graph->tables->len == 1)
        return g_strdup(TF_AMOUNT(*tf_graph_get_estimate(graph, 0, node)));
    GString *text = g_string_new("");
    for (guint i = 0; i < graph->tables->len; i++)
        g_string_append_printf(text, "%s%s = %s", i > 0 ? ", " : "", tf_graph_get_table(graph, i)->name,
                               TF_AMOUNT(*tf_graph_get_estimate(graph, i, node)));
    return g_string_free(text, FALSE);
}

static TfDiagram *make_diagram(const TfTheme *theme, const TfGraph *graph, TfPoint size)
{
    g_auto(GStrv) values = g_new0(char *, graph->nodes->len + 1);
    for (guint i = 0; i < graph->nodes->len; i++)
        values[i] = word_estimates(graph, i);
    return tf_diagram_new(
        &(TfCanvas){NULL, theme, size.x, size.y},
        &(TfDiagramPlan){graph, graph->tables->len == 1 ? tf_graph_get_table(graph, 0)->name : NULL,
                         graph->tables->len > 0 ? (const char *const *)values : NULL, .marks_start = true});
}

/* The least of some growing sizes at which every label has room. */
static TfDiagram *choose_diagram(const TfTheme *theme, const TfGraph *graph)
{
    const TfBox bounds = tf_graph_find_bounds(graph);
    const double shape = CLAMP(bounds.height / fmax(bounds.width, 1e-3), 0.1, 0.9);
    for (guint i = 1;; i++) {
        const double width = fmax(LEAST_WIDTH, 150 * sqrt(graph->nodes->len)) * pow(1.2, i - 1);
        g_autoptr(TfDiagram) diagram =
            make_diagram(theme, graph, (TfPoint){round(width), round(0.8 * shape * width + 90)});
        if (i == MOST_TRIES || !diagram->wants_room)
            return g_steal_pointer(&diagram);
    }
}

static char *word_caption(const TfProblem *problem, const TfDiagram *diagram)
{
    const TfGraph *graph = tf_graph_problem_get_graph(problem);
    g_autofree char *goals = tf_problem_name_goals(problem);
    GString *text = g_string_new("");
    tf_text_add_sentence(text, _("Start: %s."), tf_graph_get_node(graph, problem->start.number)->name);
    if (problem->goals->len > 0)
        tf_text_add_sentence(text, ngettext("Goal: %s.", "Goals: %s.", problem->goals->len), goals);
    if (!diagram) {
        tf_text_add_sentence(text, _("The graph is too large to draw: the limit is %d nodes and %d edges."),
                             TF_GRAPH_MOST_DRAWN_NODES, TF_GRAPH_MOST_DRAWN_EDGES);
        return g_string_free(text, FALSE);
    }
    if (diagram->content == TF_HOLDS_VALUE)
        tf_text_add_sentence(text, _("In each circle: %s."), tf_graph_get_table(graph, 0)->name);
    if (diagram->n_edges > 0 && !diagram->edges[0].cost.text)
        tf_text_add_sentence(text, "%s", _("Every edge costs 1."));
    if (!diagram->shows_actions)
        tf_text_add_sentence(text, "%s", _("The names of the actions are left out."));
    if (diagram->n_left_out > 0)
        tf_text_add_sentence(text, "%s", _("Some labels need more room."));
    return g_string_free(text, FALSE);
}

typedef struct {
    TfGraph *graph;
    TfDiagram *diagram; /* NULL for a graph that is too large */
    char *caption;
    TfBox caption_box;
    TfTextStyle style;
} Figure;

static Figure make_figure(const TfTheme *theme, const TfProblem *problem)
{
    Figure self = {.style = {CAPTION_SIZE, theme->ink, TF_ALIGN_CENTRE, .role = TF_TEXT_CAPTION}};
    if (tf_graph_can_be_drawn(tf_graph_problem_get_graph(problem))) {
        self.graph = tf_graph_problem_copy_graph(problem);
        self.diagram = choose_diagram(theme, self.graph);
    }
    const TfPoint size = self.diagram ? self.diagram->size : (TfPoint){LEAST_WIDTH, MARGIN};
    self.caption = word_caption(problem, self.diagram);
    self.caption_box = (TfBox){
        MARGIN, size.y, size.x - 2 * MARGIN,
        tf_measure_paragraph(&(TfCanvas){NULL, theme}, self.caption, size.x - 2 * MARGIN, self.style) +
            MARGIN};
    return self;
}

static void clear_figure(Figure *self)
{
    g_clear_pointer(&self->diagram, tf_diagram_free);
    g_clear_pointer(&self->graph, tf_graph_free);
    g_free(self->caption);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Figure, clear_figure)

static TfPoint measure(const TfTheme *theme, const TfProblem *problem)
{
    g_auto(Figure) figure = make_figure(theme, problem);
    return (TfPoint){figure.caption_box.width + 2 * MARGIN, figure.caption_box.y + figure.caption_box.height};
}

static void draw(const TfCanvas *canvas, const TfProblem *problem)
{
    g_auto(Figure) figure = make_figure(canvas->theme, problem);
    if (figure.diagram) {
        g_autofree TfNodeLook *nodes = tf_diagram_make_node_looks(figure.diagram, canvas->theme);
        g_autofree TfEdgeLook *edges = tf_diagram_make_edge_looks(figure.diagram, canvas->theme);
        tf_diagram_paint(canvas, figure.diagram, nodes, edges);
    }
    tf_draw_paragraph(canvas, figure.caption, figure.caption_box, figure.style);
}

const TfEndsDrawing tf_graph_ends_drawing = {measure, draw};
