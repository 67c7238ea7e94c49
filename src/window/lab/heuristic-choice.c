#include "window/lab/heuristic-choice.h"

#include "window/widgets/widgets.h"

struct _TfHeuristicChoice {
    TfPanel parent_instance;
    GtkDropDown *list;
    GtkWidget *formula;
    const char *preferred;
    bool offers_none;
    GPtrArray *names; /* of the rows before that of the formula */
};

G_DEFINE_FINAL_TYPE(TfHeuristicChoice, tf_heuristic_choice, TF_TYPE_PANEL)

GtkWidget *tf_heuristic_choice_set_up(TfHeuristicChoice *self, const char *title, const char *heuristic,
                                      bool offers_none)
{
    self->preferred = heuristic;
    self->offers_none = offers_none;
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->list), title);
    return self->formula;
}

const char *tf_heuristic_choice_get(const TfHeuristicChoice *self)
{
    const guint row = gtk_drop_down_get_selected(self->list);
    if (row == self->names->len)
        return gtk_editable_get_text(GTK_EDITABLE(self->formula));
    return row < self->names->len ? self->names->pdata[row] : NULL;
}

static void on_selected(TfHeuristicChoice *self)
{
    tf_widget_show(self->formula, gtk_drop_down_get_selected(self->list) == self->names->len);
}

static bool lists(const TfHeuristicChoice *self, const TfChoice *heuristics)
{
    for (guint i = 0; i < self->names->len; i++)
        if (g_strcmp0(self->names->pdata[i], heuristics[i].name) != 0)
            return false;
    return !heuristics[self->names->len].name;
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfHeuristicChoice *self = TF_HEURISTIC_CHOICE(panel);
    const TfProblem *problem = tf_panel_get_problem(self);
    if (lists(self, problem->heuristics))
        return;
    g_ptr_array_set_size(self->names, 0);
    tf_drop_down_clear(self->list);
    for (const TfChoice *heuristic = problem->heuristics; heuristic->name; heuristic++) {
        g_ptr_array_add(self->names, g_strdup(heuristic->name));
        tf_drop_down_add(self->list, _(heuristic->label));
    }
    tf_drop_down_add(self->list, _("Formula…"));
    if (self->offers_none)
        tf_drop_down_add(self->list, _("None"));
    const TfChoice *preferred = tf_heuristic_find(problem, self->preferred);
    const guint fallback = self->offers_none ? self->names->len + 1 : 0;
    gtk_drop_down_set_selected(self->list, preferred ? (guint)(preferred - problem->heuristics) : fallback);
    on_selected(self);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(TF_HEURISTIC_CHOICE(object)->names);
    G_OBJECT_CLASS(tf_heuristic_choice_parent_class)->finalize(object);
}

static void tf_heuristic_choice_class_init(TfHeuristicChoiceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("heuristic-choice");
    TF_CHILD(TfHeuristicChoice, list);
    TF_CHILD(TfHeuristicChoice, formula);
    TF_CALLBACK(on_selected);
}

static void tf_heuristic_choice_init(TfHeuristicChoice *self)
{
    self->names = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
