#include "panels/picture-switch.h"

struct _TfPictureSwitch {
    TfPanel parent_instance;
    GtkDropDown *kinds;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(TfPictureSwitch, tf_picture_switch, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfPictureSwitch *self = TF_PICTURE_SWITCH(panel);
    self->is_updating = true;
    gtk_drop_down_set_selected(self->kinds, tf_panel_get_look(self)->picture);
    self->is_updating = false;
}

static void on_selected(TfPictureSwitch *self)
{
    if (!self->is_updating && tf_panel_get_session(self))
        tf_look_set_picture(tf_panel_get_session(self), gtk_drop_down_get_selected(self->kinds));
}

static void tf_picture_switch_class_init(TfPictureSwitchClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("picture-switch");
    TF_CHILD(TfPictureSwitch, kinds);
    TF_CALLBACK(on_selected);
}

static void tf_picture_switch_init(TfPictureSwitch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
