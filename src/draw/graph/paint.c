#include "draw/graph/paint.h"

TfNodeLook *tf_diagram_make_node_looks(const TfDiagram *diagram, const TfTheme *theme)
{
    TfNodeLook *looks = g_new0(TfNodeLook, diagram->n_nodes + 1);
    for (guint i = 0; i < diagram->n_nodes; i++)
        looks[i] =
            (TfNodeLook){theme->ink, theme->paper, theme->ink, theme->ink, theme->faint_ink, .is_bold = true};
    return looks;
}

TfEdgeLook *tf_diagram_make_edge_looks(const TfDiagram *diagram, const TfTheme *theme)
{
    TfEdgeLook *looks = g_new0(TfEdgeLook, diagram->n_edges + 1);
    for (guint i = 0; i < diagram->n_edges; i++)
        looks[i] = (TfEdgeLook){theme->faint_ink, theme->ink, 1};
    return looks;
}

static double get_line_width(const TfDiagram *diagram)
{
    return diagram->is_crowded ? 1 : 0.6 + diagram->text_size / 18;
}

void tf_diagram_paint_line(const TfCanvas *canvas, const TfDiagram *diagram, const TfCurve *curve,
                           TfEdgeLook look, bool has_arrow)
{
    const double width = look.weight * get_line_width(diagram);
    const double head = has_arrow ? tf_diagram_get_arrow_length(diagram) + 0.5 * width : 0;
    const double angle = tf_curve_get_angle(curve, 0.98);
    /* The line stops within the arrowhead, so that the tip stays sharp. */
    const TfPoint end = tf_point_move(curve->to, angle, -0.8 * head);
    const TfPoint pull = tf_point_move(curve->second_pull, angle, -0.4 * head);
    cairo_move_to(canvas->cr, curve->from.x, curve->from.y);
    cairo_curve_to(canvas->cr, curve->first_pull.x, curve->first_pull.y, pull.x, pull.y, end.x, end.y);
    tf_stroke(canvas, look.colour, width, look.is_dashed ? 0.45 * diagram->text_size : 0);
    if (!has_arrow)
        return;
    const TfPoint base = tf_point_move(curve->to, angle, -head);
    const TfPoint corner = tf_point_move(base, angle - G_PI_2, 0.4 * head);
    tf_outline_line(canvas, curve->to, tf_point_move(base, angle + G_PI_2, 0.4 * head));
    cairo_line_to(canvas->cr, corner.x, corner.y);
    cairo_close_path(canvas->cr);
    tf_fill(canvas, look.colour);
}

static void paint_edges(const TfCanvas *canvas, const TfDiagram *diagram, const TfEdgeLook *looks)
{
    for (double weight = 0; isfinite(weight);) {
        double next = INFINITY;
        for (guint i = 0; i < diagram->n_edges; i++) {
            if (looks[i].weight == weight)
                tf_diagram_paint_line(canvas, diagram, &diagram->edges[i].curve, looks[i],
                                      tf_graph_get_edge(diagram->graph, i)->is_one_way);
            else if (looks[i].weight > weight)
                next = fmin(next, looks[i].weight);
        }
        weight = next;
    }
    if (diagram->marks_start)
        tf_diagram_paint_line(canvas, diagram, &diagram->start_arrow,
                              (TfEdgeLook){canvas->theme->current, .weight = 1.8}, true);
}

static void paint_leader(const TfCanvas *canvas, const TfLabel *label, TfColour colour)
{
    if (!label->is_placed || !label->has_leader)
        return;
    tf_outline_line(canvas, label->anchor, tf_box_find_nearest(label->box, label->anchor));
    tf_stroke(canvas, colour, 0.8, 1.5);
}

static void paint_text(const TfCanvas *canvas, const TfLabel *label, TfTextStyle style, TfColour ground)
{
    if (!label->is_placed || !*label->text)
        return;
    if (ground.alpha > 0) {
        tf_outline_box(canvas, label->box, 0.3 * label->box.height);
        tf_fill(canvas, ground);
    }
    style.align = TF_ALIGN_CENTRE;
    tf_draw_figures(canvas, label->text, tf_box_centre(label->box), style);
}

void tf_diagram_paint_label(const TfCanvas *canvas, const TfLabel *label, TfTextStyle style, TfColour ground)
{
    paint_leader(canvas, label, ground);
    paint_text(canvas, label, style, ground);
}

static void paint_disc(const TfCanvas *canvas, const TfDiagram *diagram, const TfDiagramNode *node,
                       const TfNodeLook *look)
{
    const double width = 1.3 * get_line_width(diagram);
    if (look->halo.alpha > 0) {
        tf_outline_disc(canvas, node->centre, node->reach + 3.5);
        tf_stroke(canvas, look->halo, 5, 0);
    }
    if (node->is_goal) {
        tf_outline_disc(canvas, node->centre, node->reach);
        tf_fill(canvas, canvas->theme->paper);
        tf_outline_disc(canvas, node->centre, node->reach);
        tf_stroke(canvas, canvas->theme->solution, width, 0);
    }
    tf_outline_disc(canvas, node->centre, diagram->radius);
    tf_fill(canvas, look->fill);
    tf_outline_disc(canvas, node->centre, diagram->radius);
    tf_stroke(canvas, look->line, width,
              look->is_dashed ? 2 * G_PI * diagram->radius / (diagram->is_crowded ? 8 : 25.6) : 0);
}

static TfLabel get_value(const TfDiagramNode *node, const TfNodeLook *look)
{
    TfLabel value = node->value;
    value.text = look->value ? (char *)look->value : value.text;
    value.is_placed &= value.text && *value.text;
    return value;
}

static void paint_node_labels(const TfCanvas *canvas, const TfDiagram *diagram, const TfDiagramNode *node,
                              const TfNodeLook *look)
{
    const TfColour none = {0};
    const TfColour veil = tf_colour_fade(canvas->theme->paper, 0.8);
    const bool holds_name = diagram->content == TF_HOLDS_NAME && !diagram->is_crowded;
    const bool holds_value = diagram->content == TF_HOLDS_VALUE;
    const double name_size = holds_name && diagram->radius <= 1.3 * diagram->text_size
                                 ? 1.15 * diagram->text_size
                                 : diagram->text_size;
    const TfLabel value = get_value(node, look);
    paint_text(canvas, &node->name,
               (TfTextStyle){name_size, holds_name ? look->ink : look->name_ink, .is_bold = look->is_bold,
                             .role = TF_TEXT_NODE},
               holds_name ? none : veil);
    paint_text(
        canvas, &value,
        (TfTextStyle){diagram->text_size, holds_value ? look->ink : look->value_ink, .role = TF_TEXT_SCORE},
        holds_value ? none : veil);
}

void tf_diagram_paint(const TfCanvas *canvas, const TfDiagram *diagram, const TfNodeLook *nodes,
                      const TfEdgeLook *edges)
{
    const TfTheme *theme = canvas->theme;
    paint_edges(canvas, diagram, edges);
    for (guint i = 0; i < diagram->n_edges; i++) {
        paint_leader(canvas, &diagram->edges[i].cost, theme->faint_ink);
        paint_leader(canvas, &diagram->edges[i].whole, theme->faint_ink);
    }
    for (guint i = 0; i < diagram->n_nodes; i++) {
        const TfLabel value = get_value(&diagram->nodes[i], &nodes[i]);
        paint_leader(canvas, &diagram->nodes[i].name, theme->faint_ink);
        paint_leader(canvas, &value, theme->faint_ink);
    }
    for (guint i = 0; i < diagram->n_nodes; i++)
        paint_disc(canvas, diagram, &diagram->nodes[i], &nodes[i]);
    for (guint i = 0; i < diagram->n_nodes; i++)
        paint_node_labels(canvas, diagram, &diagram->nodes[i], &nodes[i]);
    for (guint i = 0; i < diagram->n_edges; i++) {
        const TfTextStyle style = {diagram->text_size, edges[i].ink, .role = TF_TEXT_MOVE};
        paint_text(canvas, &diagram->edges[i].cost, style, theme->paper);
        paint_text(canvas, &diagram->edges[i].whole, style, theme->paper);
    }
}
