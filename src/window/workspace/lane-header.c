#include "window/workspace/lane-header.h"

#include "explain/wording.h"
#include "session/question-look.h"
#include "window/widgets/option-field.h"
#include "window/widgets/widgets.h"
#include "window/workspace/live-counters.h"
#include "window/workspace/search-menus.h"
#include "window/workspace/view-menu.h"

struct _TfLaneHeader {
    TfPanel parent_instance;
    GtkWidget *menus, *view;
    TfLiveCounters *counters;
    GtkBox *fields;
    GtkLabel *name;
    TfOptionField *algorithm, *heuristic;
    guint lane;
};

G_DEFINE_FINAL_TYPE(TfLaneHeader, tf_lane_header, TF_TYPE_PANEL)

/* What the selectors do not say: a weight, or what tells this search from another with the same two. */
static void show_details(TfLaneHeader *self, const TfSession *session)
{
    const guint n_lanes = tf_session_count_lanes(session);
    const TfOptions *own = &tf_session_get_lane(session, self->lane)->options;
    const TfOptions *alike[TF_MAX_SEARCHES];
    guint n_alike = 0;
    for (guint i = 0; i < n_lanes; i++) {
        const TfOptions *other = &tf_session_get_lane(session, i)->options;
        if (other->algorithm == own->algorithm && g_str_equal(other->heuristic, own->heuristic))
            alike[n_alike++] = other;
    }
    g_autofree char *details = n_alike > 1 ? tf_word_details(own, alike, n_alike, false) : NULL;
    if (!details && own->weight != TF_PLAIN_WEIGHT)
        details = g_strdup_printf(_("weight %s"), TF_HUNDREDTHS(own->weight));
    tf_label_show(self->name, tf_session_hides(session, TF_HIDE_NAME) ? NULL : details);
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
        tf_widget_show(self->fields, !tf_session_hides(session, TF_HIDE_NAME));
        tf_widget_show(self->menus, n_lanes == 1);
        tf_widget_show(self->view, n_lanes == 1);
        tf_widget_set_class(self, "in-focus",
                            tf_session_count_shown(session) > 1 &&
                                self->lane == tf_session_get_focus(session));
        show_details(self, session);
    }
}

TfLaneHeader *tf_lane_header_new(guint lane)
{
    TfLaneHeader *self = g_object_new(TF_TYPE_LANE_HEADER, NULL);
    self->lane = lane;
    tf_live_counters_set_lane(self->counters, lane);
    return self;
}

static void tf_lane_header_class_init(TfLaneHeaderClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_LIVE_COUNTERS);
    g_type_ensure(TF_TYPE_SEARCH_MENUS);
    g_type_ensure(TF_TYPE_VIEW_MENU);
    TF_TEMPLATE("lane-header");
    TF_CHILD(TfLaneHeader, menus);
    TF_CHILD(TfLaneHeader, fields);
    TF_CHILD(TfLaneHeader, name);
    TF_CHILD(TfLaneHeader, counters);
    TF_CHILD(TfLaneHeader, view);
}

static void tf_lane_header_init(TfLaneHeader *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->algorithm = tf_option_field_new(TF_OPTION_ALGORITHM, false);
    self->heuristic = tf_option_field_new(TF_OPTION_HEURISTIC, false);
    gtk_box_append(self->fields, GTK_WIDGET(self->algorithm));
    gtk_box_append(self->fields, GTK_WIDGET(self->heuristic));
}
