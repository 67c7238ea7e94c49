#include "draw/graph/remarks.h"

#include "draw/graph/labels.h"
#include "draw/graph/paint.h"
#include "space/graph/graph-kind.h"

static void draw_badge(const TfCanvas *canvas, const TfDiagram *diagram, TfRoom *room, guint node,
                       const char *text, TfColour colour, TfTextRole role)
{
    TfLabel label = tf_label_make(canvas, text, false);
    label.width += 0.4;
    if (tf_label_place_at_node(&label, diagram, room, node))
        tf_diagram_paint_label(canvas, &label,
                               (TfTextStyle){diagram->text_size, canvas->theme->paper, .role = role}, colour);
    g_free(label.text);
}

/* "reopened: g 4 → 2" */
static char *word_change(const TfScene *scene, const TfEvent *event)
{
    const TfAmount before = tf_view_get_node(scene->view, event->other).g;
    const TfAmount after = tf_view_get_node(scene->view, event->node).g;
    const char *word = event->kind == TF_EVENT_REOPEN ? _("reopened")
                       : after < before               ? _("better path")
                                                      : _("replaced");
    const bool hides_g = scene->hidden & TF_HIDE_SCORES ||
                         (scene->hidden & TF_HIDE_OPEN_SCORES && !tf_options_use_h(scene->view->options));
    return hides_g ? g_strdup(word)
                   : g_strdup_printf("%s: g %s → %s", word, TF_AMOUNT(before), TF_AMOUNT(after));
}

/* Where the names of all actions do not fit, those of the latest step are shown. */
static void draw_action(const TfCanvas *canvas, const TfDiagram *diagram, TfRoom *room, TfAction action)
{
    const guint edge = tf_graph_action_get_edge(action);
    if (!diagram->edges[edge].whole.text)
        return;
    g_autofree char *name = tf_label_shorten(tf_graph_get_edge(diagram->graph, edge)->action);
    TfLabel label = tf_label_make(canvas, name, false);
    if (tf_label_place_at_edge(&label, diagram, room, edge))
        tf_diagram_paint_label(canvas, &label,
                               (TfTextStyle){diagram->text_size, canvas->theme->ink, .role = TF_TEXT_MOVE},
                               tf_colour_mix(canvas->theme->paper, canvas->theme->open, 0.2));
    g_free(label.text);
}

static void draw_events(const TfCanvas *canvas, const TfScene *scene, const TfDiagram *diagram, TfRoom *room)
{
    enum { MOST_EVENTS = 40 };
    const TfView *view = scene->view;
    for (guint i = 0; i < MIN(view->events->len, MOST_EVENTS); i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (event->kind == TF_EVENT_REPLACE || event->kind == TF_EVENT_REOPEN) {
            g_autofree char *text = word_change(scene, event);
            draw_badge(canvas, diagram, room, tf_view_get_state(view, event->node).number, text,
                       canvas->theme->discarded, TF_TEXT_WORKING);
        }
        if (tf_event_adds_node(event) && event->edge.action != TF_NO_ACTION && !diagram->shows_actions &&
            !diagram->is_crowded)
            draw_action(canvas, diagram, room, event->edge.action);
    }
}

static void draw_solution_actions(const TfCanvas *canvas, const TfView *view, const TfDiagram *diagram,
                                  TfRoom *room)
{
    enum { MOST_ACTIONS = 40 };
    for (guint i = 0;
         i < MIN(view->summary->path->len, MOST_ACTIONS) && !diagram->shows_actions && !diagram->is_crowded;
         i++)
        draw_action(canvas, diagram, room, tf_summary_get_edge(view->summary, i).action);
}

/* Each node that has been expanded gets the steps that did so: "2", or "3, 5" if it was reopened. */
static void draw_order(const TfCanvas *canvas, const TfView *view, const TfDiagram *diagram, TfRoom *room)
{
    enum { MOST_STEPS = 1000, LONGEST_LIST = 12 };
    g_auto(GStrv) lists = g_new0(char *, diagram->n_nodes + 1);
    for (guint i = 0; i < diagram->n_nodes; i++)
        lists[i] = g_strdup("");
    for (guint64 step = 1; step <= view->counts.expanded && view->counts.expanded <= MOST_STEPS; step++) {
        const TfNodeId id = tf_view_find_expanded(view, step);
        char **list = id == TF_NO_NODE ? NULL : &lists[tf_view_get_state(view, id).number];
        if (!list || g_str_has_suffix(*list, "…"))
            continue;
        g_autofree char *before = *list;
        *list = g_strconcat(before, *before ? ", " : "", strlen(before) < LONGEST_LIST ? TF_COUNT(step) : "…",
                            NULL);
    }
    for (guint i = 0; i < diagram->n_nodes; i++)
        if (*lists[i])
            draw_badge(canvas, diagram, room, i, lists[i], canvas->theme->closed, TF_TEXT_ORDER);
}

void tf_graph_draw_remarks(const TfCanvas *canvas, const TfScene *scene, const TfDiagram *diagram)
{
    const TfView *view = scene->view;
    g_autoptr(TfRoom) room = tf_room_copy(diagram->room);
    if (scene->shows_order && !(scene->hidden & TF_HIDE_ORDER))
        draw_order(canvas, view, diagram, room);
    if (view->status == TF_SOLVED && tf_scene_shows_path(scene))
        draw_solution_actions(canvas, view, diagram, room);
    else if (!scene->shows_order)
        draw_events(canvas, scene, diagram, room);
}
