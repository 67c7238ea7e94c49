#include "window/editors/graph/graph-area.h"

#include "draw/graph/labels.h"
#include "draw/graph/paint.h"
#include "space/graph/layout.h"
#include "window/widgets/widgets.h"

enum { DRAG_THRESHOLD = 6, FIELD_WIDTH = 96, FIELD_HEIGHT = 34 };

struct _TfGraphArea {
    TfPanel parent_instance;
    GtkWidget *area, *field;
    TfBlackboard *board;
    const TfGraphFaults *faults;
    TfDiagram *diagram; /* made when it is next needed */
    TfFraming framing;
    TfGraphPart typed; /* over which the field stands */
    TfPoint pressed, pointer;
    guint dragged; /* the node under the press, or TF_GRAPH_NO_NODE */
    bool is_dragging, is_double_click;
};

G_DEFINE_FINAL_TYPE(TfGraphArea, tf_graph_area, TF_TYPE_PANEL)

static bool is_drawable(const TfGraphArea *self)
{
    return self->board && tf_graph_can_be_drawn(self->board->graph);
}

static const TfDiagram *get_diagram(TfGraphArea *self)
{
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, NULL);
    if (self->diagram && self->diagram->size.x == fmax(1, canvas.width) &&
        self->diagram->size.y == fmax(1, canvas.height))
        return self->diagram;
    const TfGraph *graph = self->board->graph;
    const int table = tf_blackboard_find_table(self->board);
    g_auto(GStrv) values = g_new0(char *, graph->nodes->len + 1);
    for (guint i = 0; i < graph->nodes->len; i++)
        values[i] = g_strdup(TF_AMOUNT(table < 0 ? 0 : *tf_graph_get_estimate(graph, table, i)));
    tf_framing_keep_in_sight(&self->framing, graph, (TfPoint){canvas.width, canvas.height});
    g_clear_pointer(&self->diagram, tf_diagram_free);
    self->diagram = tf_diagram_new(
        &canvas, &(TfDiagramPlan){graph, table < 0 ? "h" : tf_graph_get_table(graph, table)->name,
                                  (const char *const *)values, .marks_start = true, .shows_unit_costs = true,
                                  .framing = &self->framing});
    return self->diagram;
}

void tf_graph_area_show(TfGraphArea *self, TfBlackboard *board, const TfGraphFaults *faults)
{
    self->board = board;
    self->faults = faults;
    self->dragged = TF_GRAPH_NO_NODE;
    self->is_dragging = false;
    g_clear_pointer(&self->diagram, tf_diagram_free);
    gtk_widget_queue_draw(self->area);
}

static void mark(const TfGraphArea *self, const TfTheme *theme, TfNodeLook *nodes, TfEdgeLook *edges)
{
    const TfGraph *graph = self->board->graph;
    const TfGraphPart selected = self->board->selected;
    for (guint i = 0; i < graph->nodes->len && self->faults; i++) {
        if (!self->faults->overestimates[i])
            continue;
        nodes[i].line = nodes[i].value_ink = nodes[i].ink = theme->discarded;
        nodes[i].fill = tf_colour_mix(theme->paper, theme->discarded, 0.16);
        nodes[i].is_dashed = true;
    }
    for (guint i = 0; i < graph->edges->len && self->faults; i++)
        if (self->faults->is_inconsistent[i])
            edges[i] = (TfEdgeLook){theme->discarded, theme->discarded, 1.8, true};
    if (tf_graph_part_is_node(selected))
        nodes[selected.index].halo = tf_colour_fade(theme->current, 0.6);
    if (selected.type == TF_PART_EDGE) {
        edges[selected.index].colour = theme->current;
        edges[selected.index].weight = 2.6;
    }
}

/* The other node that a drag has reached, or TF_GRAPH_NO_NODE. */
static guint find_target(TfGraphArea *self)
{
    const guint target = tf_diagram_find_node(get_diagram(self), self->pointer);
    return target == self->dragged ? TF_GRAPH_NO_NODE : target;
}

/* Over another node the drag shows the edge that it would make, and elsewhere where the node would go. */
static void draw_drag(TfGraphArea *self, const TfCanvas *canvas)
{
    const TfDiagram *diagram = get_diagram(self);
    const guint target = find_target(self);
    const bool joins = target != TF_GRAPH_NO_NODE;
    const TfPoint from = diagram->nodes[self->dragged].centre;
    const TfPoint to = joins ? diagram->nodes[target].centre : self->pointer;
    const TfPoint tail = tf_point_move(from, tf_point_get_angle(from, to), diagram->radius);
    const TfPoint tip = tf_point_move(to, tf_point_get_angle(to, from), diagram->radius);
    if (tf_point_get_distance(from, to) > 2 * diagram->radius)
        tf_diagram_paint_line(
            canvas, diagram,
            &(TfCurve){tail, tf_point_lerp(tail, tip, 0.3), tf_point_lerp(tail, tip, 0.7), tip},
            (TfEdgeLook){canvas->theme->current, .weight = joins ? 2.6 : 1, .is_dashed = !joins},
            joins && self->board->draws_one_way);
    tf_outline_disc(canvas, to, diagram->radius + (joins ? 3.5 : 0));
    tf_stroke(canvas, tf_colour_fade(canvas->theme->current, 0.6), joins ? 5 : 2, joins ? 0 : 4);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfGraphArea *self = data;
    if (!self->board)
        return;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, cr);
    const TfTextStyle faint = {14, canvas.theme->faint_ink, TF_ALIGN_CENTRE};
    if (!is_drawable(self)) {
        g_autofree char *text =
            g_strdup_printf(_("The graph is too large to draw: the limit is %d nodes and %d edges."),
                            TF_GRAPH_MOST_DRAWN_NODES, TF_GRAPH_MOST_DRAWN_EDGES);
        tf_draw_paragraph(&canvas, text, (TfBox){0, 0.4 * canvas.height, canvas.width, canvas.height}, faint);
        return;
    }
    const TfDiagram *diagram = get_diagram(self);
    g_autofree TfNodeLook *nodes = tf_diagram_make_node_looks(diagram, canvas.theme);
    g_autofree TfEdgeLook *edges = tf_diagram_make_edge_looks(diagram, canvas.theme);
    mark(self, canvas.theme, nodes, edges);
    tf_diagram_paint(&canvas, diagram, nodes, edges);
    if (self->is_dragging)
        draw_drag(self, &canvas);
}

static void select_part(TfGraphArea *self, TfGraphPart part)
{
    self->board->selected = part;
    gtk_widget_queue_draw(self->area);
    g_signal_emit_by_name(self, "selected");
}

static TfPoint locate(TfGraphArea *self, TfGraphPart part)
{
    const TfDiagram *diagram = get_diagram(self);
    if (part.type == TF_PART_EDGE) {
        const TfDiagramEdge *edge = &diagram->edges[part.index];
        return edge->cost.is_placed ? tf_box_centre(edge->cost.box) : tf_curve_get_point(&edge->curve, 0.5);
    }
    const TfDiagramNode *node = &diagram->nodes[part.index];
    const TfLabel *label = part.type == TF_PART_NAME ? &node->name : &node->value;
    return label->is_placed ? tf_box_centre(label->box) : node->centre;
}

/* Opens the field over what is selected. */
static void begin_typing(TfGraphArea *self)
{
    const TfGraphPart part = self->board->selected;
    if (part.type == TF_PART_NONE)
        return;
    const double scale = tf_panel_get_look(self)->scale;
    const TfPoint at = locate(self, part);
    g_autofree char *text = tf_blackboard_get_text(self->board, part);
    self->typed = part;
    gtk_widget_set_margin_start(
        self->field,
        (int)fmax(0, fmin(at.x * scale - FIELD_WIDTH / 2.0, gtk_widget_get_width(self->area) - FIELD_WIDTH)));
    gtk_widget_set_margin_top(self->field,
                              (int)fmax(0, fmin(at.y * scale - FIELD_HEIGHT / 2.0,
                                                gtk_widget_get_height(self->area) - FIELD_HEIGHT)));
    tf_widget_set_name(self->field, part.type == TF_PART_NAME   ? _("Node name")
                                    : part.type == TF_PART_EDGE ? _("Cost")
                                                                : _("Estimate"));
    /* Typing replaces a single word, which is therefore only a placeholder. Selecting it would not do: on X11
     * a selection can be lost just after it is made, and a typed 3 then makes 31 of 1. */
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->field), text);
    gtk_editable_set_text(GTK_EDITABLE(self->field), strchr(text, ' ') ? text : "");
    tf_widget_show(self->field, true);
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->field));
    gtk_editable_set_position(GTK_EDITABLE(self->field), -1);
}

void tf_graph_area_cancel_typing(TfGraphArea *self)
{
    self->typed.type = TF_PART_NONE;
    if (gtk_widget_get_focus_child(gtk_widget_get_parent(self->field)) == self->field)
        gtk_widget_grab_focus(self->area);
    tf_widget_show(self->field, false);
}

/* Returns false if the text is refused. */
static bool take_typed(TfGraphArea *self)
{
    const TfGraphPart part = self->typed;
    if (part.type == TF_PART_NONE)
        return true;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->field));
    g_autofree char *before = tf_blackboard_get_text(self->board, part);
    g_autoptr(GError) error = NULL;
    const bool is_new = *text && !g_str_equal(text, before);
    if (is_new && !tf_blackboard_set_text(self->board, part, text, &error)) {
        g_signal_emit_by_name(self, "refused", error->message);
        return false;
    }
    self->typed.type = TF_PART_NONE;
    if (is_new)
        g_signal_emit_by_name(self, "edited");
    return true;
}

void tf_graph_area_finish_typing(TfGraphArea *self)
{
    take_typed(self);
    tf_graph_area_cancel_typing(self);
}

static void on_entered(TfGraphArea *self)
{
    if (take_typed(self))
        tf_graph_area_cancel_typing(self);
}

/* The focus is already on its way, so this leaves it alone. */
static void on_field_left(TfGraphArea *self)
{
    if (self->typed.type == TF_PART_NONE)
        return;
    take_typed(self);
    self->typed.type = TF_PART_NONE;
    gtk_widget_set_visible(self->field, FALSE);
}

static TfGraphPart find_part(TfGraphArea *self, TfPoint point)
{
    const TfDiagram *diagram = get_diagram(self);
    for (guint i = 0; i < diagram->n_nodes; i++)
        if (tf_label_holds(&diagram->nodes[i].value, point))
            return (TfGraphPart){TF_PART_ESTIMATE, i};
    const guint node = tf_diagram_find_node(diagram, point);
    if (node != TF_GRAPH_NO_NODE)
        return (TfGraphPart){TF_PART_NAME, node};
    const int edge = tf_diagram_find_edge(diagram, point);
    return edge < 0 ? (TfGraphPart){TF_PART_NONE} : (TfGraphPart){TF_PART_EDGE, edge};
}

static void add_node(TfGraphArea *self, TfPoint point)
{
    const TfPoint position = tf_framing_find_position(&self->framing, point);
    if (!tf_blackboard_add_node(self->board, position.x, position.y))
        return;
    g_signal_emit_by_name(self, "edited");
    begin_typing(self);
}

static void on_pressed(TfGraphArea *self, int n_presses, double x, double y)
{
    self->is_double_click = n_presses == 2;
}

static void on_drag_begin(TfGraphArea *self, double x, double y)
{
    if (!is_drawable(self))
        return;
    self->pressed = self->pointer = tf_panel_scale_point(self, x, y);
    tf_graph_area_finish_typing(self);
    gtk_widget_grab_focus(self->area);
    self->dragged = tf_diagram_find_node(get_diagram(self), self->pressed);
}

static void on_drag_update(TfGraphArea *self, double dx, double dy)
{
    const TfPoint offset = tf_panel_scale_point(self, dx, dy);
    self->pointer = (TfPoint){self->pressed.x + offset.x, self->pressed.y + offset.y};
    self->is_dragging |= self->dragged != TF_GRAPH_NO_NODE && hypot(dx, dy) > DRAG_THRESHOLD;
    gtk_widget_queue_draw(self->area);
}

static void drop(TfGraphArea *self)
{
    const guint target = find_target(self);
    if (target != TF_GRAPH_NO_NODE) {
        g_signal_emit_by_name(self,
                              tf_blackboard_join(self->board, self->dragged, target) ? "edited" : "selected");
        begin_typing(self);
        return;
    }
    const TfPoint position = tf_framing_find_position(&self->framing, self->pointer);
    tf_blackboard_move_node(self->board, self->dragged, position.x, position.y);
    g_signal_emit_by_name(self, "edited");
}

/* One click selects, and on a number also opens it. Two rename a node, or make one where there is none. */
static void click(TfGraphArea *self)
{
    const TfGraphPart part = find_part(self, self->pressed);
    const TfDiagramEdge *edge = part.type == TF_PART_EDGE ? &get_diagram(self)->edges[part.index] : NULL;
    const bool is_on_cost =
        edge && (tf_label_holds(&edge->cost, self->pressed) || tf_label_holds(&edge->whole, self->pressed));
    select_part(self, part);
    if (self->is_double_click && (part.type == TF_PART_NONE || (edge && !is_on_cost)))
        add_node(self, self->pressed);
    else if (self->is_double_click || is_on_cost || part.type == TF_PART_ESTIMATE)
        begin_typing(self);
}

static void on_drag_end(TfGraphArea *self, double dx, double dy)
{
    if (!is_drawable(self))
        return;
    on_drag_update(self, dx, dy);
    if (self->is_dragging)
        drop(self);
    else if (hypot(dx, dy) <= DRAG_THRESHOLD)
        click(self);
    self->is_dragging = self->is_double_click = false;
    self->dragged = TF_GRAPH_NO_NODE;
}

/* Goes round the nodes and then the edges. */
static void select_next(TfGraphArea *self, bool goes_back)
{
    const guint n_nodes = self->board->graph->nodes->len;
    const guint count = n_nodes + self->board->graph->edges->len;
    const TfGraphPart part = self->board->selected;
    const guint place = part.index + (part.type == TF_PART_EDGE ? n_nodes : 0);
    const guint next = part.type == TF_PART_NONE ? 0 : (place + (goes_back ? count - 1 : 1)) % count;
    select_part(self, next < n_nodes ? (TfGraphPart){TF_PART_NAME, next}
                                     : (TfGraphPart){TF_PART_EDGE, next - n_nodes});
}

static gboolean on_key(TfGraphArea *self, guint key)
{
    if (!is_drawable(self))
        return FALSE;
    switch (key) {
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
        if (tf_blackboard_remove(self->board))
            g_signal_emit_by_name(self, "edited");
        return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_F2: begin_typing(self); return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_Right: select_next(self, key == GDK_KEY_Left); return TRUE;
    default: return FALSE;
    }
}

static void refresh(TfPanel *panel, TfChange change)
{
    if (change & TF_CHANGE_LOOK)
        gtk_widget_queue_draw(TF_GRAPH_AREA(panel)->area);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_GRAPH_AREA(object)->diagram, tf_diagram_free);
    G_OBJECT_CLASS(tf_graph_area_parent_class)->finalize(object);
}

static void tf_graph_area_class_init(TfGraphAreaClass *klass)
{
    const GType type = G_TYPE_FROM_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_signal_new("edited", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("selected", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    TF_TEMPLATE("graph-area");
    TF_CHILD(TfGraphArea, area);
    TF_CHILD(TfGraphArea, field);
    TF_CALLBACK(on_pressed);
    TF_CALLBACK(on_drag_begin);
    TF_CALLBACK(on_drag_update);
    TF_CALLBACK(on_drag_end);
    TF_CALLBACK(on_key);
    TF_CALLBACK(on_entered);
    TF_CALLBACK(on_field_left);
}

static void tf_graph_area_init(TfGraphArea *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->dragged = TF_GRAPH_NO_NODE;
    gtk_widget_set_size_request(self->field, FIELD_WIDTH, FIELD_HEIGHT);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}
