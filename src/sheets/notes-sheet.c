#include "sheets/notes-sheet.h"

#include "base/text.h"
#include "panels/widgets.h"
#include "session/setup.h"
#include "sheets/sheet.h"

struct _TfNotesSheet {
    TfPanel parent_instance;
    GtkEditable *title;
    GtkTextView *text, *remark;
    GtkLabel *remark_title;
    guint64 step;
};

G_DEFINE_FINAL_TYPE(TfNotesSheet, tf_notes_sheet, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfNotesSheet *self = TF_NOTES_SHEET(panel);
    const TfSession *session = tf_panel_get_session(self);
    if (!(change & TF_CHANGE_SETUP))
        return;
    const bool is_end =
        tf_session_is_at_end(session) &&
        !tf_lesson_find_stop(tf_session_get_lesson(session), tf_session_get_moment(session).step);
    self->step = is_end ? TF_STEP_END : tf_session_get_moment(session).step;
    const TfStop *stop = tf_lesson_find_stop(tf_session_get_lesson(session), self->step);
    gtk_editable_set_text(self->title, tf_lesson_get_text(tf_session_get_lesson(session)->texts, "title"));
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text),
                             tf_lesson_get_text(tf_session_get_lesson(session)->texts, "text"), -1);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->remark),
                             stop ? tf_lesson_get_text(stop->texts, "remark") : "", -1);
    tf_label_take(self->remark_title, is_end ? g_strdup(_("Remark at the end"))
                                             : g_strdup_printf(_("Remark at step %s"), TF_COUNT(self->step)));
}

static void on_apply(TfNotesSheet *self)
{
    g_autofree char *text = tf_text_view_get_text(self->text);
    g_autofree char *remark = tf_text_view_get_text(self->remark);
    tf_setup_annotate(tf_panel_get_session(self), gtk_editable_get_text(self->title), g_strstrip(text),
                      self->step, g_strstrip(remark));
    tf_sheet_close(self);
}

static void tf_notes_sheet_class_init(TfNotesSheetClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("notes-sheet");
    TF_CHILD(TfNotesSheet, title);
    TF_CHILD(TfNotesSheet, text);
    TF_CHILD(TfNotesSheet, remark_title);
    TF_CHILD(TfNotesSheet, remark);
    TF_CALLBACK(on_apply);
}

static void tf_notes_sheet_init(TfNotesSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
