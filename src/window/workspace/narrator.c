#include "window/workspace/narrator.h"

#include "explain/advice.h"
#include "explain/wording.h"
#include "session/scenes.h"
#include "session/setup.h"
#include "space/tiles/goal.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/widgets.h"

struct _TfNarrator {
    TfPanel parent_instance;
    GtkWidget *banner, *ways_out, *swap, *anyway;
    GtkButton *advice, *other_goal;
    GtkLabel *text;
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

static char *name_advice(const TfSearch *search)
{
    g_autoptr(TfSpec) spec = tf_advise(search);
    TfOptions options;
    return spec && tf_spec_resolve(spec, &search->puzzle.goal, &options, NULL) ? tf_word_search(&options)
                                                                               : NULL;
}

static void show_ways_out(TfNarrator *self, const TfLane *lane, TfStatus status)
{
    const bool is_unsolvable = status == TF_UNSOLVABLE;
    const TfGoal goal = is_unsolvable ? tf_goal_find_reachable(&lane->puzzle.start) : TF_GOAL_CUSTOM;
    g_autofree char *advice = status > TF_UNSOLVABLE ? name_advice(lane->search) : NULL;
    offer(self->advice, _("Try %s"), advice);
    offer(self->other_goal, _("Use the goal “%s”"), goal == TF_GOAL_CUSTOM ? NULL : tf_goal_get_label(goal));
    tf_widget_show(self->swap, is_unsolvable);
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

static void on_swap(TfNarrator *self)
{
    TfBoard start = tf_panel_get_lane(self)->puzzle.start;
    tf_board_flip_parity(&start);
    tf_setup_set_start(tf_panel_get_session(self), &start);
}

static void on_other_goal(TfNarrator *self)
{
    const TfBoard start = tf_panel_get_lane(self)->puzzle.start;
    tf_setup_set_puzzle(tf_panel_get_session(self),
                        &(TfPuzzle){start, tf_goal_make_board(tf_goal_find_reachable(&start), start.size)});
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
    TF_TEMPLATE("narrator");
    TF_CHILD(TfNarrator, banner);
    TF_CHILD(TfNarrator, text);
    TF_CHILD(TfNarrator, job_bar);
    TF_CHILD(TfNarrator, ways_out);
    TF_CHILD(TfNarrator, advice);
    TF_CHILD(TfNarrator, swap);
    TF_CHILD(TfNarrator, other_goal);
    TF_CHILD(TfNarrator, anyway);
    TF_CALLBACK(on_advice);
    TF_CALLBACK(on_swap);
    TF_CALLBACK(on_other_goal);
    TF_CALLBACK(on_anyway);
}

static void tf_narrator_init(TfNarrator *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
