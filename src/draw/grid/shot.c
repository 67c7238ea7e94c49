#include "draw/grid/shot.h"

enum { FEWEST_STEPS_SHADED = 16 };

TfGridShot tf_grid_shot_begin(const TfCanvas *canvas, const TfProblem *problem, TfCamera camera,
                              const TfPatches *patches)
{
    const guint dearer = tf_grid_get_cost_set(problem) >> (TF_GRID_FLOOR + 1);
    return (TfGridShot){canvas, problem, tf_grid_lay_out(canvas, tf_grid_from_problem(problem), camera),
                        tf_pass_begin(canvas, patches), .writes_costs = (dearer & (dearer - 1)) != 0};
}

void tf_grid_shot_end(TfGridShot *self)
{
    tf_pass_end(&self->pass);
    g_clear_pointer(&self->on_path, g_hash_table_unref);
}

TfShading tf_grid_choose_shading(const TfScene *scene)
{
    if (scene->overlay)
        return TF_SHADE_SEARCHES;
    if (tf_scene_get_bands(scene))
        return TF_SHADE_BAND;
    if (tf_scene_get_colouring(scene) == TF_COLOUR_BY_TIME)
        return TF_SHADE_TIME;
    return tf_view_has_open(scene->view) && !(scene->hidden & TF_HIDE_ORDER) ? TF_SHADE_AGE
                                                                             : TF_SHADE_NOTHING;
}

/* While the search runs, the scale of the shades grows in jumps. If it grew with every step, every cell would
 * change in every frame. */
static void choose_steps(TfGridShot *self, const TfView *view)
{
    self->first_step = view->n_rounds > 0 ? tf_view_get_layer(view, view->n_rounds - 1).steps_before : 0;
    const guint64 n_steps = view->counts.expanded - MIN(self->first_step, view->counts.expanded);
    guint64 span = FEWEST_STEPS_SHADED;
    while (span < n_steps)
        span += span / 4;
    self->last_step = self->first_step + span;
}

static GHashTable *index_paths(const TfGridShot *self)
{
    GHashTable *waypoints = g_hash_table_new(NULL, NULL);
    const TfCellRange range = tf_grid_find_range(&self->layout, self->layout.window);
    for (gsize side = 0; side < G_N_ELEMENTS(self->tally->paths); side++) {
        const GArray *path = self->tally->paths[side];
        for (guint i = 0; i < path->len; i++) {
            TfWaypoint *waypoint = &g_array_index(path, TfWaypoint, i);
            const guint row = waypoint->cell / self->layout.grid->columns;
            gpointer cell = GUINT_TO_POINTER(waypoint->cell);
            /* Where two sides meet, the cell shows the node that grew from the start. */
            if (row >= range.top && row < range.bottom &&
                (side == 0 || !g_hash_table_contains(waypoints, cell)))
                g_hash_table_insert(waypoints, cell, waypoint);
        }
    }
    return waypoints;
}

void tf_grid_shot_add_search(TfGridShot *self, const TfScene *scene)
{
    self->scene = scene;
    self->tally = tf_view_data_get(scene->data, TF_PICTURE_SPACE);
    self->overlay = scene->overlay ? tf_view_data_get(scene->overlay, TF_PICTURE_SPACE) : NULL;
    self->shading = tf_grid_choose_shading(scene);
    self->bands = tf_scene_get_bands(scene);
    choose_steps(self, scene->view);
    /* A cell has no room for the numbers of two searches. */
    if (self->overlay && self->layout.detail == TF_GRID_CARDS)
        self->layout.detail = TF_GRID_SQUARES;
    if (self->layout.detail == TF_GRID_CARDS && tf_scene_shows_path(scene))
        self->on_path = index_paths(self);
}

TfNodeId tf_grid_shot_get_node(const TfGridShot *self, guint32 cell)
{
    const TfWaypoint *waypoint =
        self->on_path ? g_hash_table_lookup(self->on_path, GUINT_TO_POINTER(cell)) : NULL;
    if (waypoint)
        return waypoint->node < self->scene->view->n_nodes ? waypoint->node : TF_NO_NODE;
    const guint columns = self->layout.grid->columns;
    const TfCellTally *nodes =
        self->tally ? tf_grid_tally_get(self->tally, cell / columns, cell % columns) : NULL;
    if (!nodes)
        return TF_NO_NODE;
    /* A path search comes to a cell again and again, and its sentence tells of the latest time. */
    const TfView *view = self->scene->view;
    if (!tf_view_has_open(view) && nodes->newest < view->n_nodes &&
        tf_view_get_node(view, nodes->newest).generated_at == tf_view_get_step(view))
        return nodes->newest;
    return tf_grid_tally_find_node(self->tally, nodes);
}

static TfCellState get_cell_state(const TfView *view, TfNodeState state)
{
    switch (state) {
    case TF_NODE_OPEN: return tf_view_has_open(view) ? TF_CELL_OPEN : TF_CELL_ON_PATH;
    case TF_NODE_WAITING: return TF_CELL_OPEN;
    case TF_NODE_CLOSED: return TF_CELL_CLOSED;
    default: return TF_CELL_DISCARDED;
    }
}

static guint get_shade(const TfGridShot *self, const TfCellTally *nodes, TfCellState state, guint32 cell)
{
    if (self->shading == TF_SHADE_BAND) {
        const TfNodeId id = tf_grid_shot_get_node(self, cell);
        const TfView *view = self->scene->view;
        const TfNodeInfo node =
            tf_view_get_node(view, id != TF_NO_NODE ? id : MIN(nodes->newest, view->n_nodes - 1));
        return tf_bands_find(self->bands, tf_options_get_f(view->options, node.g, node.h));
    }
    if (self->shading == TF_SHADE_NOTHING || state != TF_CELL_CLOSED || nodes->counts[TF_NODE_CLOSED] == 0)
        return 0;
    const double step = (double)nodes->sum_of_steps / nodes->counts[TF_NODE_CLOSED];
    const double share = (step - (double)self->first_step) / (double)(self->last_step - self->first_step);
    return (guint)(CLAMP(share, 0, 1) * (TF_CELL_SHADES - 1));
}

static bool has_expanded(const TfGridTally *tally, guint row, guint column)
{
    const TfCellTally *nodes = tf_grid_tally_get(tally, row, column);
    return nodes && (nodes->counts[TF_NODE_CLOSED] > 0 ||
                     (nodes->counts[TF_NODE_OPEN] > 0 && !tf_view_has_open(tally->view)));
}

static void add_card_look(const TfGridShot *self, guint32 cell, TfCellLook *look)
{
    const TfView *view = self->scene->view;
    const TfNodeId id = tf_grid_shot_get_node(self, cell);
    if (id == TF_NO_NODE)
        return;
    const TfNodeInfo node = tf_view_get_node(view, id);
    look->state = get_cell_state(view, node.state);
    look->is_backward = node.is_backward;
    look->is_new = look->state == TF_CELL_OPEN && tf_scene_is_new(self->scene, &node);
    if (tf_grid_shot_has_on_path(self, cell) && view->status == TF_SOLVED)
        look->state = TF_CELL_SOLUTION;
    else if (tf_grid_shot_has_on_path(self, cell) && id == view->here)
        look->state = TF_CELL_HERE;
}

TfCellLook tf_grid_shot_get_look(const TfGridShot *self, guint row, guint column)
{
    const guint32 cell = tf_grid_get_number(self->layout.grid, row, column);
    TfCellLook look = {TF_CELL_FLOOR, self->layout.grid->costs[cell]};
    if (look.cost == TF_GRID_WALL)
        return (TfCellLook){TF_CELL_WALL};
    if (self->overlay) {
        look.shade = (has_expanded(self->overlay, row, column) ? TF_FIRST_SEARCH : 0) |
                     (has_expanded(self->tally, row, column) ? TF_SECOND_SEARCH : 0);
        look.state = look.shade != 0 ? TF_CELL_CLOSED : TF_CELL_FLOOR;
        return look;
    }
    const TfCellTally *nodes = self->tally ? tf_grid_tally_get(self->tally, row, column) : NULL;
    if (!nodes)
        return look;
    const TfNodeState state = tf_grid_tally_get_state(self->tally, nodes);
    look.state = get_cell_state(self->scene->view, state);
    look.is_backward = nodes->n_backward == tf_cell_tally_count(nodes);
    look.has_copies = state == TF_NODE_CLOSED && nodes->counts[TF_NODE_OPEN] > 0;
    if (self->layout.detail == TF_GRID_CARDS)
        add_card_look(self, cell, &look);
    look.shade = get_shade(self, nodes, look.state, cell);
    return look;
}
