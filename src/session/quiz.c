#include "session/quiz.h"

#include "explain/wording.h"

enum { PICKS_FOR_EACH_H = 2, RANKS = 200 };

static TfSession *session_of(const TfQuiz *self)
{
    return tf_player_get_session(self->player);
}

static TfLane *lane_of(const TfQuiz *self)
{
    return tf_session_get_lane(session_of(self), tf_session_get_focus(session_of(self)));
}

static void pose(TfQuiz *self, bool may_ask_h)
{
    TfSession *session = session_of(self);
    TfLane *lane = lane_of(self);
    const TfView *view = lane->view;
    self->secret = (TfNodeMark){0};
    self->lane = tf_session_get_focus(session);
    self->serial = view ? view->serial : 0;
    self->question = TF_QUESTION_NONE;
    if (!self->is_on || !view || !tf_view_has_open(view) || view->moment.beat > 0)
        return;
    lane->n_ranks = MAX(lane->n_ranks, RANKS);
    if (may_ask_h)
        self->secret = tf_session_make_mark(session, self->lane, tf_predict_choose_new_node(view));
    self->question = view->status != TF_RUNNING ? TF_QUESTION_OVER
                     : self->secret.is_set      ? TF_QUESTION_H
                                                : TF_QUESTION_PICK;
}

static void start_over(TfQuiz *self)
{
    self->n_asked = self->n_right = self->n_ties = self->n_picks = 0;
    g_string_truncate(self->feedback, 0);
    self->is_answering = false;
    pose(self, false);
}

static void on_directing(TfQuiz *self, TfChange change)
{
    const TfView *view = lane_of(self)->view;
    const bool was_on = self->is_on;
    self->is_on = tf_session_get_look(session_of(self))->is_predicting;
    if (change & TF_CHANGE_SETUP || self->is_on != was_on) {
        start_over(self);
    } else if (self->lane != tf_session_get_focus(session_of(self)) ||
               self->serial != (view ? view->serial : 0)) {
        if (!self->is_answering)
            g_string_truncate(self->feedback, 0);
        pose(self, self->is_answering && self->n_picks % PICKS_FOR_EACH_H == 0);
        self->is_answering = false;
    }
    TfCue cue = {.n_pointed = self->secret.is_set, .pointed = {self->secret}};
    cue.hidden = (self->is_on ? TF_HIDE_ORDER : 0) | (self->secret.is_set ? TF_HIDE_SCORES : 0);
    tf_session_set_cue(session_of(self), TF_DIRECTOR_QUIZ, &cue);
    if (self->is_on && !was_on) {
        tf_player_go_to(self->player, self->question == TF_QUESTION_OVER
                                          ? 0
                                          : tf_session_get_moment(session_of(self)).step);
        pose(self, false);
    }
}

static void score(TfQuiz *self)
{
    self->n_asked++;
    self->n_right += self->answer == TF_ANSWER_RIGHT;
    self->n_ties += self->answer == TF_ANSWER_TIE;
}

static void give_feedback(TfQuiz *self, const char *verdict, const GString *reason)
{
    g_string_assign(self->feedback, verdict);
    if (reason->len > 0)
        tf_text_add_sentence(self->feedback, "%s", reason->str);
}

static void on_chosen(TfQuiz *self)
{
    TfSession *session = session_of(self);
    const TfLane *lane = lane_of(self);
    const TfNodeId right = tf_lane_get_row(lane, TF_LIST_OPEN, false, 0);
    if (self->question != TF_QUESTION_PICK || right == TF_NO_NODE)
        return;
    g_autoptr(GString) reason = g_string_new("");
    self->answer = tf_predict_judge_pick(
        lane->view,
        tf_session_find_mark(session, tf_session_get_selected(session), tf_session_get_focus(session)), right,
        reason);
    if (self->answer == TF_ANSWER_INVALID) {
        g_string_assign(self->feedback, reason->str);
        tf_session_notify(session, TF_CHANGE_PLAYER);
        return;
    }
    g_autofree char *verdict =
        g_strdup_printf(self->answer == TF_ANSWER_RIGHT ? _("Right, it was %s.")
                        : self->answer == TF_ANSWER_TIE ? _("Nearly: %s won only on the tie-break.")
                                                        : _("No, it was %s."),
                        TF_NODE(right));
    give_feedback(self, verdict, reason);
    score(self);
    self->n_picks++;
    self->is_answering = true;
    tf_player_step(self->player, TF_UNIT_EXPANSION, true);
}

void tf_quiz_answer_h(TfQuiz *self, const char *text)
{
    TfSession *session = session_of(self);
    g_autoptr(GString) reason = g_string_new("");
    g_autoptr(GError) error = NULL;
    guint64 guess = 0;
    if (self->question != TF_QUESTION_H)
        return;
    if (tf_parse_count(text, "h", 0, TF_MAX_H, &guess, &error)) {
        self->answer =
            tf_predict_judge_h(lane_of(self)->view, tf_session_find_mark(session, self->secret, self->lane),
                               (guint)guess, reason);
        give_feedback(self, self->answer == TF_ANSWER_RIGHT ? _("Right.") : _("No."), reason);
        score(self);
        pose(self, false);
    } else {
        self->answer = TF_ANSWER_INVALID;
        g_string_assign(self->feedback, error->message);
    }
    tf_session_notify(session, TF_CHANGE_MOMENT | TF_CHANGE_PLAYER);
}

void tf_quiz_begin_round(TfQuiz *self)
{
    self->is_on = false;
    g_object_set(session_of(self), "predict", TRUE, NULL);
}

char *tf_quiz_word_score(const TfQuiz *self)
{
    GString *text = g_string_new("");
    g_string_printf(text, _("Score: %u of %u."), self->n_right, self->n_asked);
    if (self->n_ties > 0)
        g_string_append_printf(
            g_string_append_c(text, '\n'),
            ngettext("%u miss was only a tie-break.", "%u misses were only tie-breaks.", self->n_ties),
            self->n_ties);
    return g_string_free(text, FALSE);
}

char *tf_quiz_word_question(const TfQuiz *self)
{
    const TfLane *lane = lane_of(self);
    if (self->question == TF_QUESTION_PICK)
        return g_strdup(_("Which node is expanded next? Click it, or use Up, Down and Enter."));
    if (self->question == TF_QUESTION_H)
        return g_strdup_printf(_("What is the h of %s? The heuristic is: %s."),
                               TF_NODE((TfNodeId)self->secret.key),
                               tf_word_heuristic(lane->options.heuristic));
    if (self->question == TF_QUESTION_OVER)
        return g_strdup(_("The search has ended."));
    return g_strdup(
        !tf_options_keep_open(&lane->options)
            ? _("This search keeps only a path, so it has nothing to pick from. Choose one that keeps OPEN.")
            : _("The next question comes at the end of this step."));
}

TfQuiz *tf_quiz_new(TfPlayer *player)
{
    TfQuiz *self = g_new(TfQuiz, 1);
    *self = (TfQuiz){.player = player, .feedback = g_string_new("")};
    g_signal_connect_swapped(session_of(self), "directing", G_CALLBACK(on_directing), self);
    g_signal_connect_swapped(session_of(self), "chosen", G_CALLBACK(on_chosen), self);
    return self;
}

void tf_quiz_free(TfQuiz *self)
{
    TfSession *session = session_of(self);
    g_signal_handlers_disconnect_by_data(session, self);
    g_string_free(self->feedback, TRUE);
    g_free(self);
}
