#include "panels/quiz-bar.h"

#include "panels/widgets.h"

struct _TfQuizBar {
    TfPanel parent_instance;
    GtkWidget *banner, *answer;
    GtkLabel *feedback, *question, *score;
};

G_DEFINE_FINAL_TYPE(TfQuizBar, tf_quiz_bar, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfQuizBar *self = TF_QUIZ_BAR(panel);
    const TfQuiz *quiz = tf_panel_get_model(self)->quiz;
    const bool is_on = tf_panel_get_look(self)->is_predicting;
    const bool asks_h = quiz->question == TF_QUESTION_H;
    tf_widget_show(self->banner, is_on);
    if (asks_h && gtk_widget_get_mapped(self->answer) &&
        tf_session_get_selected(tf_panel_get_session(self)).is_set)
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->answer)); /* back from a click on a node */
    if (!is_on || change == TF_CHANGE_POINTING)
        return;
    const bool has_feedback = quiz->feedback->len > 0;
    gtk_label_set_text(self->feedback,
                       has_feedback ? quiz->feedback->str : _("Predict what the search does next."));
    tf_widget_set_class(self->feedback, "success", has_feedback && quiz->answer == TF_ANSWER_RIGHT);
    tf_widget_set_class(self->feedback, "warning", has_feedback && quiz->answer == TF_ANSWER_TIE);
    tf_widget_set_class(self->feedback, "error", has_feedback && quiz->answer >= TF_ANSWER_WRONG);
    tf_label_announce(self->feedback);
    tf_label_take(self->question, tf_quiz_word_question(quiz));
    tf_label_take(self->score, tf_quiz_word_score(quiz));
    tf_widget_set_class(self->score, "title-2", quiz->question == TF_QUESTION_OVER);
    if (asks_h == gtk_widget_get_visible(self->answer))
        return;
    gtk_root_set_focus(gtk_widget_get_root(self->answer), NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->answer), "");
    tf_widget_show(self->answer, asks_h);
    if (asks_h)
        gtk_widget_grab_focus(self->answer);
}

static void on_answer(TfQuizBar *self)
{
    tf_quiz_answer_h(tf_panel_get_model(self)->quiz, gtk_editable_get_text(GTK_EDITABLE(self->answer)));
}

/* These answered the last question. Here they would only take the focus away. */
static gboolean on_key(TfQuizBar *self, guint key)
{
    return key == GDK_KEY_Up || key == GDK_KEY_Down;
}

static void tf_quiz_bar_class_init(TfQuizBarClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("quiz-bar");
    TF_CHILD(TfQuizBar, banner);
    TF_CHILD(TfQuizBar, question);
    TF_CHILD(TfQuizBar, feedback);
    TF_CHILD(TfQuizBar, answer);
    TF_CHILD(TfQuizBar, score);
    TF_CALLBACK(on_answer);
    TF_CALLBACK(on_key);
}

static void tf_quiz_bar_init(TfQuizBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
