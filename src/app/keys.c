#include "app/keys.h"

#include "app/clicker.h"
#include "window/editors/editor.h"

const TfBinding tf_bindings[] = {
    {"Right", "win.step", TF_KEY_WHEN_FREE, N_("One step on; in a presented lesson, as Page Down")},
    {"Left", "win.step-back", TF_KEY_WHEN_FREE, N_("One step back; in a presented lesson, as Page Up")},
    {"<Shift>Right", "win.step", TF_KEY_IN_PRESENT, N_("One step on, in Present")},
    {"<Shift>Left", "win.step-back", TF_KEY_IN_PRESENT, N_("One step back, in Present")},
    {"Page_Down", "win.go-on", TF_KEY_ALWAYS, N_("Go on: a step or, in Present, through the lesson")},
    {"Page_Up", "win.go-back", TF_KEY_ALWAYS, N_("Go back in the same way")},
    {"space", "win.play", TF_KEY_WHEN_FREE, N_("Play or pause")},
    {"Home", "win.start", TF_KEY_WHEN_FREE, N_("To the start")},
    {"End", "win.end", TF_KEY_WHEN_FREE, N_("To the end")},
    {"n", "win.next-stop", TF_KEY_OUTSIDE_TEXT, N_("To the lesson’s next stop")},
    {"p", "win.previous-stop", TF_KEY_OUTSIDE_TEXT, N_("To the lesson’s previous stop")},
    {"bracketright", "win.faster", TF_KEY_OUTSIDE_TEXT, N_("Faster")},
    {"bracketleft", "win.slower", TF_KEY_OUTSIDE_TEXT, N_("Slower")},
    {"Down", "win.next-row", TF_KEY_WHEN_FREE, N_("Select the next node of the list")},
    {"Up", "win.previous-row", TF_KEY_WHEN_FREE, N_("Select the previous node of the list")},
    {"<Shift>Down", "win.next-row", TF_KEY_IN_PRESENT, N_("Select the next node, in Present")},
    {"<Shift>Up", "win.previous-row", TF_KEY_IN_PRESENT},
    {"Return", "win.choose", TF_KEY_WHEN_FREE, N_("Answer with the selected node")},
    {"1", "win.answer(1)", TF_KEY_OUTSIDE_TEXT, N_("Give the first of two answers")},
    {"2", "win.answer(2)", TF_KEY_OUTSIDE_TEXT, N_("Give the second")},
    {"BackSpace", "win.undo-move", TF_KEY_OUTSIDE_TEXT, N_("Take back a move made by hand")},
    {"t", "win.picture::tree", TF_KEY_OUTSIDE_TEXT, N_("Show the tree")},
    {"m", "win.picture::map", TF_KEY_OUTSIDE_TEXT, N_("Show the map")},
    {"g", "win.picture::plane", TF_KEY_OUTSIDE_TEXT, N_("Show the g–h plane")},
    {"a", "win.picture::auto", TF_KEY_OUTSIDE_TEXT, N_("Choose the picture automatically")},
    {"s", "win.picture::space", TF_KEY_OUTSIDE_TEXT, N_("Show the graph or the grid")},
    {"l", "win.show-lists", TF_KEY_OUTSIDE_TEXT, N_("Show the lists and counts")},
    {"c", "win.show-code", TF_KEY_OUTSIDE_TEXT, N_("Show the pseudo-code")},
    {"h", "win.show-shares", TF_KEY_OUTSIDE_TEXT, N_("Show where h comes from")},
    {"plus", "win.zoom-in", TF_KEY_OUTSIDE_TEXT, N_("Zoom in")},
    {"equal", "win.zoom-in", TF_KEY_OUTSIDE_TEXT},
    {"minus", "win.zoom-out", TF_KEY_OUTSIDE_TEXT, N_("Zoom out")},
    {"0", "win.fit", TF_KEY_OUTSIDE_TEXT, N_("Show the whole picture")},
    {"f", "win.follow", TF_KEY_OUTSIDE_TEXT, N_("Follow the search")},
    {"F5", "win.present", TF_KEY_ALWAYS, N_("Present; Escape leaves it")},
    {"b", "win.blank", TF_KEY_OUTSIDE_TEXT, N_("Blank the screen in Present")},
    {"period", "win.blank", TF_KEY_OUTSIDE_TEXT},
    {"F6", "win.predict", TF_KEY_ALWAYS, N_("Practise")},
    {"<Control>e", "win.edit", TF_KEY_ALWAYS, N_("Edit the problem")},
    {"<Control>k", "win.check-work", TF_KEY_ALWAYS, N_("Check my work")},
    {"<Control>v", "win.paste", TF_KEY_OUTSIDE_TEXT, N_("Paste a problem")},
    {"<Control>c", "win.copy", TF_KEY_OUTSIDE_TEXT, N_("Copy the picture")},
    {"<Control>z", "win.undo", TF_KEY_OUTSIDE_TEXT, N_("Undo a change")},
    {"<Control><Shift>z", "win.redo", TF_KEY_OUTSIDE_TEXT, N_("Redo it")},
    {"<Control>o", "win.open", TF_KEY_ALWAYS, N_("Open a lesson or a problem")},
    {"<Control>s", "win.save", TF_KEY_ALWAYS, N_("Save as a lesson")},
    {"<Control><Shift>s", "win.save-as", TF_KEY_ALWAYS, N_("Save under another name")},
    {"<Control>p", "win.export", TF_KEY_ALWAYS, N_("Export")},
    {"F1", "win.manual", TF_KEY_ALWAYS, N_("Manual")},
    {"<Control>question", "win.shortcuts", TF_KEY_ALWAYS, N_("Keyboard Shortcuts")},
    {"<Control>q", "app.quit", TF_KEY_ALWAYS, N_("Quit")},
    {"<Control>w", "window.close", TF_KEY_ALWAYS},
    {0},
};

typedef struct {
    GtkWindow *window;
    TfSession *session;
    const TfModel *model;
    bool is_tabbing;
} Keyboard;

static bool is_in_text(Keyboard *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
}

static bool is_in_menu(Keyboard *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    return focus && gtk_widget_get_mapped(focus) && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
}

static gboolean on_shortcut(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    Keyboard *self = g_object_get_data(G_OBJECT(widget), "keyboard");
    const TfBinding *binding = data;
    if (is_in_text(self) || is_in_menu(self) || tf_session_get_look(self->session)->is_in_lab ||
        (binding->reach == TF_KEY_WHEN_FREE && self->is_tabbing) ||
        (binding->reach == TF_KEY_IN_PRESENT && !tf_session_get_look(self->session)->is_presenting))
        return FALSE;

    const TfEditor *editor = tf_editor_get(tf_session_get_problem(self->session)->kind);
    if (editor->take_key && editor->take_key(self->session, gdk_keyval_from_name(binding->key)))
        return TRUE;
    if (editor->get_page_type && tf_session_get_look(self->session)->is_editing &&
        !tf_session_get_look(self->session)->is_presenting && !g_str_has_prefix(binding->key, "<Control>"))
        return FALSE;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(binding->action, &name, &target, NULL);
    return gtk_widget_activate_action_variant(widget, name, target);
}

/* Each Escape lets go of one thing: the keys, then the selection, then Present. */
static void escape(Keyboard *self)
{
    TfSession *session = self->session;
    if (self->is_tabbing || is_in_text(self))
        gtk_window_set_focus(self->window, NULL);
    else if (tf_session_get_selected(session).is_set)
        tf_session_select(session, tf_session_get_focus(session), TF_NO_NODE);
    else if (tf_session_get_look(session)->is_presenting)
        gtk_widget_activate_action(GTK_WIDGET(self->window), "win.present", NULL);
    self->is_tabbing = false;
}

/* An empty field has no use for the arrows, so a clicker gets past a question that wants a number. */
static bool is_typing(Keyboard *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    return GTK_IS_EDITABLE(focus) ? *gtk_editable_get_text(GTK_EDITABLE(focus)) != '\0' : is_in_text(self);
}

/* Any key ends a blank screen, and does nothing else. A clicker's start button sends F5, and is often pressed
 * again by mistake. Returns whether the key has been dealt with. */
static bool serve_clicker(Keyboard *self, GdkEvent *event)
{
    const TfLook *look = tf_session_get_look(self->session);
    const guint key = gdk_key_event_get_keyval(event);
    if (look->is_blank && !gdk_key_event_is_modifier(event)) {
        g_object_set(self->session, "blank", FALSE, NULL);
        return true;
    }
    if (key == GDK_KEY_F5)
        return look->is_presenting;
    const bool is_plain = !(gdk_event_get_modifier_state(event) & gtk_accelerator_get_default_mod_mask());
    const char *action = is_plain && !self->is_tabbing && !is_typing(self) && !is_in_menu(self)
                             ? tf_clicker_find_action(self->model, key)
                             : NULL;
    return action && gtk_widget_activate_action(GTK_WIDGET(self->window), action, NULL);
}

static gboolean on_event(Keyboard *self, GdkEvent *event)
{
    const guint key = gdk_event_get_event_type(event) == GDK_KEY_PRESS ? gdk_key_event_get_keyval(event) : 0;
    if (key && serve_clicker(self, event))
        return GDK_EVENT_STOP;
    if (gdk_event_get_event_type(event) == GDK_BUTTON_PRESS)
        self->is_tabbing = false;
    else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        self->is_tabbing = true;
    else if (key == GDK_KEY_Escape && !is_in_menu(self))
        escape(self);
    const TfLook *look = tf_session_get_look(self->session);
    if (key && look->is_presenting && look->reveals_controls != self->is_tabbing && !is_in_menu(self))
        g_object_set(self->session, "reveal-controls", (gboolean)self->is_tabbing, NULL);
    return GDK_EVENT_PROPAGATE;
}

/* GTK rings the widget in focus at any key. Here a ring means that the widget has the keys. */
static void on_focus_visible(Keyboard *self)
{
    if (!self->is_tabbing && !is_in_menu(self) && gtk_window_get_focus_visible(self->window))
        gtk_window_set_focus_visible(self->window, FALSE);
}

static void capture(Keyboard *self, GtkEventController *controller)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self->window), controller);
}

/* The same key on the keypad, or NULL. */
static char *name_on_keypad(const char *key)
{
    static const char *const others[][2] = {
        {"plus", "KP_Add"}, {"minus", "KP_Subtract"}, {"Return", "KP_Enter"}};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (g_str_equal(key, others[i][0]))
            return g_strdup(others[i][1]);
    g_autofree char *name = g_strconcat("KP_", key, NULL);
    return gdk_keyval_from_name(name) == GDK_KEY_VoidSymbol ? NULL : g_steal_pointer(&name);
}

void tf_keys_install(TfContext *context)
{
    Keyboard *self = g_new(Keyboard, 1);
    *self = (Keyboard){context->window, context->model.session, &context->model};
    g_object_set_data_full(G_OBJECT(self->window), "keyboard", self, g_free);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    GtkEventController *events = gtk_event_controller_legacy_new();
    for (const TfBinding *binding = tf_bindings; binding->key; binding++) {
        g_autofree char *on_keypad = name_on_keypad(binding->key);
        g_autofree char *either = g_strjoin("|", binding->key, on_keypad, NULL);
        if (binding->reach == TF_KEY_ALWAYS)
            gtk_application_set_accels_for_action(gtk_window_get_application(self->window), binding->action,
                                                  (const char *[]){binding->key, on_keypad, NULL});
        else
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(shortcuts),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(either),
                                 gtk_callback_action_new(on_shortcut, (gpointer)binding, NULL)));
    }
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
    g_signal_connect_swapped(self->window, "notify::focus-visible", G_CALLBACK(on_focus_visible), self);
    capture(self, shortcuts);
    capture(self, events);
}
