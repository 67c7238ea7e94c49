#include "window/present/quiz-bar.h"

#include "window/widgets/widgets.h"

struct _TfQuizBar {
    TfPanel parent_instance;
    GtkWidget *banner, *number, *first, *second;
    GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(TfQuizBar, tf_quiz_bar, TF_TYPE_PANEL)

static void offer(GtkWidget *button, const char *label)
{
    tf_widget_show(button, label != NULL);
    if (label)
        gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), label);
}

static void offer_buttons(TfQuizBar *self, const TfQuiz *quiz)
{
    const char *first = NULL;
    const char *second = NULL;
    switch (tf_quiz_get_phase(quiz)) {
    case TF_QUIZ_ASKING:
        first = tf_quiz_get_question(quiz)->choices[0];
        second = tf_quiz_get_question(quiz)->choices[1];
        break;
    case TF_QUIZ_TELLING: second = _("Next"); break;
    case TF_QUIZ_AWAY: second = _("Go On with the Round"); break;
    case TF_QUIZ_OVER: first = tf_quiz_count(quiz, TF_ANSWER_WRONG) > 0 ? _("Review Mistakes") : NULL; break;
    default: break;
    }
    offer(self->first, first);
    offer(self->second, second);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfQuizBar *self = TF_QUIZ_BAR(panel);
    const TfQuiz *quiz = tf_panel_get_model(self)->quiz;
    const TfQuizPhase phase = tf_quiz_get_phase(quiz);
    const bool asks_number = phase == TF_QUIZ_ASKING && tf_quiz_get_question(quiz)->kind == TF_ASK_NUMBER;
    tf_widget_show(self->banner, phase != TF_QUIZ_OFF);
    if (phase == TF_QUIZ_OFF)
        return;
    if (change != TF_CHANGE_POINTING) {
        g_auto(TfCaption) caption = tf_quiz_make_caption(quiz);
        tf_label_take_headed(self->text, caption.heading, g_steal_pointer(&caption.text));
        tf_label_announce(self->text);
        tf_widget_set_class(self->banner, "question", caption.tone == TF_TONE_QUESTION);
        tf_widget_set_class(self->banner, "good", caption.tone == TF_TONE_GOOD);
        tf_widget_set_class(self->banner, "bad", caption.tone == TF_TONE_BAD);
        offer_buttons(self, quiz);
    }
    const bool is_new = asks_number != gtk_widget_get_visible(self->number);
    if (is_new)
        gtk_editable_set_text(GTK_EDITABLE(self->number), "");
    tf_widget_show(self->number, asks_number);
    if (asks_number && (is_new || tf_session_get_selected(tf_panel_get_session(self)).is_set) &&
        gtk_widget_get_mapped(self->banner))
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->number));
}

static void on_clicked(TfQuizBar *self, GtkWidget *button)
{
    TfQuiz *quiz = tf_panel_get_model(self)->quiz;
    if (tf_quiz_get_phase(quiz) == TF_QUIZ_ASKING)
        tf_quiz_answer_choice(quiz, button == self->first ? 0 : 1);
    else if (tf_quiz_get_phase(quiz) != TF_QUIZ_OVER)
        tf_quiz_go_on(quiz);
    else
        tf_quiz_review(quiz);
}

static void on_new_problem(TfQuizBar *self)
{
    tf_quiz_retry(tf_panel_get_model(self)->quiz);
}

static void on_number(TfQuizBar *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->number)));
    tf_quiz_answer_number(tf_panel_get_model(self)->quiz, text);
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
    TF_CHILD(TfQuizBar, text);
    TF_CHILD(TfQuizBar, number);
    TF_CHILD(TfQuizBar, first);
    TF_CHILD(TfQuizBar, second);
    TF_CALLBACK(on_number);
    TF_CALLBACK(on_clicked);
    TF_CALLBACK(on_new_problem);
    TF_CALLBACK(on_key);
}

static void tf_quiz_bar_init(TfQuizBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
