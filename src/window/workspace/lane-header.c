#include "window/workspace/lane-header.h"

#include "draw/counter-strip.h"
#include "explain/wording.h"
#include "panels/picture-switch.h"
#include "session/question-look.h"
#include "session/setup.h"
#include "window/widgets/option-field.h"
#include "window/widgets/widgets.h"

struct _TfLaneHeader {
    TfPanel parent_instance;
    GtkWidget *selectors, *counters, *pictures, *remove;
    GtkBox *fields;
    GtkLabel *name;
    TfOptionField *algorithm, *heuristic;
    TfCounterStrip strip;
    guint lane;
};

G_DEFINE_FINAL_TYPE(TfLaneHeader, tf_lane_header, TF_TYPE_PANEL)

static const TfView *view_of(TfLaneHeader *self)
{
    const TfLane *lane = tf_session_get_lane(tf_panel_get_session(self), self->lane);
    return lane ? lane->view : NULL;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfLaneHeader *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->counters, cr);
    self->strip = view_of(self) && !tf_session_hides(tf_panel_get_session(self), TF_HIDE_COUNTS)
                      ? tf_draw_counter_strip(&canvas, view_of(self))
                      : (TfCounterStrip){0};
}

static gboolean on_tooltip(TfLaneHeader *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    for (guint i = 0; i < self->strip.count && view_of(self); i++) {
        if (tf_panel_scale_point(self, x, y).x < self->strip.ends[i]) {
            g_autofree char *text = tf_counter_explain(view_of(self), self->strip.counters[i].kind);
            gtk_tooltip_set_text(tooltip, text);
            return TRUE;
        }
    }
    return FALSE;
}

static void speak_counts(TfLaneHeader *self)
{
    TfCounter counters[TF_MAX_COUNTERS];
    g_autoptr(GString) list = g_string_new("");
    const guint count = view_of(self) ? tf_counters_list(view_of(self), counters) : 0;
    for (guint i = 0; i < count; i++) {
        g_autofree char *item = g_strdup_printf("%s %s", counters[i].label, TF_COUNT(counters[i].value));
        tf_text_add_item(list, item);
    }
    tf_widget_set_name(self->counters, list->str);
}

/* The name in full, where the selectors are hidden or do not tell two searches apart. */
static void show_name(TfLaneHeader *self, const TfSession *session)
{
    const TfOptions *all[TF_MAX_SEARCHES];
    const TfOptions *own = &tf_session_get_lane(session, self->lane)->options;
    bool is_needed = false;
    for (guint i = 0; i < tf_session_count_lanes(session); i++) {
        all[i] = &tf_session_get_lane(session, i)->options;
        is_needed |= i != self->lane && all[i]->algorithm == own->algorithm &&
                     g_str_equal(all[i]->heuristic, own->heuristic);
    }
    g_autofree char *name = tf_session_count_lanes(session) > 1
                                ? tf_word_search_among(own, all, tf_session_count_lanes(session))
                                : tf_word_search(own);
    tf_label_show(self->name, is_needed || own->weight != 100 ? name : NULL);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfLaneHeader *self = TF_LANE_HEADER(panel);
    const TfSession *session = tf_panel_get_session(self);
    const guint n_lanes = tf_session_count_lanes(session);
    if (self->lane >= n_lanes)
        return;
    if (change & TF_CHANGE_SETUP) {
        tf_option_field_show(self->algorithm, self->lane);
        tf_widget_show(self->heuristic, tf_option_field_show(self->heuristic, self->lane));
    }
    if (change & TF_CHANGE_LOOK) {
        tf_widget_show(self->selectors, n_lanes > 1);
        tf_widget_show(self->pictures, n_lanes == 1 && !tf_session_get_look(session)->is_predicting);
        tf_widget_set_class(self, "in-focus",
                            tf_session_count_shown(session) > 1 &&
                                self->lane == tf_session_get_focus(session));
        tf_panel_request_size(self, self->counters, 120, TF_COUNTER_STRIP_HEIGHT);
        show_name(self, session);
    }
    if (change & (TF_CHANGE_MOMENT | TF_CHANGE_LOOK)) {
        gtk_widget_queue_draw(self->counters);
        speak_counts(self);
    }
}

static void on_remove(TfLaneHeader *self)
{
    tf_setup_remove_search(tf_panel_get_session(self), self->lane);
}

TfLaneHeader *tf_lane_header_new(guint lane)
{
    TfLaneHeader *self = g_object_new(TF_TYPE_LANE_HEADER, NULL);
    self->lane = lane;
    return self;
}

static void tf_lane_header_class_init(TfLaneHeaderClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_PICTURE_SWITCH);
    TF_TEMPLATE("lane-header");
    TF_CHILD(TfLaneHeader, selectors);
    TF_CHILD(TfLaneHeader, fields);
    TF_CHILD(TfLaneHeader, remove);
    TF_CHILD(TfLaneHeader, name);
    TF_CHILD(TfLaneHeader, counters);
    TF_CHILD(TfLaneHeader, pictures);
    TF_CALLBACK(on_remove);
    TF_CALLBACK(on_tooltip);
}

static void tf_lane_header_init(TfLaneHeader *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->counters), draw, self, NULL);
    self->algorithm = tf_option_field_new(TF_OPTION_ALGORITHM, false);
    self->heuristic = tf_option_field_new(TF_OPTION_HEURISTIC, false);
    gtk_box_append(self->fields, GTK_WIDGET(self->algorithm));
    gtk_box_append(self->fields, GTK_WIDGET(self->heuristic));
}
