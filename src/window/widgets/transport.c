#include "window/widgets/transport.h"

#include "base/text.h"
#include "window/widgets/timeline-view.h"
#include "window/widgets/widgets.h"

/* The marks of the slider, in steps a second. */
static const double SPEEDS[] = {0.2, 0.5, 1, 2, 5, 10, 30, 100, 1000, 10000, 100000, INFINITY};

struct _TfTransport {
    TfPanel parent_instance;
    GtkButton *play;
    GtkDropDown *unit;
    GtkAdjustment *speed;
    GtkLabel *speed_label;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(TfTransport, tf_transport, TF_TYPE_PANEL)

static char *word_speed(double speed)
{
    if (isinf(speed))
        return g_strdup(_("As fast as possible"));
    const TfShortText number =
        speed >= 100 ? tf_format_count((guint64)speed)
                     : tf_format_hundredths((guint64)llround(speed < 1 ? 100 / speed : 100 * speed));
    return g_strdup_printf(speed < 1 ? _("A step every %s seconds")
                                     : ngettext("%s step a second", "%s steps a second", (gulong)ceil(speed)),
                           number.text);
}

static int find_mark(const TfPlayer *player)
{
    int mark = 0;
    while (SPEEDS[mark] < tf_player_get_speed(player))
        mark++;
    return mark;
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfTransport *self = TF_TRANSPORT(panel);
    const TfPlayer *player = tf_panel_get_model(self)->player;
    const bool is_playing = tf_player_get_state(player) != TF_PLAYER_PAUSED;
    const char *icon = is_playing ? "tf-pause-symbolic" : "tf-play-symbolic";
    if (!g_str_equal(icon, gtk_button_get_icon_name(self->play))) {
        gtk_button_set_icon_name(self->play, icon);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), is_playing ? _("Pause") : _("Play"));
        tf_widgets_name_controls(GTK_WIDGET(self->play));
    }

    self->is_updating = true;
    gtk_adjustment_set_value(self->speed, find_mark(player));
    gtk_drop_down_set_selected(self->unit, tf_player_get_unit(player));
    self->is_updating = false;
    tf_label_take(self->speed_label, word_speed(tf_player_get_speed(player)));
}

static void on_speed(TfTransport *self)
{
    if (!self->is_updating)
        tf_player_set_speed(tf_panel_get_model(self)->player,
                            SPEEDS[lround(gtk_adjustment_get_value(self->speed))]);
}

static void on_unit(TfTransport *self)
{
    if (self->is_updating || !tf_panel_get_session(self))
        return;
    tf_player_set_unit(tf_panel_get_model(self)->player, gtk_drop_down_get_selected(self->unit));
}

void tf_transport_change_speed(TfPlayer *player, int marks)
{
    tf_player_set_speed(player, SPEEDS[CLAMP(find_mark(player) + marks, 0, (int)G_N_ELEMENTS(SPEEDS) - 1)]);
}

static void tf_transport_class_init(TfTransportClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_TIMELINE_VIEW);
    TF_TEMPLATE("transport");
    TF_CHILD(TfTransport, play);
    TF_CHILD(TfTransport, unit);
    TF_CHILD(TfTransport, speed_label);
    TF_CHILD(TfTransport, speed);
    TF_CALLBACK(on_unit);
    TF_CALLBACK(on_speed);
}

static void tf_transport_init(TfTransport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_upper(self->speed, G_N_ELEMENTS(SPEEDS) - 1);
}
