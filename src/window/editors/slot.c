#include "window/editors/slot.h"

#include "window/widgets/widgets.h"

struct _TfEditorSlot {
    TfPanel parent_instance;
    TfSlotRole role;
    const TfKind *kind; /* that the child is for */
};

G_DEFINE_FINAL_TYPE(TfEditorSlot, tf_editor_slot, TF_TYPE_PANEL)

void tf_editor_slot_set_role(TfEditorSlot *self, TfSlotRole role)
{
    self->role = role;
}

gpointer tf_editor_slot_get_child(TfEditorSlot *self)
{
    return gtk_widget_get_first_child(GTK_WIDGET(self));
}

static GType find_type(const TfEditor *editor, TfSlotRole role)
{
    switch (role) {
    case TF_SLOT_PAGE: return editor->get_page_type ? editor->get_page_type() : G_TYPE_NONE;
    case TF_SLOT_TOOLS: return editor->get_tools_type ? editor->get_tools_type() : G_TYPE_NONE;
    case TF_SLOT_SIDE: return editor->get_side_type ? editor->get_side_type() : G_TYPE_NONE;
    }
    return G_TYPE_NONE;
}

/* The slot was bound before its child, so the child is gone before it could be told of another kind. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfEditorSlot *self = TF_EDITOR_SLOT(panel);
    GtkWidget *old = tf_editor_slot_get_child(self);
    if (self->kind == tf_panel_get_problem(self)->kind)
        return;
    self->kind = tf_panel_get_problem(self)->kind;
    if (old) {
        tf_panels_unbind(old);
        tf_widget_show(old, false);
        gtk_box_remove(GTK_BOX(self), old);
    }
    const GType type = find_type(tf_editor_get(self->kind), self->role);
    if (type == G_TYPE_NONE)
        return;
    GtkWidget *child = g_object_new(type, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(self), child);
    tf_panels_bind(child, tf_panel_get_model(self));
    tf_widgets_name_controls(child);
}

static void tf_editor_slot_class_init(TfEditorSlotClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
}

static void tf_editor_slot_init(TfEditorSlot *self)
{
}
