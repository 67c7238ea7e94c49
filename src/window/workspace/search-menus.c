#include "window/workspace/search-menus.h"

#include "explain/wording.h"
#include "window/widgets/widgets.h"
#include "window/workspace/option-list.h"

enum { N_FIXED_TOOLS = 2 };

struct _TfSearchMenus {
    TfPanel parent_instance;
    GtkWidget *start, *compare;
    GMenu *tools, *removals;
};

G_DEFINE_FINAL_TYPE(TfSearchMenus, tf_search_menus, TF_TYPE_PANEL)

static void list_removals(TfSearchMenus *self, const TfSession *session)
{
    const guint n_lanes = tf_session_count_lanes(session);
    const TfOptions *all[TF_MAX_SEARCHES];
    for (guint i = 0; i < n_lanes; i++)
        all[i] = &tf_session_get_lane(session, i)->options;
    g_menu_remove_all(self->removals);
    for (guint i = 0; n_lanes > 1 && i < n_lanes; i++) {
        g_autofree char *name = tf_word_search_among(all[i], all, n_lanes);
        g_autofree char *label = g_strdup_printf(_("Remove %s"), name);
        tf_menu_add(self->removals, label, "win.remove-search", g_variant_new_int32((int)i + 1));
    }
}

static void offer_overlay(TfSearchMenus *self, bool is_offered)
{
    const bool is_listed = g_menu_model_get_n_items(G_MENU_MODEL(self->tools)) > N_FIXED_TOOLS;
    if (is_offered && !is_listed)
        tf_menu_add(self->tools, _("Overlay the Maps"), "win.overlay", NULL);
    else if (is_listed && !is_offered)
        g_menu_remove(self->tools, N_FIXED_TOOLS);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfSearchMenus *self = TF_SEARCH_MENUS(panel);
    const TfSession *session = tf_panel_get_session(self);
    if (!(change & TF_CHANGE_SETUP) || change & TF_CHANGE_EDIT)
        return;
    tf_widget_show(self->start, tf_session_count_lanes(session) == 1);
    tf_widget_show(self->compare, tf_session_count_lanes(session) > 1);
    offer_overlay(self, tf_picture_is_offered(TF_PICTURE_MAP, tf_panel_get_problem(self), NULL));
    list_removals(self, session);
}

static void tf_search_menus_class_init(TfSearchMenusClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_OPTION_LIST);
    TF_TEMPLATE("search-menus");
    TF_CHILD(TfSearchMenus, start);
    TF_CHILD(TfSearchMenus, compare);
    TF_CHILD(TfSearchMenus, tools);
    TF_CHILD(TfSearchMenus, removals);
}

static void tf_search_menus_init(TfSearchMenus *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
