#include "window/present/notes.h"

#include "base/text.h"
#include "window/widgets/widgets.h"

struct _TfNotes {
    TfPanel parent_instance;
    GtkWidget *banner, *next;
    GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(TfNotes, tf_notes, TF_TYPE_PANEL)

/* Between stops the latest remark stays, dimmed. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfNotes *self = TF_NOTES(panel);
    const TfConductor *conductor = tf_panel_get_model(self)->conductor;
    const TfPage *page = tf_conductor_get_latest(conductor);
    const TfPage *next = tf_conductor_get_next(conductor);
    const bool is_past = !tf_conductor_get_page(conductor);
    const bool asks = !is_past && page->kind == TF_PAGE_QUESTION;
    tf_widget_show(self->banner, (page || next) && !tf_panel_get_look(self)->is_predicting);
    gtk_widget_set_sensitive(self->next, next || (!is_past && page->kind == TF_PAGE_PREDICT));
    const char *label = asks ? _("Show the Answer") : _("Next");
    if (!g_str_equal(gtk_button_get_label(GTK_BUTTON(self->next)), label))
        gtk_button_set_label(GTK_BUTTON(self->next), label);
    tf_widget_set_class(self->text, "dim-label", is_past);
    tf_widget_set_class(self->banner, "question", asks);
    g_autofree char *heading =
        page && page->step > 0 && is_past ? g_strdup_printf(_("At step %s:"), TF_COUNT(page->step)) : NULL;
    tf_label_take_headed(self->text, heading, g_strdup(page ? page->text : ""));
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
