#include "window/workspace/view-menu.h"

#include "window/editors/editor.h"
#include "window/widgets/widgets.h"

struct _TfViewMenu {
    TfPanel parent_instance;
    GtkMenuButton *button;
    GMenu *pictures, *side;
    const TfKind *kind; /* this and the next are what the menu was filled for */
    guint offered;
};

G_DEFINE_FINAL_TYPE(TfViewMenu, tf_view_menu, TF_TYPE_PANEL)

static char *name_picture(TfPictureKind picture, const TfKind *kind)
{
    switch (picture) {
    case TF_PICTURE_TREE: return g_strdup(_("Tree"));
    case TF_PICTURE_MAP: return g_strdup(_("Map"));
    case TF_PICTURE_PLANE: return g_strdup(_("g–h plane"));
    case TF_PICTURE_PARITY: return g_strdup(_("Parity"));
    case TF_PICTURE_SPACE: return g_strdup(_(kind->label));
    case TF_PICTURE_BOTH: return g_strdup_printf(_("%s and tree"), _(kind->label));
    default: return g_strdup(_("Automatic"));
    }
}

/* A bit for each picture that makes sense for the problem. */
static guint find_offered(const TfProblem *problem)
{
    guint offered = 1U << TF_PICTURE_AUTO;
    for (TfPictureKind picture = 0; tf_picture_names[picture]; picture++)
        offered |= tf_picture_is_offered(picture, problem, NULL) ? 1U << picture : 0;
    return offered;
}

static void list_items(TfViewMenu *self)
{
    const TfProblem *problem = tf_panel_get_problem(self);
    if (self->kind == problem->kind && self->offered == find_offered(problem))
        return;
    self->kind = problem->kind;
    self->offered = find_offered(problem);
    g_menu_remove_all(self->pictures);
    g_menu_remove_all(self->side);
    for (TfPictureKind picture = 0; tf_picture_names[picture]; picture++) {
        g_autofree char *name = name_picture(picture, problem->kind);
        if (self->offered >> picture & 1)
            tf_menu_add(self->pictures, name, "win.picture", g_variant_new_string(tf_picture_names[picture]));
    }
    if (tf_editor_get(problem->kind)->get_side_type) {
        tf_menu_add(self->side, _("Board"), "win.show-board", NULL);
        tf_menu_add(self->side, _("Where h Comes From"), "win.show-shares", NULL);
    }
}

/* An automatic picture changes as the search grows, so the button does not name it. Nor does it in a
 * comparison, where it stands in the header, which has no room for that. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfViewMenu *self = TF_VIEW_MENU(panel);
    const TfPictureKind picture = tf_panel_get_look(self)->picture;
    if (!(change & TF_CHANGE_LOOK))
        return;
    list_items(self);
    const bool is_named = picture != TF_PICTURE_AUTO && self->offered >> picture & 1 &&
                          tf_session_count_lanes(tf_panel_get_session(self)) == 1;
    g_autofree char *name = is_named ? name_picture(picture, self->kind) : g_strdup(_("View"));
    tf_menu_button_set_label(self->button, name);
}

static void tf_view_menu_class_init(TfViewMenuClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("view-menu");
    TF_CHILD(TfViewMenu, button);
    TF_CHILD(TfViewMenu, pictures);
    TF_CHILD(TfViewMenu, side);
}

static void tf_view_menu_init(TfViewMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
