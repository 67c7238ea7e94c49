#include "window/workspace/option-list.h"

#include "session/setup.h"
#include "window/widgets/option-field.h"
#include "window/widgets/widgets.h"

struct _TfOptionList {
    TfPanel parent_instance;
    GtkBox *common, *conventions, *limits;
    GtkDropDown *scope;

    TfOptionField *fields[TF_MAX_OPTIONS];
    guint n_lanes;
};

G_DEFINE_FINAL_TYPE(TfOptionList, tf_option_list, TF_TYPE_PANEL)

static void show_fields(TfOptionList *self)
{
    const guint scope = gtk_drop_down_get_selected(self->scope);
    const guint lane = scope > 0 && scope <= self->n_lanes ? scope - 1 : TF_ALL_LANES;
    for (TfOption option = TF_OPTION_WEIGHT; option < tf_count_options(); option++) {
        const bool is_idle =
            option == TF_OPTION_SEARCH_ANYWAY && !tf_problem_is_unsolvable(tf_panel_get_problem(self));
        tf_widget_show(self->fields[option], !is_idle && tf_option_field_show(self->fields[option], lane));
    }
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfOptionList *self = TF_OPTION_LIST(panel);
    const guint n_lanes = tf_session_count_lanes(tf_panel_get_session(self));
    if (!(change & TF_CHANGE_SETUP))
        return;
    if (n_lanes != self->n_lanes) {
        self->n_lanes = n_lanes;
        tf_drop_down_clear(self->scope);
        tf_drop_down_add(self->scope, _("For all searches"));
        for (guint i = 1; i <= n_lanes; i++) {
            g_autofree char *label = g_strdup_printf(_("For search %u"), i);
            tf_drop_down_add(self->scope, label);
        }
    }
    tf_widget_show(self->scope, n_lanes > 1);
    show_fields(self);
}

static void tf_option_list_class_init(TfOptionListClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("option-list");
    TF_CHILD(TfOptionList, scope);
    TF_CHILD(TfOptionList, common);

    TF_CHILD(TfOptionList, conventions);
    TF_CHILD(TfOptionList, limits);
    TF_CALLBACK(show_fields);
}

static GtkBox *find_section(const TfOptionList *self, TfOption option)
{
    if (option < TF_OPTION_CONVENTIONS || option >= TF_FIRST_RULE)
        return self->common;
    return option < TF_OPTION_SEARCH_ANYWAY ? self->conventions : self->limits;
}

static void tf_option_list_init(TfOptionList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    for (TfOption option = TF_OPTION_WEIGHT; option < tf_count_options(); option++) {
        self->fields[option] = tf_option_field_new(option, true);
        gtk_box_append(find_section(self, option), GTK_WIDGET(self->fields[option]));
    }
}
