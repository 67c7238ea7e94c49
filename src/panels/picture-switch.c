#include "panels/picture-switch.h"

struct _TfPictureSwitch {
    TfPanel parent_instance;
    GtkToggleButton *tree, *map;
};

G_DEFINE_FINAL_TYPE(TfPictureSwitch, tf_picture_switch, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfPictureSwitch *self = TF_PICTURE_SWITCH(panel);
    gtk_toggle_button_set_active(
        tf_session_get_picture(tf_panel_get_session(self)) == TF_PICTURE_TREE ? self->tree : self->map, TRUE);
}

static void on_clicked(TfPictureSwitch *self, GtkToggleButton *button)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.picture", "s", button == self->tree ? "tree" : "map");
}

static void tf_picture_switch_class_init(TfPictureSwitchClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("picture-switch");
    TF_CHILD(TfPictureSwitch, tree);
    TF_CHILD(TfPictureSwitch, map);
    TF_CALLBACK(on_clicked);
}

static void tf_picture_switch_init(TfPictureSwitch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
