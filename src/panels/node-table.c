#include "panels/node-table.h"

#include "draw/node-rows.h"
#include "explain/wording.h"
#include "panels/widgets.h"

enum { RANKS_AHEAD = 20 };

struct _TfNodeTable {
    TfPanel parent_instance;
    GtkToggleButton *open, *closed;
    GtkWidget *area, *scrollbar;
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
    return tf_node_row_get_height(tf_panel_get_lane(self)->puzzle.start.size);
}

static guint64 count_unlisted(TfNodeTable *self)
{
    const TfLane *lane = tf_panel_get_lane(self);
    return lane->view && tf_look_get_list(tf_panel_get_session(self)) == TF_LIST_OPEN
               ? lane->view->counts.open - tf_lane_count_rows(lane, TF_LIST_OPEN)
               : 0;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfNodeTable *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, cr);
    const TfSession *session = tf_panel_get_session(self);
    const TfLane *lane = tf_panel_get_lane(self);
    if (!lane->view)
        return;
    const TfNodeId selected =
        tf_session_find_mark(session, tf_session_get_selected(session), tf_session_get_focus(session));
    const TfNodeId hovered =
        tf_session_find_mark(session, tf_session_get_hovered(session), tf_session_get_focus(session));
    const double first = gtk_adjustment_get_value(self->rows);
    for (guint row = (guint)first; row < first + gtk_adjustment_get_page_size(self->rows); row++) {
        const TfNodeId id = get_row(self, row);
        const double top = round(TF_NODE_HEADER_HEIGHT + (row - first) * get_row_height(self));
        const bool is_next = row == 0 && tf_look_get_list(session) == TF_LIST_OPEN &&
                             !tf_session_hides(session, TF_HIDE_ORDER);
        if (id != TF_NO_NODE)
            tf_draw_node_row(&canvas, lane->view,
                             &(TfNodeRow){id, is_next, id == selected, id == hovered,
                                          tf_session_hides(session, TF_HIDE_SCORES)},
                             top);
        if (row == TF_MAX_OPEN_ROWS && count_unlisted(self)) {
            g_autofree char *text = g_strdup_printf(_("and %s more"), TF_COUNT(count_unlisted(self)));
            tf_draw_words(&canvas, text, (TfPoint){canvas.width / 2, top + get_row_height(self) / 2},
                          (TfTextStyle){13, canvas.theme->faint_ink, TF_ALIGN_CENTRE});
        }
    }
    tf_draw_node_header(&canvas, lane->view);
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
    gtk_widget_queue_draw(self->area);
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
    gtk_adjustment_configure(self->rows, follows ? count : first, 0, fmax(count, page), 1, page, page);
    gtk_widget_set_opacity(self->scrollbar, count > page);
    on_scrolled(self);
}

static void label_tab(GtkToggleButton *tab, const char *format, guint64 count)
{
    tf_label_take(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))), g_strdup_printf(format, TF_COUNT(count)));
}

static void follow_selection(TfNodeTable *self)
{
    const TfSession *session = tf_panel_get_session(self);
    const TfLane *lane = tf_panel_get_lane(self);
    const TfNodeId id =
        tf_session_find_mark(session, tf_session_get_selected(session), tf_session_get_focus(session));
    const guint row =
        tf_lane_find_row(lane, tf_look_get_list(session), tf_session_hides(session, TF_HIDE_ORDER), id);
    if (row != G_MAXUINT && row != self->selected_row) {
        const TfBoard board = tf_view_get_board(lane->view, id);
        g_autofree char *text = g_strdup_printf("%s: %s", TF_NODE(id), tf_board_format(&board).text);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                       -1);
        gtk_adjustment_clamp_page(self->rows, row, row + 1);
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
    label_tab(self->open, is_path ? _("Path %s") : _("Open %s"), lane->view ? lane->view->counts.open : 0);
    label_tab(self->closed, _("Closed %s"), lane->view ? lane->view->counts.closed : 0);
    tf_widget_show(self->closed, !is_path);
    fit_rows(self);
    follow_selection(self);
}

static void on_tab(TfNodeTable *self, GtkToggleButton *tab)
{
    TfSession *session = tf_panel_get_session(self);
    tf_look_set_list(session, tab == self->open ? TF_LIST_OPEN : TF_LIST_CLOSED);
}

static TfNodeId find_node(TfNodeTable *self, double y)
{
    const double rows = (tf_panel_scale_point(self, 0, y).y - TF_NODE_HEADER_HEIGHT) / get_row_height(self);
    return rows < 0 ? TF_NO_NODE : get_row(self, (guint)(gtk_adjustment_get_value(self->rows) + rows));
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

static void on_pressed(TfNodeTable *self, int n_presses, double x, double y)
{
    TfSession *session = tf_panel_get_session(self);
    gtk_widget_grab_focus(self->area);
    tf_session_choose(session, tf_session_get_focus(session), find_node(self, y));
}

static gboolean on_scroll(TfNodeTable *self, double dx, double dy)
{
    gtk_adjustment_set_value(self->rows, gtk_adjustment_get_value(self->rows) + CLAMP(dy, -3, 3));
    return GDK_EVENT_STOP;
}

static gboolean on_key(TfNodeTable *self, guint key)
{
    const char *action = key == GDK_KEY_Up       ? "win.previous-row"
                         : key == GDK_KEY_Down   ? "win.next-row"
                         : key == GDK_KEY_Return ? "win.choose"
                                                 : NULL;
    return action && gtk_widget_activate_action(self->area, action, NULL);
}

static void tf_node_table_class_init(TfNodeTableClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("node-table");
    TF_CHILD(TfNodeTable, open);
    TF_CHILD(TfNodeTable, closed);
    TF_CHILD(TfNodeTable, area);
    TF_CHILD(TfNodeTable, scrollbar);
    TF_CHILD(TfNodeTable, rows);
    TF_CALLBACK(on_tab);
    TF_CALLBACK(fit_rows);
    TF_CALLBACK(on_motion);
    TF_CALLBACK(on_leave);
    TF_CALLBACK(on_pressed);
    TF_CALLBACK(on_scroll);
    TF_CALLBACK(on_key);
    TF_CALLBACK(on_scrolled);
}

static void tf_node_table_init(TfNodeTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}
