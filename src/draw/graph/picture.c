#include "draw/graph/picture.h"

#include "draw/graph/looks.h"
#include "draw/graph/remarks.h"
#include "draw/pictures/scene-legend.h"
#include "draw/report.h"
#include "space/graph/graph-kind.h"
#include "space/graph/layout.h"

enum { NOTE_HEIGHT = 18, MOST_ZOOM = 5 };

/* The diagram is kept for as long as the problem, the values and the size stay the same. */
typedef struct {
    TfProblem *problem;
    TfHeuristic *heuristic;
    TfShownValue value;
    TfGraph *graph;
    TfDiagram *diagram;
} Cache;

static bool is_offered(const TfProblem *problem, const TfOptions *options)
{
    return tf_graph_can_be_drawn(tf_graph_problem_get_graph(problem));
}

static gpointer create(const TfView *view)
{
    return tf_visits_new(view);
}

static bool update(gpointer visits, gint64 deadline)
{
    return tf_visits_update(visits, deadline);
}

static void destroy(gpointer visits)
{
    tf_visits_free(visits);
}

static void free_cache(gpointer data)
{
    Cache *cache = data;
    tf_diagram_free(cache->diagram);
    tf_graph_free(cache->graph);
    tf_heuristic_unref(cache->heuristic);
    tf_problem_unref(cache->problem);
    g_free(cache);
}

/* The g of the furthest node that can be reached, by Bellman and Ford's method. */
static TfAmount find_furthest(const TfGraph *graph)
{
    g_autofree TfAmount *g = g_new(TfAmount, graph->nodes->len);
    for (guint i = 0; i < graph->nodes->len; i++)
        g[i] = i == graph->start ? 0 : TF_INFINITE;
    for (guint round = 0; round < graph->nodes->len; round++) {
        for (guint i = 0; i < graph->edges->len; i++) {
            const TfGraphEdge *edge = tf_graph_get_edge(graph, i);
            g[edge->to] = MIN(g[edge->to], tf_amount_add(g[edge->from], edge->cost));
            if (!edge->is_one_way)
                g[edge->from] = MIN(g[edge->from], tf_amount_add(g[edge->to], edge->cost));
        }
    }
    TfAmount furthest = 0;
    for (guint i = 0; i < graph->nodes->len; i++)
        furthest = g[i] == TF_INFINITE ? furthest : MAX(furthest, g[i]);
    return furthest;
}

/* A text as wide as any g: an edge more than the furthest node, with the most decimals of any cost. */
static char *make_room_for_g(const TfView *view, const TfGraph *graph)
{
    TfAmount fraction = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        const TfAmount own = tf_graph_get_edge(graph, i)->cost % TF_ONE;
        fraction = strlen(TF_AMOUNT(own)) > strlen(TF_AMOUNT(fraction)) ? own : fraction;
    }
    const TfAmount most = find_furthest(graph) + view->space->greatest_cost;
    return g_strdup(TF_AMOUNT(most - most % TF_ONE + fraction));
}

static TfPoint get_size(const TfCanvas *canvas, const TfPane *pane)
{
    return (TfPoint){fmax(1, canvas->width * pane->camera.zoom),
                     fmax(1, (canvas->height - NOTE_HEIGHT) * pane->camera.zoom)};
}

static Cache *make_cache(const TfCanvas *canvas, const TfView *view, TfPoint size)
{
    Cache *self = g_new(Cache, 1);
    *self = (Cache){tf_problem_ref(view->problem), tf_heuristic_ref(view->summary->heuristic),
                    tf_graph_choose_value(view->options), tf_graph_problem_copy_graph(view->problem)};
    g_autofree char *g = self->value == TF_SHOWS_G ? make_room_for_g(view, self->graph) : NULL;
    g_auto(GStrv) values = g_new0(char *, self->graph->nodes->len + 1);
    for (guint i = 0; i < self->graph->nodes->len; i++) {
        const TfState state = tf_state_from_number(i);
        values[i] = g_strdup(
            self->value == TF_SHOWS_H ? TF_AMOUNT(tf_heuristic_estimate(self->heuristic, &state)) : g);
    }
    self->diagram = tf_diagram_new(
        &(TfCanvas){NULL, canvas->theme, size.x, size.y},
        &(TfDiagramPlan){self->graph, self->value == TF_SHOWS_H ? "h" : "g",
                         self->value == TF_SHOWS_NO_VALUE ? NULL : (const char *const *)values});
    return self;
}

static bool is_fresh(const Cache *cache, const TfView *view, TfPoint size)
{
    return cache && cache->problem == view->problem && cache->heuristic == view->summary->heuristic &&
           cache->value == tf_graph_choose_value(view->options) && cache->diagram->size.x == size.x &&
           cache->diagram->size.y == size.y;
}

/* Where the diagram's top left corner is on the canvas. Zooming in gives the diagram more room. */
static TfPoint get_corner(const TfCanvas *canvas, const TfPane *pane)
{
    const TfCamera camera = pane->camera;
    return (TfPoint){canvas->width / 2 - (canvas->width / 2 + camera.centre.x) * camera.zoom,
                     canvas->height / 2 - (canvas->height / 2 + camera.centre.y) * camera.zoom};
}

static void draw_note(const TfCanvas *canvas, const TfScene *scene, const Cache *cache)
{
    const TfDiagram *diagram = cache->diagram;
    g_autoptr(GString) text = g_string_new("");
    if (diagram->content == TF_HOLDS_VALUE && !diagram->is_crowded && !(scene->hidden & TF_HIDE_SCORES))
        tf_text_add_sentence(text, _("In each circle: %s."), cache->value == TF_SHOWS_H ? "h" : "g");
    if (diagram->n_left_out > 0)
        tf_text_add_sentence(text, "%s", _("Some labels need more room."));
    if (text->len > 0)
        tf_draw_words(canvas, text->str, (TfPoint){14, canvas->height - NOTE_HEIGHT / 2.0},
                      (TfTextStyle){TF_SMALLEST_TEXT, canvas->theme->faint_ink, .role = TF_TEXT_LEGEND});
}

static void draw(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    const TfView *view = scene->view;
    if (!is_fresh(pane->cache, view, get_size(canvas, pane))) {
        g_clear_pointer(&pane->cache, free_cache);
        pane->cache = make_cache(canvas, view, get_size(canvas, pane));
    }
    const TfDiagram *diagram = ((const Cache *)pane->cache)->diagram;
    g_auto(TfGraphLooks) looks = tf_graph_looks_make(canvas->theme, scene, diagram);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, get_corner(canvas, pane).x, get_corner(canvas, pane).y);
    for (guint i = 0; i < diagram->n_nodes; i++)
        if (looks.visits[i].node != TF_NO_NODE)
            tf_report_node(canvas, looks.visits[i].node,
                           tf_box_around(diagram->nodes[i].centre, 2 * diagram->radius, 2 * diagram->radius),
                           looks.nodes[i].line);
    tf_diagram_paint(canvas, diagram, looks.nodes, looks.edges);
    tf_graph_draw_remarks(canvas, scene, diagram);
    cairo_restore(canvas->cr);
    if (pane->camera.zoom == 1)
        draw_note(canvas, scene, pane->cache);
}

static bool find_place(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point,
                       guint32 *place)
{
    const bool is_cached = is_fresh(pane->cache, scene->view, get_size(canvas, pane));
    Cache *cache = is_cached ? pane->cache : make_cache(canvas, scene->view, get_size(canvas, pane));
    const TfPoint corner = get_corner(canvas, pane);
    *place = tf_diagram_find_node(cache->diagram, (TfPoint){point.x - corner.x, point.y - corner.y});
    if (!is_cached)
        free_cache(cache);
    return *place != TF_GRAPH_NO_NODE;
}

static TfNodeId find_node(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point)
{
    guint32 place = 0;
    return find_place(canvas, scene, pane, point, &place)
               ? tf_visits_get(tf_view_data_get(scene->data, TF_PICTURE_SPACE), place).node
               : TF_NO_NODE;
}

static void add_legend(TfLegend *legend, const TfScene *scene)
{
    tf_legend_add_colours(legend, scene, TF_KEY_DOT, TF_KEY_DOT);
}

static double get_most_zoom(const TfPane *pane)
{
    return MOST_ZOOM;
}

const TfPictureInfo tf_graph_picture = {
    .is_offered = is_offered,
    .create = create,
    .update = update,
    .destroy = destroy,
    .draw = draw,
    .free_cache = free_cache,
    .find_node = find_node,
    .find_place = find_place,
    .add_legend = add_legend,
    .get_most_zoom = get_most_zoom,
};
