#include "support/screen.h"

/* GTK has no getter, but its check returns the value that it did not expect. NULL if there is none. */
static char *get_accessible(GtkWidget *widget, GtkAccessibleProperty property)
{
    return gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), property)
               ? gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), property, "")
               : NULL;
}

static bool is_button(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) ||
           g_str_equal(gtk_widget_get_css_name(widget), "modelbutton");
}

static char *read_words(GtkWidget *widget)
{
    return g_strstrip(g_strdelimit(test_read_labels(widget), "\n", ' '));
}

/* NULL for what is no control. */
static char *get_name(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (GTK_IS_LABEL(widget) || GTK_IS_MENU_BUTTON(widget) || GTK_IS_WINDOW(widget) ||
        GTK_IS_DROP_DOWN(parent) || (GTK_IS_BOX(widget) && gtk_widget_get_tooltip_text(widget) != NULL))
        return NULL;
    g_autofree char *words = is_button(widget) ? read_words(widget) : NULL;
    return words && *words ? g_steal_pointer(&words) : get_accessible(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static char *get_value(GtkWidget *widget)
{
    char *text = NULL;
    if (GTK_IS_DROP_DOWN(widget))
        return read_words(gtk_widget_get_first_child(widget));
    if (GTK_IS_EDITABLE(widget))
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(widget)));
    if (GTK_IS_RANGE(widget))
        return g_strdup_printf("%g", gtk_range_get_value(GTK_RANGE(widget)));
    if (GTK_IS_TEXT_VIEW(widget))
        g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), "text", &text, NULL);
    else if (gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_SLIDER)
        text = gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                                  -1.0);
    else if (!is_button(widget))
        text = get_accessible(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    return text;
}

static void read_control(GtkWidget *widget, const char *name, GString *text)
{
    g_autofree char *value = get_value(widget);
    g_string_append_printf(text, "[%s]", name);
    if (value && *value)
        g_string_append_printf(text, " %s", g_strdelimit(value, "\n", '/'));
    if ((GTK_IS_TOGGLE_BUTTON(widget) && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(widget))) ||
        (GTK_IS_CHECK_BUTTON(widget) && gtk_check_button_get_active(GTK_CHECK_BUTTON(widget))))
        g_string_append(text, " {on}");
    g_string_append(text, gtk_widget_is_sensitive(widget) ? "\n" : " {disabled}\n");
}

static void read_label(GtkWidget *label, GString *text)
{
    static const char *const tones[] = {"good", "bad", "question", "lit", "error"};
    g_autofree char *words = read_words(label);
    if (!*words)
        return;
    g_string_append(text, words);
    for (GtkWidget *around = label; around; around = gtk_widget_get_parent(around))
        for (gsize i = 0; i < G_N_ELEMENTS(tones); i++)
            if (gtk_widget_has_css_class(around, tones[i]))
                g_string_append_printf(text, " {%s}", tones[i]);
    g_string_append_c(text, '\n');
}

static bool is_table(GtkWidget *widget)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    while (GTK_IS_LABEL(child))
        child = gtk_widget_get_next_sibling(child);
    return GTK_IS_GRID(widget) && !child && gtk_grid_get_child_at(GTK_GRID(widget), 0, 0);
}

static void read_table(GtkGrid *grid, GString *text)
{
    for (int row = 0; gtk_grid_get_child_at(grid, 0, row); row++) {
        for (int column = 0; gtk_grid_get_child_at(grid, column, row); column++)
            g_string_append_printf(text, "%s%s", column > 0 ? " | " : "",
                                   gtk_label_get_text(GTK_LABEL(gtk_grid_get_child_at(grid, column, row))));
        g_string_append_c(text, '\n');
    }
}

char *test_screen_read(gpointer top)
{
    g_autoptr(GPtrArray) widgets = test_find_widgets(top, GTK_TYPE_WIDGET);
    GString *text = g_string_new("");
    GtkWidget *whole = NULL; /* whose parts have been read with it */
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (whole && gtk_widget_is_ancestor(widget, whole))
            continue;
        g_autofree char *name = get_name(widget);
        if (name)
            read_control(widget, name, text);
        else if (is_table(widget))
            read_table(GTK_GRID(widget), text);
        else if (GTK_IS_LABEL(widget))
            read_label(widget, text);
        if (is_button(widget) || is_table(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_SPIN_BUTTON(widget))
            whole = widget;
    }
    return g_string_free(text, FALSE);
}

GtkWidget *test_screen_find(gpointer top, const char *name)
{
    const gsize length = strlen(name);
    const bool is_numbered = length > 2 && name[length - 2] == '#';
    g_autofree char *wanted = g_strndup(name, is_numbered ? length - 2 : length);
    int number = is_numbered ? g_ascii_digit_value(name[length - 1]) : 1;
    g_autoptr(GPtrArray) widgets = test_find_widgets(top, GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++) {
        g_autofree char *found = get_name(widgets->pdata[i]);
        if (found && g_pattern_match_simple(wanted, found) && --number == 0)
            return widgets->pdata[i];
    }
    return NULL;
}

void test_screen_redraw(gpointer top)
{
    g_autoptr(GPtrArray) widgets = test_find_widgets(top, GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++)
        gtk_widget_queue_draw(widgets->pdata[i]);
}

gpointer test_screen_get_controller(GtkWidget *widget, GType type)
{
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
        for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
            g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
            if (G_OBJECT_TYPE(controller) == type && !GTK_IS_SCROLLED_WINDOW(widget))
                return controller;
        }
    }
    g_error("Nothing there has a %s", g_type_name(type));
}
