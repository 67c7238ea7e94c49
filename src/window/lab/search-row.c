#include "window/lab/search-row.h"

#include "base/text.h"
#include "window/widgets/widgets.h"

struct _TfSearchRow {
    TfPanel parent_instance;
    GtkDropDown *algorithm, *heuristic;
    GtkWidget *details;
    GtkLabel *title;
    GtkEditable *number;
    TfProblem *problem;
    TfSpec *spec;
};

G_DEFINE_FINAL_TYPE(TfSearchRow, tf_search_row, TF_TYPE_PANEL)

static const TfAlgorithm *get_algorithm(const TfSearchRow *self)
{
    return &tf_algorithms[gtk_drop_down_get_selected(self->algorithm)];
}

/* No algorithm takes two of these. TF_NO_OPTION if it takes none. */
static TfOption find_number(const TfSearchRow *self)
{
    static const TfOption options[] = {TF_OPTION_WEIGHT, TF_OPTION_DEPTH_LIMIT, TF_OPTION_WIDTH};
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
        if (tf_option_applies(options[i], get_algorithm(self), self->problem->kind))
            return options[i];
    return TF_NO_OPTION;
}

/* The row of a formula comes after those of the problem's heuristics. */
static guint find_heuristic_row(const TfSearchRow *self, const TfSpec *spec)
{
    const TfChoice *heuristics = self->problem->heuristics;
    guint row = 0;
    while (heuristics[row].name &&
           !g_str_equal(heuristics[row].name, tf_spec_get(spec, self->problem, TF_OPTION_HEURISTIC)))
        row++;
    return row;
}

static void on_algorithm(TfSearchRow *self)
{
    if (!self->spec)
        return;
    const TfOption number = find_number(self);
    const bool has_heuristic =
        tf_option_applies(TF_OPTION_HEURISTIC, get_algorithm(self), self->problem->kind);
    tf_spec_set(self->spec, self->problem, TF_OPTION_ALGORITHM, get_algorithm(self)->name, NULL);
    gtk_drop_down_set_selected(self->heuristic, find_heuristic_row(self, self->spec));
    tf_widget_show(self->heuristic, has_heuristic);
    tf_widget_show(self->title, number != TF_NO_OPTION);
    tf_widget_show(self->number, number != TF_NO_OPTION);
    tf_widget_show(self->details, has_heuristic || number != TF_NO_OPTION);
    if (number == TF_NO_OPTION)
        return;
    gtk_label_set_text(self->title, _(tf_option_get_info(number)->label));
    tf_widget_set_name(self->number, _(tf_option_get_info(number)->label));
    gtk_editable_set_text(self->number, tf_spec_get(self->spec, self->problem, number));
}

static void on_remove(TfSearchRow *self)
{
    tf_widget_show(self, false);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self))), GTK_WIDGET(self));
}

/* The number goes in as it was typed, so that whoever reads the spelling says what is wrong with it. */
char *tf_search_row_spell(const TfSearchRow *self)
{
    g_autoptr(TfSpec) spec = tf_spec_copy(self->spec);
    const char *heuristic = self->problem->heuristics[gtk_drop_down_get_selected(self->heuristic)].name;
    const TfOption number = find_number(self);
    if (heuristic) /* or it is the formula */
        tf_spec_set(spec, self->problem, TF_OPTION_HEURISTIC, heuristic, NULL);
    if (number == TF_NO_OPTION)
        return tf_spec_spell(spec, self->problem);
    tf_spec_set(spec, self->problem, number, NULL, NULL);
    g_autofree char *rest = tf_spec_spell(spec, self->problem);
    return g_strdup_printf("%s:%s=%s", rest, tf_option_get_info(number)->name,
                           gtk_editable_get_text(self->number));
}

TfSearchRow *tf_search_row_new(const TfProblem *problem, const TfSpec *spec)
{
    TfSearchRow *self = g_object_new(TF_TYPE_SEARCH_ROW, NULL);
    self->problem = tf_problem_ref(problem);
    for (guint i = 0; i < tf_n_algorithms; i++)
        tf_drop_down_add(self->algorithm, _(tf_algorithms[i].label));
    for (guint i = 0; problem->heuristics[i].name; i++)
        tf_drop_down_add(self->heuristic, _(problem->heuristics[i].label));
    if (!problem->heuristics[find_heuristic_row(self, spec)].name)
        tf_drop_down_add(self->heuristic,
                         tf_text_excerpt(tf_spec_get(spec, self->problem, TF_OPTION_HEURISTIC)).text);
    gtk_drop_down_set_selected(self->algorithm, (guint)(tf_spec_get_algorithm(spec) - tf_algorithms));
    self->spec = tf_spec_copy(spec);
    on_algorithm(self);
    tf_widgets_name_controls(GTK_WIDGET(self));
    return self;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_SEARCH_ROW(object)->spec, tf_spec_free);
    g_clear_pointer(&TF_SEARCH_ROW(object)->problem, tf_problem_unref);
    G_OBJECT_CLASS(tf_search_row_parent_class)->finalize(object);
}

static void tf_search_row_class_init(TfSearchRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_TEMPLATE("search-row");
    TF_CHILD(TfSearchRow, algorithm);
    TF_CHILD(TfSearchRow, details);
    TF_CHILD(TfSearchRow, heuristic);
    TF_CHILD(TfSearchRow, title);
    TF_CHILD(TfSearchRow, number);
    TF_CALLBACK(on_algorithm);
    TF_CALLBACK(on_remove);
}

static void tf_search_row_init(TfSearchRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
