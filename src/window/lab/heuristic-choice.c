#include "window/lab/heuristic-choice.h"

#include "window/widgets/widgets.h"

enum { ROW_OF_FORMULA = TF_N_HEURISTICS };

struct _TfHeuristicChoice {
    TfPanel parent_instance;
    GtkDropDown *list;
    GtkWidget *formula;
};

G_DEFINE_FINAL_TYPE(TfHeuristicChoice, tf_heuristic_choice, TF_TYPE_PANEL)

GtkWidget *tf_heuristic_choice_set_up(TfHeuristicChoice *self, const char *title, const char *heuristic,
                                      bool offers_none)
{
    for (guint i = 0; i < TF_N_HEURISTICS; i++)
        tf_drop_down_add(self->list, _(tf_heuristics[i].label));
    tf_drop_down_add(self->list, _("Formula…"));
    if (offers_none)
        tf_drop_down_add(self->list, _("None"));
    gtk_drop_down_set_selected(self->list, (guint)(tf_heuristic_find(heuristic) - tf_heuristics));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->list), title);
    return self->formula;
}

const char *tf_heuristic_choice_get(const TfHeuristicChoice *self)
{
    const guint row = gtk_drop_down_get_selected(self->list);
    return row == ROW_OF_FORMULA ? gtk_editable_get_text(GTK_EDITABLE(self->formula))
                                 : tf_option_get_choice(TF_OPTION_HEURISTIC, row).name;
}

static void on_selected(TfHeuristicChoice *self)
{
    tf_widget_show(self->formula, gtk_drop_down_get_selected(self->list) == ROW_OF_FORMULA);
}

static void tf_heuristic_choice_class_init(TfHeuristicChoiceClass *klass)
{
    TF_TEMPLATE("heuristic-choice");
    TF_CHILD(TfHeuristicChoice, list);
    TF_CHILD(TfHeuristicChoice, formula);
    TF_CALLBACK(on_selected);
}

static void tf_heuristic_choice_init(TfHeuristicChoice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
