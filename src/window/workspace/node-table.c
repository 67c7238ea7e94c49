#include "window/workspace/node-table.h"

#include "draw/node-rows.h"
#include "explain/wording.h"
#include "session/scenes.h"
#include "window/widgets/input.h"
#include "window/widgets/widgets.h"

enum { RANKS_AHEAD = 20, MAX_ROWS = 48 };
/* Rows that change faster than this are not named for a screen reader. */
static const double LISTENING_SECONDS = 0.1;

struct _TfNodeTable {
    TfPanel parent_instance;
    GtkToggleButton *open, *closed;
    GtkWidget *area, *scrollbar;
    GtkListBox *list; /* has only the rows in sight, which show one node after another */
    TfNodeRow shown[MAX_ROWS];
    GtkAdjustment *rows; /* scrolls by rows */
    GtkToggleButton *shown_tab;
    guint selected_row;
    double pointer_y;
};

G_DEFINE_FINAL_TYPE(TfNodeTable, tf_node_table, TF_TYPE_PANEL)

static TfNodeId get_row(TfNodeTable *self, guint row)
{
    const TfSession *session = tf_panel_get_session(self);
    return tf_lane_get_row(tf_panel_get_lane(self), tf_look_get_list(session),
                           tf_session_hides(session, TF_HIDE_ORDER), row);
}

static double get_row_height(TfNodeTable *self)
{
    return tf_node_row_get_height(tf_panel_get_problem(self));
}

static guint64 count_unlisted(TfNodeTable *self)
{
    const TfLane *lane = tf_panel_get_lane(self);
    return lane->view && tf_look_get_list(tf_panel_get_session(self)) == TF_LIST_OPEN
               ? lane->view->counts.open - tf_lane_count_rows(lane, TF_LIST_OPEN)
               : 0;
}

static guint get_first_row(TfNodeTable *self)
{
    return (guint)lround(gtk_adjustment_get_value(self->rows));
}

static void draw_header(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfCanvas canvas = tf_panel_make_canvas(data, GTK_WIDGET(area), cr);
    if (tf_panel_get_lane(data)->view)
        tf_draw_node_header(&canvas, tf_panel_get_lane(data)->view,
                            tf_session_get_hidden(tf_panel_get_session(data)));
}

static char *word_rest(TfNodeTable *self)
{
    return g_strdup_printf(_("and %s more"), TF_COUNT(count_unlisted(self)));
}

static void draw_row(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfNodeTable *self = data;
    const guint index =
        (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(gtk_widget_get_parent(GTK_WIDGET(area))));
    const TfCanvas canvas = tf_panel_make_canvas(self, GTK_WIDGET(area), cr);
    TfNodeRow row = self->shown[index];
    row.id = get_row(self, get_first_row(self) + index); /* the view may have moved since */
    if (row.id != TF_NO_NODE) {
        tf_draw_node_row(&canvas, tf_panel_get_lane(self)->view, &row, 0);
    } else if (get_first_row(self) + index == TF_MAX_OPEN_ROWS) {
        g_autofree char *text = word_rest(self);
        tf_draw_words(&canvas, text, (TfPoint){canvas.width / 2, canvas.height / 2},
                      (TfTextStyle){13, canvas.theme->faint_ink, TF_ALIGN_CENTRE});
    }
}

/* For those who cannot see the row. */
static char *word_row(const TfScene *scene, TfNodeId id)
{
    const TfNodeInfo node = tf_view_get_node(scene->view, id);
    const TfState state = tf_view_get_state(scene->view, id);
    const bool has_number = tf_view_has_open(scene->view) && !(scene->hidden & TF_HIDE_NUMBERS) &&
                            !scene->view->problem->kind->has_short_names;
    g_autofree char *name = tf_problem_name_state(scene->view->problem, &state);
    g_autofree char *scores = tf_word_scores(scene->view->options, &node);
    GString *text = g_string_new(has_number ? TF_NODE(scene->view, id) : "");
    tf_text_add_item(text, name);
    if (!(scene->hidden & (TF_HIDE_SCORES | TF_HIDE_OPEN_SCORES)))
        tf_text_add_item(text, scores);
    return g_string_free(text, FALSE);
}

static void fill_rows(TfNodeTable *self)
{
    const TfSession *session = tf_panel_get_session(self);
    const TfScene scene = tf_session_make_scene(session, tf_session_get_focus(session));
    const bool is_open = tf_look_get_list(session) == TF_LIST_OPEN;
    const guint count =
        tf_lane_count_rows(tf_panel_get_lane(self), tf_look_get_list(session)) + (count_unlisted(self) > 0);
    for (guint i = 0; i < MAX_ROWS; i++) {
        GtkListBoxRow *widget = gtk_list_box_get_row_at_index(self->list, (int)i);
        const guint row = get_first_row(self) + i;
        const TfNodeId id = get_row(self, row);
        tf_widget_show(widget, row < count && i < gtk_adjustment_get_page_size(self->rows));
        if (!gtk_widget_get_visible(GTK_WIDGET(widget)))
            continue;
        tf_panel_request_size(self, gtk_list_box_row_get_child(widget), -1, get_row_height(self));
        gtk_widget_queue_draw(gtk_list_box_row_get_child(widget));
        const TfNodeInfo node = id == TF_NO_NODE ? (TfNodeInfo){0} : tf_view_get_node(scene.view, id);
        self->shown[i] = (TfNodeRow){id,
                                     is_open && row == 0 && !(scene.hidden & TF_HIDE_ORDER),
                                     id == scene.selected,
                                     id == scene.hovered,
                                     is_open && tf_scene_is_new(&scene, &node),
                                     scene.hidden};
        if (tf_session_get_step_seconds(session) > LISTENING_SECONDS) {
            g_autofree char *name = id == TF_NO_NODE ? word_rest(self) : word_row(&scene, id);
            tf_widget_set_name(widget, name);
        }
    }
    gtk_widget_queue_draw(self->area);
}

static void on_scrolled(TfNodeTable *self)
{
    TfLane *lane = tf_panel_get_lane(self);
    const guint end = (guint)fmin(TF_MAX_OPEN_ROWS, gtk_adjustment_get_value(self->rows) +
                                                        gtk_adjustment_get_page_size(self->rows) + 2);
    if (tf_look_get_list(tf_panel_get_session(self)) == TF_LIST_OPEN && end > lane->n_ranks) {
        lane->n_ranks = end + RANKS_AHEAD;
        tf_session_notify(tf_panel_get_session(self), TF_CHANGE_NEEDS);
    }
    fill_rows(self);
}

/* CLOSED grows at its end, and a table that is scrolled there stays there. */
static void fit_rows(TfNodeTable *self)
{
    const TfList list = tf_look_get_list(tf_panel_get_session(self));
    const double page =
        fmax(0.1, (tf_panel_make_canvas(self, self->area, NULL).height - TF_NODE_HEADER_HEIGHT) /
                      get_row_height(self));
    const double count = tf_lane_count_rows(tf_panel_get_lane(self), list) + (count_unlisted(self) > 0);
    const double first = gtk_adjustment_get_value(self->rows);
    const bool follows = list == TF_LIST_CLOSED && first + gtk_adjustment_get_page_size(self->rows) >
                                                       gtk_adjustment_get_upper(self->rows) - 0.5;
    gtk_adjustment_configure(self->rows, follows ? count : first, 0, fmax(count + 0.5, page), 1, page, page);
    gtk_widget_set_opacity(self->scrollbar, count > page);
    gtk_widget_set_margin_top(GTK_WIDGET(self->list),
                              (int)(TF_NODE_HEADER_HEIGHT * tf_panel_get_look(self)->scale));
    on_scrolled(self);
}

static void follow_selection(TfNodeTable *self)
{
    const TfSession *session = tf_panel_get_session(self);
    const TfLane *lane = tf_panel_get_lane(self);
    const TfNodeId id =
        tf_session_find_node(session, tf_session_get_selected(session), tf_session_get_focus(session));
    const guint row =
        tf_lane_find_row(lane, tf_look_get_list(session), tf_session_hides(session, TF_HIDE_ORDER), id);
    if (row != G_MAXUINT && row != self->selected_row) {
        gtk_adjustment_clamp_page(self->rows, row, row + 1.5);
        GtkListBoxRow *widget = gtk_list_box_get_row_at_index(self->list, (int)(row - get_first_row(self)));
        if (widget && gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
            gtk_widget_grab_focus(GTK_WIDGET(widget));
    }
    self->selected_row = row;
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfNodeTable *self = TF_NODE_TABLE(panel);
    TfSession *session = tf_panel_get_session(self);
    const TfLane *lane = tf_panel_get_lane(self);
    const bool is_path = !tf_options_keep_open(&lane->options);
    if (change == TF_CHANGE_NEEDS)
        return;
    GtkToggleButton *tab = tf_look_get_list(session) == TF_LIST_OPEN ? self->open : self->closed;
    if (change & TF_CHANGE_SETUP || tab != self->shown_tab)
        gtk_adjustment_configure(self->rows, 0, 0, 0, 0, 0, 0);
    gtk_toggle_button_set_active(self->shown_tab = tab, TRUE);
    gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->open))),
                        is_path ? _("Path") : _("OPEN"));
    gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->closed))), _("CLOSED"));
    tf_widget_show(self->closed, !is_path);
    fit_rows(self);
    follow_selection(self);
}

static void refit(gpointer data)
{
    g_autoptr(TfNodeTable) self = data;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        fit_rows(self);
}

/* Rows may not come and go in the middle of a layout. */
static void on_resize(TfNodeTable *self)
{
    g_idle_add_once(refit, g_object_ref(self));
}

static void on_tab(TfNodeTable *self, GtkToggleButton *tab)
{
    TfSession *session = tf_panel_get_session(self);
    tf_look_set_list(session, tab == self->open ? TF_LIST_OPEN : TF_LIST_CLOSED);
}

static TfNodeId find_node(TfNodeTable *self, double y)
{
    const double rows = (tf_panel_scale_point(self, 0, y).y - TF_NODE_HEADER_HEIGHT) / get_row_height(self);
    return rows < 0 ? TF_NO_NODE : get_row(self, get_first_row(self) + (guint)rows);
}

static void on_motion(TfNodeTable *self, double x, double y)
{
    TfSession *session = tf_panel_get_session(self);
    if (y != self->pointer_y)
        tf_session_hover(session, tf_session_get_focus(session), find_node(self, y));
    self->pointer_y = y;
}

static void on_leave(TfNodeTable *self)
{
    if (gtk_widget_get_mapped(self->area))
        on_motion(self, 0, 0);
}

static void on_activated(TfNodeTable *self, GtkListBoxRow *row)
{
    TfSession *session = tf_panel_get_session(self);
    tf_session_choose(session, tf_session_get_focus(session),
                      get_row(self, get_first_row(self) + gtk_list_box_row_get_index(row)));
}

static gboolean on_scroll(TfNodeTable *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    gtk_adjustment_set_value(self->rows, gtk_adjustment_get_value(self->rows) +
                                             CLAMP(tf_scroll_count_clicks(scroll, dy), -3, 3));
    return GDK_EVENT_STOP;
}

/* The selection goes on past the rows in sight. */
static gboolean on_key(TfNodeTable *self, guint key)
{
    const TfArrow arrow = tf_key_get_arrow(key);
    if (arrow != TF_ARROW_UP && arrow != TF_ARROW_DOWN)
        return GDK_EVENT_PROPAGATE;
    tf_session_select_row(tf_panel_get_session(self), arrow == TF_ARROW_UP ? -1 : 1);
    return GDK_EVENT_STOP;
}

static void tf_node_table_class_init(TfNodeTableClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("node-table");
    TF_CHILD(TfNodeTable, open);
    TF_CHILD(TfNodeTable, closed);
    TF_CHILD(TfNodeTable, area);
    TF_CHILD(TfNodeTable, list);
    TF_CHILD(TfNodeTable, scrollbar);
    TF_CHILD(TfNodeTable, rows);
    TF_CALLBACK(on_tab);
    TF_CALLBACK(on_resize);
    TF_CALLBACK(on_motion);
    TF_CALLBACK(on_leave);
    TF_CALLBACK(on_activated);
    TF_CALLBACK(on_scroll);
    TF_CALLBACK(on_key);
    TF_CALLBACK(on_scrolled);
}

static void tf_node_table_init(TfNodeTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw_header, self, NULL);
    for (guint i = 0; i < MAX_ROWS; i++) {
        GtkDrawingArea *area =
            g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(area, draw_row, self, NULL);
        gtk_list_box_append(self->list,
                            g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", area, "visible", FALSE, NULL));
    }
}
