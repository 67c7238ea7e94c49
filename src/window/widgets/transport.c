#include "window/widgets/transport.h"

#include "base/text.h"
#include "window/widgets/timeline-view.h"
#include "window/widgets/widgets.h"

/* The speeds on offer, in steps a second. */
static const double SPEEDS[] = {0.2, 0.5, 1, 2, 5, 10, 30, 100, 1000, 10000, 100000, INFINITY};

struct _TfTransport {
    TfPanel parent_instance;
    GtkLabel *play;
    GtkMenuButton *speed;
    GMenu *speeds;
};

G_DEFINE_FINAL_TYPE(TfTransport, tf_transport, TF_TYPE_PANEL)

static char *word_speed(double speed)
{
    if (isinf(speed))
        return g_strdup(_("As fast as possible"));
    const TfShortText number =
        speed >= 100 ? tf_format_count((guint64)speed)
                     : tf_format_hundredths((guint64)llround(speed < 1 ? 100 / speed : 100 * speed));
    return g_strdup_printf(speed < 1 ? _("One every %s seconds") : _("%s a second"), number.text);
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
    g_autofree char *speed = word_speed(tf_player_get_speed(player));
    gtk_label_set_label(self->play, tf_player_get_state(player) == TF_PLAYER_PAUSED ? _("Play") : _("Pause"));
    tf_menu_button_set_label(self->speed, speed);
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
    TF_CHILD(TfTransport, speeds);
    TF_CHILD(TfTransport, speed);
}

static void tf_transport_init(TfTransport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(SPEEDS); i++) {
        g_autofree char *label = word_speed(SPEEDS[i]);
        tf_menu_add(self->speeds, label, "win.speed", g_variant_new_double(SPEEDS[i]));
    }
}
