#include "window/widgets/option-field.h"

#include "session/setup.h"
#include "window/widgets/widgets.h"

struct _TfOptionField {
    TfPanel parent_instance;
    GtkLabel *title, *problem;
    GtkDropDown *choices;
    GtkEditable *value, *formula;
    GtkPopover *popover;
    TfOption option;
    TfProblem *listed_for;
    GArray *listed; /* the TfChoices of that problem */
    guint lane;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(TfOptionField, tf_option_field, TF_TYPE_PANEL)

static const char *get_value(TfOptionField *self)
{
    return tf_setup_get_option(tf_panel_get_session(self), self->lane, self->option);
}

static const char *get_choice(const TfOptionField *self, guint index)
{
    return g_array_index(self->listed, TfChoice, index).name;
}

static bool are_alike(const GArray *choices, const GArray *others)
{
    for (guint i = 0; i < choices->len && choices->len == others->len; i++)
        if (!g_str_equal(g_array_index(choices, TfChoice, i).label, g_array_index(others, TfChoice, i).label))
            return false;
    return choices->len == others->len;
}

/* Each problem has heuristics and orders of its own. */
static void list_choices(TfOptionField *self)
{
    /* The old choices point into it. */
    G_GNUC_UNUSED g_autoptr(TfProblem) old_problem = self->listed_for;
    g_autoptr(GArray) old = self->listed;
    self->listed_for = tf_problem_ref(tf_panel_get_problem(self));
    self->listed = tf_option_list_choices(self->option, self->listed_for);
    if (old && are_alike(old, self->listed))
        return;
    tf_drop_down_clear(self->choices);
    for (guint i = 0; i < self->listed->len; i++)
        tf_drop_down_add(self->choices, _(g_array_index(self->listed, TfChoice, i).label));
    tf_widget_show(self->choices, self->listed->len > 0);
    tf_widget_show(self->value, self->listed->len == 0);
}

/* The row that stands for a value that is typed, or NULL if the option takes only its choices. */
static const char *name_typed_choice(const TfOptionField *self)
{
    if (self->option == TF_OPTION_HEURISTIC)
        return _("Formula…");
    return self->option == TF_OPTION_ORDER && self->listed_for->kind->has_directions ? _("Other…") : NULL;
}

static void show_choice(TfOptionField *self, const char *value)
{
    guint index = 0;
    while (index < self->listed->len && g_strcmp0(value, get_choice(self, index)) != 0)
        index++;
    /* After the choices comes "Formula…", or "Mixed" while the searches disagree. */
    const char *const extra[] = {value ? name_typed_choice(self) : _("Mixed"), NULL};
    GListModel *model = gtk_drop_down_get_model(self->choices);
    if (g_strcmp0(extra[0], gtk_string_list_get_string(GTK_STRING_LIST(model), self->listed->len)) != 0)
        gtk_string_list_splice(GTK_STRING_LIST(model), self->listed->len,
                               g_list_model_get_n_items(model) - self->listed->len, extra);
    gtk_drop_down_set_selected(self->choices, index);
    tf_widget_show(self->formula, value && index == self->listed->len);
    gtk_editable_set_text(self->formula, value ? value : "");
}

bool tf_option_field_show(TfOptionField *self, guint lane)
{
    self->lane = lane;
    if (!tf_setup_applies(tf_panel_get_session(self), lane, self->option))
        return false;
    const char *value = get_value(self);
    self->is_updating = true;
    list_choices(self);
    if (self->listed->len > 0)
        show_choice(self, value);
    else
        gtk_editable_set_text(self->value, value ? value : "");
    g_object_set(self->value, "placeholder-text",
                 !value                                 ? _("Mixed")
                 : self->option == TF_OPTION_MAX_MEMORY ? _("Default")
                                                        : _("None"),
                 NULL);
    self->is_updating = false;
    return true;
}

/* Returns false, and shows why, for a bad value. */
static bool commit(TfOptionField *self, const char *value)
{
    g_autoptr(GError) error = NULL;
    const char *old = get_value(self);
    if (g_str_equal(value, old ? old : "") ||
        tf_setup_set_option(tf_panel_get_session(self), self->lane, self->option, *value ? value : NULL,
                            &error))
        return true;
    tf_label_report(self->problem, NULL, error);
    return false;
}

static gboolean focus_formula(gpointer formula)
{
    if (gtk_widget_get_mapped(formula))
        gtk_widget_grab_focus(formula);
    return G_SOURCE_REMOVE;
}

static void on_chosen(TfOptionField *self)
{
    const guint index = gtk_drop_down_get_selected(self->choices);
    if (self->is_updating || !tf_panel_get_session(self))
        return;
    tf_widget_show(self->formula, index == self->listed->len && name_typed_choice(self));
    if (index < self->listed->len)
        commit(self, get_choice(self, index));
    else /* once the list has closed, and has handed the focus to its button */
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, focus_formula, g_object_ref(self->formula), g_object_unref);
}

static void on_entered(TfOptionField *self, GtkEditable *entry)
{
    if (commit(self, gtk_editable_get_text(entry))) {
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)),
                           NULL); /* hands the keys back to the search */
    } else if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
        gtk_popover_popup(self->popover);
    }
}

static void on_typed(TfOptionField *self)
{
    gtk_popover_popdown(self->popover);
}

/* A field never goes on showing a value that is not in force. */
static void on_left(TfOptionField *self, GtkEventController *focus)
{
    GtkWidget *entry = gtk_event_controller_get_widget(focus);
    GtkRoot *window = gtk_widget_get_root(entry);
    if (!gtk_widget_get_mapped(entry) || !gtk_window_is_active(GTK_WINDOW(window)) ||
        commit(self, gtk_editable_get_text(GTK_EDITABLE(entry))))
        return;
    g_auto(GStrv) lines = g_strsplit(gtk_label_get_text(self->problem), "\n", 2);
    tf_session_tell(tf_panel_get_session(self), "%s", lines[0]);
    if (entry == GTK_WIDGET(self->value))
        tf_option_field_show(self, self->lane);
}

TfOptionField *tf_option_field_new(TfOption option, bool has_title)
{
    const TfOptionInfo *info = tf_option_get_info(option);
    TfOptionField *self = g_object_new(TF_TYPE_OPTION_FIELD, "tooltip-text", _(info->help), NULL);
    self->option = option;
    tf_label_show(self->title, has_title ? _(info->label) : NULL);
    tf_widget_set_class(self, "titled", has_title);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self),
                                   has_title ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_widget_set_halign(GTK_WIDGET(self->choices), has_title ? GTK_ALIGN_END : GTK_ALIGN_FILL);
    gtk_widget_set_hexpand(GTK_WIDGET(self), has_title);
    tf_widget_set_name(self->choices, _(info->label));
    tf_widget_set_name(self->value, _(info->label));
    if (option != TF_OPTION_HEURISTIC) {
        tf_widget_set_name(self->formula, _(info->label));
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->formula), NULL);
    }
    return self;
}

static void set_up_item(GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkExpression *string = gtk_property_expression_new(
        GTK_TYPE_STRING_OBJECT, gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"), "string");
    gtk_expression_bind(string, label, "label", item);
    gtk_list_item_set_child(item, label);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_OPTION_FIELD(object)->listed, g_array_unref);
    g_clear_pointer(&TF_OPTION_FIELD(object)->listed_for, tf_problem_unref);
    G_OBJECT_CLASS(tf_option_field_parent_class)->finalize(object);
}

static void tf_option_field_class_init(TfOptionFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_TEMPLATE("option-field");
    TF_CHILD(TfOptionField, title);
    TF_CHILD(TfOptionField, choices);
    TF_CHILD(TfOptionField, value);
    TF_CHILD(TfOptionField, formula);
    TF_CHILD(TfOptionField, popover);
    TF_CHILD(TfOptionField, problem);
    TF_CALLBACK(on_chosen);
    TF_CALLBACK(on_entered);
    TF_CALLBACK(on_typed);
    TF_CALLBACK(on_left);
}

static void tf_option_field_init(TfOptionField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    /* The list keeps its usual rows, but the button shortens a long name. */
    g_autoptr(GtkListItemFactory) shortening = gtk_signal_list_item_factory_new();
    g_signal_connect(shortening, "setup", G_CALLBACK(set_up_item), NULL);
    gtk_drop_down_set_list_factory(self->choices, gtk_drop_down_get_factory(self->choices));
    gtk_drop_down_set_factory(self->choices, shortening);
}
