#include "window/present/notes.h"

#include "base/text.h"
#include "window/widgets/widgets.h"

struct _TfNotes {
    TfPanel parent_instance;
    GtkWidget *banner, *next;
    GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(TfNotes, tf_notes, TF_TYPE_PANEL)

/* Between stops the latest remark stays. The title needs no heading here, since the window has it. */
static TfCaption word_page(const TfLessonRunner *runner)
{
    const TfPage *page = tf_lesson_runner_get_latest(runner);
    if (!page || !*page->text || page->kind == TF_PAGE_OPENING)
        return (TfCaption){NULL, g_strdup(page ? page->text : "")};
    if (tf_lesson_runner_get_page(runner))
        return tf_lesson_runner_make_caption(runner);
    g_auto(TfCaption) past = tf_page_make_caption(page);
    return (TfCaption){page->step > 0 ? g_strdup_printf(_("At step %s:"), TF_COUNT(page->step)) : NULL,
                       tf_caption_join(&past)};
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfNotes *self = TF_NOTES(panel);
    const TfLessonRunner *runner = tf_panel_get_model(self)->runner;
    const TfPage *page = tf_lesson_runner_get_latest(runner);
    const TfPage *next = tf_lesson_runner_get_next(runner);
    const bool is_past = !tf_lesson_runner_get_page(runner);
    const bool asks = !is_past && page->kind == TF_PAGE_QUESTION;
    tf_widget_show(self->banner, (page || next) && !tf_panel_get_look(self)->is_predicting &&
                                     !tf_panel_get_look(self)->is_writing);
    gtk_widget_set_sensitive(self->next, next || (!is_past && page->kind == TF_PAGE_PREDICT));
    const char *label = asks ? _("Show the Answer") : _("Next");
    if (!g_str_equal(gtk_button_get_label(GTK_BUTTON(self->next)), label))
        gtk_button_set_label(GTK_BUTTON(self->next), label);
    tf_widget_set_class(self->text, "dim-label", is_past);
    tf_widget_set_class(self->banner, "question", asks);
    g_auto(TfCaption) caption = word_page(runner);
    tf_label_take_headed(self->text, caption.heading, g_steal_pointer(&caption.text));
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
