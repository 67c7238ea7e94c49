#include "window/workspace/problem-menu.h"

#include "kinds/built-in.h"
#include "kinds/kinds.h"
#include "window/editors/editor.h"
#include "window/widgets/menu-column.h"
#include "window/widgets/widgets.h"

struct _TfProblemMenu {
    TfPanel parent_instance;
    GtkMenuButton *button;
    GtkBox *columns;
    const TfKind *listed_for;
};

G_DEFINE_FINAL_TYPE(TfProblemMenu, tf_problem_menu, TF_TYPE_PANEL)

static GMenu *list_entries(const TfKind *kind, bool is_shown)
{
    const TfEditor *editor = tf_editor_get(kind);
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) built_ins = g_menu_new();
    g_autoptr(GMenu) added = g_menu_new();
    if (editor->make_new && !(is_shown && editor->get_sheet_type))
        tf_menu_add(menu, _(editor->new_label), "win.new-problem", g_variant_new_string(kind->name));
    if (is_shown && (editor->get_sheet_type || editor->get_page_type))
        tf_menu_add(menu, _(editor->edit_label), "win.edit", NULL);
    for (const TfBuiltIn *built_in = tf_built_ins; built_in->name; built_in++)
        if (g_str_equal(built_in->kind, kind->name))
            tf_menu_add(built_ins, _(built_in->label), "win.problem", g_variant_new_string(built_in->name));
    if (editor->add_menu_items)
        editor->add_menu_items(added, is_shown);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(built_ins));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(added));
    return menu;
}

/* It is filled as it opens, so that no button goes away while it is being clicked. */
static void fill(GtkMenuButton *button, gpointer data)
{
    TfProblemMenu *self = data;
    if (self->listed_for == tf_panel_get_problem(self)->kind)
        return;
    self->listed_for = tf_panel_get_problem(self)->kind;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->columns)))
        gtk_box_remove(self->columns, gtk_widget_get_first_child(GTK_WIDGET(self->columns)));
    for (const TfKind *const *kind = tf_kinds; *kind; kind++) {
        GtkBox *column = tf_menu_column_add(self->columns);
        g_autoptr(GMenu) entries = list_entries(*kind, *kind == self->listed_for);
        tf_menu_column_add_heading(column, _((*kind)->label));
        tf_menu_column_add_entries(column, G_MENU_MODEL(entries));
    }
    tf_widgets_name_controls(GTK_WIDGET(self->columns));
}

/* A problem whose states have no short names is told by its size, as in "8-puzzle". */
static void refresh(TfPanel *panel, TfChange change)
{
    const TfProblem *problem = tf_panel_get_problem(panel);
    if (!(change & TF_CHANGE_SETUP))
        return;
    g_autofree char *name =
        problem->kind->has_short_names ? g_strdup(_(problem->kind->label)) : problem->kind->describe(problem);
    tf_menu_button_set_label(TF_PROBLEM_MENU(panel)->button, name);
}

static void tf_problem_menu_class_init(TfProblemMenuClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("problem-menu");
    TF_CHILD(TfProblemMenu, button);
    TF_CHILD(TfProblemMenu, columns);
}

static void tf_problem_menu_init(TfProblemMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->button, fill, self, NULL);
}
