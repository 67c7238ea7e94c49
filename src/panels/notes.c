#include "panels/notes.h"

#include "base/text.h"
#include "panels/widgets.h"

struct _TfNotes {
    TfPanel parent_instance;
    GtkWidget *banner, *next;
    GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(TfNotes, tf_notes, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfNotes *self = TF_NOTES(panel);
    const TfSession *session = tf_panel_get_session(self);
    const guint n_stops = tf_session_count_stops(session);
    g_autoptr(GString) text = g_string_new(
        tf_session_is_altered(session) ? ""
                                       : tf_lesson_get_text(tf_session_get_lesson(session)->texts, "text"));
    guint64 latest = 0;
    guint passed = 0;
    for (;
         passed < n_stops && tf_session_get_stop_step(session, passed) <= tf_session_get_moment(session).step;
         passed++) {
        if (tf_session_get_stop_step(session, passed) > latest)
            g_string_truncate(text, 0);
        latest = tf_session_get_stop_step(session, passed);
        tf_text_add_sentence(
            text, "%s",
            tf_lesson_get_text(g_array_index(tf_session_get_lesson(session)->stops, TfStop, passed).texts,
                               "remark"));
    }
    const bool is_past =
        latest != tf_session_get_moment(session).step || tf_session_get_moment(session).beat > 0;
    g_autofree char *heading = g_strdup_printf(_("At step %s:"), TF_COUNT(latest));
    g_string_replace(text, "\n", "\u2028", 0); /* keeps it one paragraph, whose lines the label limits */
    /* A remark may name the next pick. */
    tf_widget_show(self->banner,
                   (text->len > 0 || n_stops > 0) && !tf_session_get_look(session)->is_predicting);
    gtk_widget_set_sensitive(self->next, passed < n_stops);
    tf_widget_show(self->next, n_stops > 0);
    tf_widget_set_class(self->text, "dim-label", is_past);
    tf_label_take_headed(self->text, latest > 0 && is_past ? heading : NULL, g_strdup(text->str));
}

static void tf_notes_class_init(TfNotesClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("notes");
    TF_CHILD(TfNotes, banner);
    TF_CHILD(TfNotes, text);
    TF_CHILD(TfNotes, next);
}

static void tf_notes_init(TfNotes *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
