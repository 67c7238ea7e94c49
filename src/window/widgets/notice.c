#include "window/widgets/notice.h"

#include "base/text.h"
#include "window/widgets/widgets.h"

enum { SECONDS_TO_NOTICE = 3, CHARACTERS_A_SECOND = 15, LINE_LENGTH = 70 };

struct _TfNotice {
    TfPanel parent_instance;
    GtkLabel *text;
    guint timer;
};

G_DEFINE_FINAL_TYPE(TfNotice, tf_notice, TF_TYPE_PANEL)

static void dismiss(TfNotice *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    tf_widget_show(self, false);
}

static gboolean on_timeout(gpointer self)
{
    dismiss(self);
    return G_SOURCE_REMOVE;
}

void tf_notice_show(TfNotice *self, const char *message)
{
    if (!message) {
        dismiss(self);
        return;
    }
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_seconds((guint)(SECONDS_TO_NOTICE + strlen(message) / CHARACTERS_A_SECOND),
                                        on_timeout, self);
    gtk_label_set_text(self->text, message);
    gtk_label_set_width_chars(self->text, (int)MIN(tf_text_width(message), LINE_LENGTH));
    tf_widget_show(self, true);
    tf_label_announce(self->text);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&TF_NOTICE(object)->timer, g_source_remove);
    G_OBJECT_CLASS(tf_notice_parent_class)->dispose(object);
}

static void tf_notice_class_init(TfNoticeClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    TF_TEMPLATE("notice");
    TF_CHILD(TfNotice, text);
    TF_CALLBACK(dismiss);
}

static void tf_notice_init(TfNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
