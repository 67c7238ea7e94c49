#include "window/workspace/narrator.h"

#include "explain/advice.h"
#include "explain/wording.h"
#include "session/scenes.h"
#include "session/setup.h"
#include "window/editors/editor.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/widgets.h"
#include "window/workspace/stray-pick.h"

struct _TfNarrator {
    TfPanel parent_instance;
    GtkWidget *banner, *ways_out, *anyway;
    GtkButton *advice, *first_repair, *second_repair;
    GtkLabel *text;
    TfStrayPick *stray_pick;
    TfJobBar *job_bar;
    guint lane;
};

G_DEFINE_FINAL_TYPE(TfNarrator, tf_narrator, TF_TYPE_PANEL)

static void show_text(TfNarrator *self, const TfSession *session)
{
    const bool is_by_line = tf_player_get_unit(tf_panel_get_model(self)->player) == TF_UNIT_LINE;
    g_autofree char *before = g_strdup(gtk_label_get_label(self->text));
    g_auto(TfCaption) caption = tf_session_narrate(session, self->lane, is_by_line);
    tf_label_take_headed(self->text, caption.heading, g_steal_pointer(&caption.text));
    tf_widget_set_class(self->banner, "good", caption.tone == TF_TONE_GOOD);
    tf_widget_set_class(self->banner, "bad", caption.tone == TF_TONE_BAD);
    if (!g_str_equal(before, gtk_label_get_label(self->text)))
        tf_label_announce(self->text);
}

static void offer(GtkButton *button, const char *format, const char *name)
{
    tf_widget_show(button, name != NULL);
    if (name)
        tf_label_take(GTK_LABEL(gtk_button_get_child(button)), g_strdup_printf(format, name));
}

static char *name_advice(const TfSummary *search)
{
    g_autoptr(TfSpec) spec = tf_advise(search);
    TfOptions options;
    return spec && tf_spec_resolve(spec, search->problem, &options, NULL) ? tf_word_search(&options) : NULL;
}

static void offer_repairs(TfNarrator *self, bool is_unsolvable)
{
    const TfProblem *problem = tf_panel_get_problem(self);
    const TfEditor *editor = tf_editor_get(problem->kind);
    GtkButton *buttons[TF_MAX_REPAIRS] = {self->first_repair, self->second_repair};
    TfRepair repairs[TF_MAX_REPAIRS] = {{NULL}};
    if (is_unsolvable && editor->list_repairs)
        editor->list_repairs(problem, repairs);
    for (guint i = 0; i < TF_MAX_REPAIRS; i++) {
        offer(buttons[i], "%s", repairs[i].label);
        g_object_set_data_full(G_OBJECT(buttons[i]), "problem", repairs[i].problem,
                               (GDestroyNotify)tf_problem_unref);
        g_free(repairs[i].label);
    }
}

static void show_ways_out(TfNarrator *self, const TfLane *lane, TfStatus status)
{
    const bool is_unsolvable = status == TF_UNSOLVABLE;
    const bool is_stuck = status > TF_UNSOLVABLE && !lane->view->options->guide.is_foreign;
    g_autofree char *advice = is_stuck ? name_advice(lane->view->summary) : NULL;
    offer(self->advice, _("Try %s"), advice);
    offer_repairs(self, is_unsolvable);
    tf_widget_show(self->anyway, is_unsolvable);
    tf_widget_show(self->ways_out, is_unsolvable || advice);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfNarrator *self = TF_NARRATOR(panel);
    const TfSession *session = tf_panel_get_session(self);
    TfLane *lane = tf_session_get_lane(session, self->lane);
    tf_job_bar_watch(self->job_bar, lane ? &lane->job : &(TfJob *){NULL});
    if (!lane || change == TF_CHANGE_POINTING)
        return;
    const TfStatus status = lane->view ? lane->view->status : TF_RUNNING;
    show_text(self, session);
    tf_widget_show(self->text, !tf_stray_pick_show(self->stray_pick, lane->view));
    show_ways_out(self, lane, status);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->ways_out), tf_session_count_shown(session) == 2
                                                                       ? GTK_ORIENTATION_VERTICAL
                                                                       : GTK_ORIENTATION_HORIZONTAL);
}

static void on_advice(TfNarrator *self)
{
    tf_setup_take_advice(tf_panel_get_session(self), self->lane);
    tf_player_go_to(tf_panel_get_model(self)->player, TF_STEP_END);
}

static void on_repair(TfNarrator *self, GObject *button)
{
    g_autoptr(TfProblem) problem = tf_problem_ref(g_object_get_data(button, "problem"));
    tf_setup_set_problem(tf_panel_get_session(self), problem, TF_PROBLEM_NEW);
}

static void on_anyway(TfNarrator *self)
{
    tf_setup_set_option(tf_panel_get_session(self), TF_ALL_LANES, TF_OPTION_SEARCH_ANYWAY, "yes", NULL);
}

TfNarrator *tf_narrator_new(guint lane)
{
    TfNarrator *self = g_object_new(TF_TYPE_NARRATOR, NULL);
    self->lane = lane;
    return self;
}

static void tf_narrator_class_init(TfNarratorClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    g_type_ensure(TF_TYPE_STRAY_PICK);
    TF_TEMPLATE("narrator");
    TF_CHILD(TfNarrator, banner);
    TF_CHILD(TfNarrator, text);
    TF_CHILD(TfNarrator, stray_pick);
    TF_CHILD(TfNarrator, job_bar);
    TF_CHILD(TfNarrator, ways_out);
    TF_CHILD(TfNarrator, advice);
    TF_CHILD(TfNarrator, first_repair);
    TF_CHILD(TfNarrator, second_repair);
    TF_CHILD(TfNarrator, anyway);
    TF_CALLBACK(on_advice);
    TF_CALLBACK(on_repair);
    TF_CALLBACK(on_anyway);
}

static void tf_narrator_init(TfNarrator *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
