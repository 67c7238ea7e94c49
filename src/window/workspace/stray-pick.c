#include "window/workspace/stray-pick.h"

#include "explain/wording.h"
#include "window/widgets/state-view.h"
#include "window/widgets/widgets.h"

struct _TfStrayPick {
    TfPanel parent_instance;
    GtkWidget *drawing; /* or NULL */
    GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(TfStrayPick, tf_stray_pick, TF_TYPE_PANEL)

static char *word_pick(const TfView *view, const TfState *state)
{
    const GArray *scores = view->options->guide.scores;
    const TfGuideScores given =
        scores ? g_array_index(scores, TfGuideScores, view->counts.expanded) : (TfGuideScores){TF_NOT_GIVEN};
    GString *text = g_string_new("");
    tf_text_add_sentence(text, _("The work takes %s, which is not in OPEN."),
                         tf_word_state(view->problem, state).text);
    if (given.g != TF_NOT_GIVEN && given.h != TF_NOT_GIVEN)
        tf_text_add_sentence(text, _("It gives it g = %s and h = %s."), TF_AMOUNT(given.g),
                             TF_AMOUNT(given.h));
    return g_string_free(text, FALSE);
}

bool tf_stray_pick_show(TfStrayPick *self, const TfView *view)
{
    const TfGuide *guide = view ? &view->options->guide : NULL;
    const bool has_strayed = guide && guide->is_foreign && view->status == TF_INTERRUPTED &&
                             view->counts.expanded < guide->states->len;
    if (self->drawing)
        gtk_box_remove(GTK_BOX(self), g_steal_pointer(&self->drawing));
    tf_widget_show(self, has_strayed);
    if (!has_strayed)
        return false;
    const TfState state = tf_states_get(guide->states, (guint)view->counts.expanded);
    g_autofree char *heading = g_strdup_printf(_("Step %s."), TF_COUNT(view->counts.expanded + 1));
    tf_label_take_headed(self->text, heading, word_pick(view, &state));
    if (!view->problem->kind->has_short_names) {
        self->drawing = tf_state_view_new(self, view->problem, &state);
        gtk_box_prepend(GTK_BOX(self), self->drawing);
    }
    return true;
}

static void tf_stray_pick_class_init(TfStrayPickClass *klass)
{
}

static void tf_stray_pick_init(TfStrayPick *self)
{
    self->text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->text), "sentence");
    gtk_box_set_spacing(GTK_BOX(self), 12);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->text));
}
