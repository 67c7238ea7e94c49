#include "draw/graph/looks.h"

#include "space/graph/graph-kind.h"

static const double TREE_WEIGHT = 1.5, LOST_WEIGHT = 1.7, NEW_WEIGHT = 2, PATH_WEIGHT = 3;

typedef struct {
    const TfTheme *theme;
    const TfScene *scene;
    const TfDiagram *diagram;
    TfGraphLooks looks;
} Painter;

TfShownValue tf_graph_choose_value(const TfOptions *options)
{
    if (tf_options_use_h(options))
        return TF_SHOWS_H;
    return options->algorithm->pick == TF_PICK_LOWEST_F ? TF_SHOWS_G : TF_SHOWS_NO_VALUE;
}

static TfNodeLook *get_look(const Painter *self, TfNodeId id)
{
    return &self->looks.nodes[tf_view_get_state(self->scene->view, id).number];
}

static void mark_edge(const Painter *self, TfAction action, TfColour colour, double weight)
{
    TfEdgeLook *look = action == TF_NO_ACTION ? NULL : &self->looks.edges[tf_graph_action_get_edge(action)];
    if (look && weight >= look->weight)
        *look = (TfEdgeLook){colour, self->theme->ink, weight, weight == LOST_WEIGHT};
}

static void tint(const Painter *self, TfNodeLook *look, TfColour colour, double share)
{
    look->line = colour;
    look->fill = tf_colour_mix(self->theme->paper, colour, self->diagram->is_crowded ? 2.5 * share : share);
    look->ink = look->name_ink = self->theme->ink;
    look->is_bold = true;
}

static void fill(TfNodeLook *look, TfColour colour, TfColour ink)
{
    look->line = look->fill = colour;
    look->ink = ink;
    look->is_dashed = false;
}

static void show_visit(const Painter *self, guint place, TfVisit visit)
{
    const TfTheme *theme = self->theme;
    const TfScene *scene = self->scene;
    const TfNodeInfo node = tf_view_get_node(scene->view, visit.node);
    const TfBands *bands = tf_scene_get_bands(scene);
    const bool is_live = visit.waits || visit.is_closed || visit.is_on_path;
    TfNodeLook *look = &self->looks.nodes[place];
    if (visit.is_on_path)
        tint(self, look, theme->current, 0.22);
    else if (visit.is_closed)
        tint(self, look, theme->closed, 0.26);
    else
        tint(self, look, is_live ? theme->open : theme->discarded, is_live ? 0.16 : 0);
    if (bands)
        fill(look, tf_colour_of_band(tf_bands_find(bands, node.score)), (TfColour){1, 1, 1, 1});
    if (visit.waits && !visit.is_on_path) {
        look->line = bands ? theme->ink : theme->open;
        look->is_dashed = true;
    }
    if (is_live)
        mark_edge(self, node.action, theme->closed, TREE_WEIGHT);
    const bool is_secret = node.state == TF_NODE_OPEN && scene->hidden & TF_HIDE_OPEN_SCORES;
    if (tf_graph_choose_value(scene->view->options) == TF_SHOWS_G && !is_secret &&
        !(scene->hidden & TF_HIDE_SCORES)) {
        g_snprintf(self->looks.values[place].text, sizeof(TfShortText),
                   self->diagram->content == TF_HOLDS_VALUE ? "%s" : "g = %s", TF_AMOUNT(node.g));
        look->value = self->looks.values[place].text;
    }
}

/* The edges by which the latest step reached nodes, and those that lost to a better path. */
static void show_events(const Painter *self)
{
    const TfView *view = self->scene->view;
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (tf_event_adds_node(event))
            mark_edge(self, event->edge.action, self->theme->open, NEW_WEIGHT);
        if (event->kind == TF_EVENT_REPLACE || event->kind == TF_EVENT_REOPEN)
            mark_edge(self, tf_view_get_node(view, event->other).action, self->theme->discarded, LOST_WEIGHT);
    }
}

static void show_path(const Painter *self, TfNodeId id, bool is_solution)
{
    enum { MOST_STEPS = 20000 };
    const TfColour colour = is_solution ? self->theme->solution : self->theme->current;
    for (guint i = 0; id != TF_NO_NODE && i < MOST_STEPS; i++) {
        const TfNodeInfo node = tf_view_get_node(self->scene->view, id);
        mark_edge(self, node.action, colour, PATH_WEIGHT);
        if (is_solution || i == 0)
            fill(get_look(self, id), colour, self->theme->paper);
        id = node.depth > 0 ? node.parent : TF_NO_NODE;
    }
}

/* Of two searches in one picture, the first rings the nodes that it has expanded, and the second fills them.
 */
static void show_overlay(const Painter *self)
{
    const TfVisits *other = tf_view_data_get(self->scene->overlay, TF_PICTURE_SPACE);
    for (guint i = 0; i < self->diagram->n_nodes && other; i++) {
        if (tf_visits_get(other, i).is_closed)
            self->looks.nodes[i].halo = tf_theme_get_series(self->theme, 0);
        if (self->looks.visits[i].is_closed)
            fill(&self->looks.nodes[i], tf_theme_get_series(self->theme, 1), self->theme->paper);
    }
}

static void show_halo(const Painter *self, TfNodeId id, TfColour colour)
{
    if (id < self->scene->view->n_nodes)
        get_look(self, id)->halo = colour;
}

TfGraphLooks tf_graph_looks_make(const TfTheme *theme, const TfScene *scene, const TfDiagram *diagram)
{
    const TfView *view = scene->view;
    const Painter self = {theme,
                          scene,
                          diagram,
                          {g_new(TfNodeLook, diagram->n_nodes), g_new(TfEdgeLook, diagram->n_edges),
                           g_new(TfVisit, diagram->n_nodes), g_new(TfShortText, diagram->n_nodes)}};
    const TfVisits *visits = tf_view_data_get(scene->data, TF_PICTURE_SPACE);
    const bool shows_h =
        tf_graph_choose_value(view->options) == TF_SHOWS_H && !(scene->hidden & TF_HIDE_SCORES);
    for (guint i = 0; i < diagram->n_edges; i++)
        self.looks.edges[i] = (TfEdgeLook){theme->line, theme->faint_ink, 1};
    for (guint i = 0; i < diagram->n_nodes; i++) {
        self.looks.nodes[i] = (TfNodeLook){tf_colour_mix(theme->line, theme->faint_ink, 0.5),
                                           theme->paper,
                                           theme->faint_ink,
                                           theme->faint_ink,
                                           theme->faint_ink,
                                           .value = shows_h ? NULL : ""};
        self.looks.visits[i] = tf_visits_get(visits, i);
        if (self.looks.visits[i].node != TF_NO_NODE)
            show_visit(&self, i, self.looks.visits[i]);
    }
    if (scene->overlay) {
        show_overlay(&self);
    } else if (tf_scene_shows_path(scene)) {
        const bool is_solved = view->status == TF_SOLVED;
        if (!scene->shows_order && !is_solved)
            show_events(&self);
        show_path(&self, tf_scene_get_focus(scene), is_solved);
        show_path(&self, is_solved ? view->solution[1] : TF_NO_NODE, true);
    }
    show_halo(&self, scene->hovered, tf_colour_fade(theme->current, 0.35));
    show_halo(&self, scene->selected, tf_colour_fade(theme->current, 0.6));
    for (guint i = 0; i < scene->n_pointed; i++)
        show_halo(&self, scene->pointed[i], theme->highlight);
    for (guint i = 0; i < scene->n_places; i++)
        self.looks.nodes[scene->places[i]].halo = theme->highlight;
    return self.looks;
}

void tf_graph_looks_clear(TfGraphLooks *looks)
{
    g_free(looks->nodes);
    g_free(looks->edges);
    g_free(looks->visits);
    g_free(looks->values);
}
