#include "window/widgets/widgets.h"

#include "base/text.h"

void tf_widget_show(gpointer widget, bool is_shown)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root && !is_shown ? gtk_root_get_focus(root) : NULL;
    if (focus && (focus == widget || gtk_widget_is_ancestor(focus, widget)))
        gtk_root_set_focus(root, NULL);
    gtk_widget_set_visible(widget, is_shown);
}

static void forget_sizes(GtkWidget *top)
{
    gtk_widget_queue_resize(top);
    for (GtkWidget *child = gtk_widget_get_first_child(top); child;
         child = gtk_widget_get_next_sibling(child))
        forget_sizes(child);
}

/* GTK 4.8 may measure the window before it has restyled it, and then mixes old sizes with new. */
void tf_widget_set_class(gpointer widget, const char *name, bool is_set)
{
    if (is_set == gtk_widget_has_css_class(widget, name))
        return;
    (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
    forget_sizes(widget);
}

void tf_widget_set_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    if (GTK_IS_MENU_BUTTON(widget) ||
        GTK_IS_DROP_DOWN(widget)) { /* it is their inner button that takes the focus */
        GtkWidget *button = gtk_widget_get_first_child(widget);
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        tf_widget_set_name(button, name);
    }
}

/* Or NULL. */
static const char *find_name(GtkWidget *widget)
{
    if (GTK_IS_MENU_BUTTON(widget) && gtk_menu_button_get_label(GTK_MENU_BUTTON(widget)))
        return gtk_menu_button_get_label(GTK_MENU_BUTTON(widget));
    /* A field has its name from its template, and its tooltip is advice. */
    return GTK_IS_ENTRY(widget) ? NULL : gtk_widget_get_tooltip_text(widget);
}

void tf_widgets_name_controls(GtkWidget *top)
{
    GtkWidget *content = gtk_widget_get_first_child(top);
    if ((GTK_IS_BUTTON(top) || GTK_IS_LIST_BOX_ROW(top)) && GTK_IS_LABEL(content))
        gtk_accessible_update_relation(GTK_ACCESSIBLE(top), GTK_ACCESSIBLE_RELATION_LABELLED_BY, content,
                                       NULL, -1);
    else if (find_name(top))
        tf_widget_set_name(top, find_name(top));
    for (GtkWidget *child = gtk_widget_get_first_child(top); child;
         child = gtk_widget_get_next_sibling(child))
        tf_widgets_name_controls(child);
}

void tf_label_take(GtkLabel *label, char *text)
{
    gtk_label_set_label(label, text);
    g_free(text);
}

void tf_label_take_headed(GtkLabel *label, const char *heading, char *text)
{
    g_autoptr(GString) markup = g_string_new("");
    g_autofree char *bold = heading ? g_markup_printf_escaped("<b>%s</b>", heading) : NULL;
    g_autofree char *plain = g_markup_escape_text(text, -1);
    if (bold)
        g_string_append(markup, bold);
    tf_text_add_sentence(markup, "%s", plain);
    gtk_label_set_markup(label, markup->str);
    g_free(text);
}

void tf_label_show(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    tf_widget_show(label, text && *text);
}

void tf_label_report(GtkLabel *label, const char *text, const GError *error)
{
    g_autofree char *joined = text ? tf_text_join_digits(text) : NULL;
    tf_label_show(label, error ? error->message : joined);
    tf_widget_set_class(label, "error", error != NULL);
    /* A mistake in a formula is marked on the line below it. */
    tf_widget_set_class(label, "monospace", error && strchr(error->message, '\n'));
    tf_label_announce(label);
}

void tf_widget_announce(gpointer widget, const char *text)
{
    tf_widget_set_name(widget, text);
#if GTK_CHECK_VERSION(4, 14, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_accessible_announce(widget, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

void tf_label_announce(GtkLabel *label)
{
    tf_widget_announce(label, gtk_label_get_text(label));
}

char *tf_text_view_get_text(GtkTextView *view)
{
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    return text;
}

void tf_drop_down_add(GtkDropDown *drop_down, const char *label)
{
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(drop_down)), label);
}

void tf_drop_down_clear(GtkDropDown *drop_down)
{
    GListModel *model = gtk_drop_down_get_model(drop_down);
    gtk_string_list_splice(GTK_STRING_LIST(model), 0, g_list_model_get_n_items(model), NULL);
}

void tf_menu_add(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

void tf_menu_button_set_label(GtkMenuButton *button, const char *label)
{
    if (g_strcmp0(gtk_menu_button_get_label(button), label) == 0)
        return;
    gtk_menu_button_set_label(button, label);
    tf_widget_set_name(button, label);
}

static void redraw(double value, gpointer area)
{
    gtk_widget_queue_draw(area);
}

AdwAnimation *tf_glide_new(GtkWidget *area)
{
    AdwAnimation *glide =
        adw_timed_animation_new(area, 0, 1, 1, adw_callback_animation_target_new(redraw, area, NULL));
    adw_animation_skip(glide);
    return glide;
}

void tf_glide_start(AdwAnimation *glide, double seconds)
{
    if (seconds == 0) {
        adw_animation_skip(glide);
        return;
    }
    adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(glide), (guint)(1000 * seconds));
    adw_animation_reset(glide);
    adw_animation_play(glide);
}

void tf_widget_take_drops(gpointer widget, GCallback on_drop, gpointer data)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(target, "drop", on_drop, data);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
