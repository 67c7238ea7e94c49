#include "session/quiz.h"

#include "base/text.h"
#include "session/fresh-problem.h"
#include "session/look.h"
#include "session/question-look.h"
#include "session/setup.h"

struct _TfQuiz {
    TfPlayer *player;
    TfSession *session;
    GArray *questions; /* NULL until a round has been planned */
    guint n_wanted, index, lane;
    TfLevel level;
    TfMoment furthest; /* that has been seen: an answer that lies before it scores nothing */
    bool is_reviewing;
    char *hint; /* after an answer that was none */
    TfJob *job; /* that finds a fresh problem */
};

static const TfLane *lane_of(const TfQuiz *self)
{
    return tf_session_get_lane(self->session, tf_session_get_focus(self->session));
}

static TfQuestion *question_at(const TfQuiz *self, guint index)
{
    g_assert(self->questions && index < self->questions->len && self->questions->data);
    return &g_array_index(self->questions, TfQuestion, index);
}

static bool is_before(TfMoment a, TfMoment b)
{
    return a.step < b.step || (a.step == b.step && a.event < b.event);
}

TfQuizPhase tf_quiz_get_phase(const TfQuiz *self)
{
    if (!tf_session_get_look(self->session)->is_predicting)
        return TF_QUIZ_OFF;
    if (!self->questions || self->job)
        return TF_QUIZ_WAITING;
    if (self->index == self->questions->len)
        return TF_QUIZ_OVER;
    const TfQuestion *question = question_at(self, self->index);
    const TfMoment moment = tf_session_get_moment(self->session);
    if (is_before(moment, question->moment) || is_before(question->moment, moment))
        return TF_QUIZ_AWAY;
    return question->feedback ? TF_QUIZ_TELLING : TF_QUIZ_ASKING;
}

const TfQuestion *tf_quiz_get_question(const TfQuiz *self)
{
    const TfQuizPhase phase = tf_quiz_get_phase(self);
    return phase == TF_QUIZ_ASKING || phase == TF_QUIZ_TELLING ? question_at(self, self->index) : NULL;
}

guint tf_quiz_count(const TfQuiz *self, TfAnswer answer)
{
    guint count = 0;
    for (guint i = 0; self->questions && i < self->questions->len; i++)
        count += question_at(self, i)->answer == answer;
    return count;
}

static void turn_to(TfQuiz *self, guint index)
{
    self->index = index;
    g_clear_pointer(&self->hint, g_free);
    tf_session_clear_pointing(self->session);
    if (index < self->questions->len)
        tf_player_go_to_moment(self->player, question_at(self, index)->moment);
    else if (tf_session_get_moment(self->session).event > 0)
        tf_player_go_to(self->player, tf_session_get_moment(self->session).step + 1);
    tf_session_notify(self->session, TF_CHANGE_PLAYER | TF_CHANGE_POINTING);
}

static void plan(TfQuiz *self)
{
    const TfSearch *search = lane_of(self)->search;
    if (!search || !tf_player_look_ahead(self->player, TF_ROUND_STEPS + 2))
        return;
    self->furthest = (TfMoment){0, 0};
    self->is_reviewing = false;
    self->questions =
        tf_predict_plan(search, tf_session_get_moment(self->session).step, self->level, self->n_wanted);
    if (self->questions->len == 0) {
        g_array_unref(self->questions);
        self->questions = tf_predict_plan(search, 0, self->level, self->n_wanted);
    }
    turn_to(self, 0);
}

static TfQuestionLook make_question_look(const TfQuiz *self)
{
    const TfQuizPhase phase = tf_quiz_get_phase(self);
    if (phase == TF_QUIZ_OFF || phase == TF_QUIZ_WAITING || phase == TF_QUIZ_OVER)
        return (TfQuestionLook){0};
    const TfQuestion *question = question_at(self, self->index);
    const bool shows_node = phase == TF_QUIZ_TELLING && question->kind == TF_ASK_NODE;
    /* The answer to one question must not give away the pick that the next one asks for. */
    const TfQuestion *next =
        self->index + 1 < self->questions->len && !self->is_reviewing ? question + 1 : NULL;
    const TfHidden kept =
        next && next->moment.step <= question->moment.step + 1 && question->kind != TF_ASK_NODE
            ? next->hidden & TF_HIDE_ORDER
            : 0;
    return (TfQuestionLook){question->feedback ? kept : question->hidden,
                            phase != TF_QUIZ_AWAY && (shows_node || question->has_subject),
                            {{true, self->lane, shows_node ? question->right : question->subject}}};
}

static void on_preparing(TfQuiz *self, TfChange change)
{
    const TfLook *look = tf_session_get_look(self->session);
    const TfLevel level = look->works_out ? TF_LEVEL_WORK_OUT : TF_LEVEL_CHOOSE;
    if (change & TF_CHANGE_SETUP || !look->is_predicting)
        tf_job_abandon(&self->job);
    if (change & TF_CHANGE_SETUP || !look->is_predicting || level != self->level ||
        self->lane != tf_session_get_focus(self->session))
        g_clear_pointer(&self->questions, g_array_unref);
    self->level = level;
    self->lane = tf_session_get_focus(self->session);
    if (!look->is_predicting)
        self->n_wanted = TF_ROUND_QUESTIONS;
    else if (!self->questions && !(change & TF_CHANGE_SETUP)) /* the player has yet to hear of that */
        plan(self);
    if (self->questions && !(change & TF_CHANGE_SETUP) &&
        is_before(self->furthest, tf_session_get_moment(self->session)))
        self->furthest = tf_session_get_moment(self->session);
    const TfQuestionLook wanted = make_question_look(self);
    tf_session_set_question_look(self->session, TF_ASKER_QUIZ, &wanted);
}

static void answer(TfQuiz *self, TfAsking kind, guint64 guess)
{
    if (tf_quiz_get_phase(self) != TF_QUIZ_ASKING || question_at(self, self->index)->kind != kind)
        return;
    TfQuestion *question = question_at(self, self->index);
    GString *text = g_string_new("");
    const TfAnswer verdict = tf_predict_judge(question, lane_of(self)->view, guess, text);
    const bool was_seen = is_before(question->moment, self->furthest);
    g_clear_pointer(&self->hint, g_free);
    if (verdict == TF_ANSWER_INVALID) {
        self->hint = g_string_free(text, FALSE);
    } else {
        if (was_seen)
            tf_text_add_sentence(text, "%s", _("You had looked ahead, so this scores nothing."));
        question->answer = was_seen ? TF_ANSWER_NONE : verdict;
        question->feedback = g_string_free(text, FALSE);
    }
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

void tf_quiz_answer_choice(TfQuiz *self, guint choice)
{
    answer(self, TF_ASK_CHOICE, choice);
}

void tf_quiz_answer_number(TfQuiz *self, const char *text)
{
    g_autofree char *plain = g_strstrip(tf_text_normalize(text, -1));
    TfAmount guess = 0;
    if (tf_amount_read(plain, &guess) <= TF_NUMBER_ROUNDED) {
        answer(self, TF_ASK_NUMBER, guess);
        return;
    }
    g_free(self->hint);
    self->hint = g_strdup(_("Type a number."));
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

static void on_chosen(TfQuiz *self)
{
    answer(self, TF_ASK_NODE, tf_session_get_selected(self->session).key);
}

static bool is_mistake(const TfQuestion *question)
{
    return question->answer == TF_ANSWER_WRONG;
}

static void turn_to_next(TfQuiz *self, guint index)
{
    while (self->is_reviewing && index < self->questions->len && !is_mistake(question_at(self, index)))
        index++;
    turn_to(self, index);
}

void tf_quiz_go_on(TfQuiz *self)
{
    switch (tf_quiz_get_phase(self)) {
    case TF_QUIZ_ASKING:
        question_at(self, self->index)->feedback = g_strdup(question_at(self, self->index)->reason);
        tf_session_notify(self->session, TF_CHANGE_PLAYER);
        break;
    case TF_QUIZ_TELLING: turn_to_next(self, self->index + 1); break;
    case TF_QUIZ_AWAY:
        turn_to_next(self, self->index + (question_at(self, self->index)->feedback != NULL));
        break;
    case TF_QUIZ_OVER:
        if (!self->is_reviewing && tf_quiz_count(self, TF_ANSWER_WRONG) > 0)
            tf_quiz_review(self);
        else
            tf_quiz_retry(self);
        break;
    default: break;
    }
}

void tf_quiz_review(TfQuiz *self)
{
    if (tf_quiz_get_phase(self) != TF_QUIZ_OVER)
        return;
    self->is_reviewing = true;
    turn_to_next(self, 0);
}

void tf_quiz_begin_round(TfQuiz *self, guint n_questions)
{
    g_clear_pointer(&self->questions, g_array_unref);
    self->n_wanted = n_questions;
    g_object_set(self->session, "predict", TRUE, NULL);
}

typedef struct {
    TfProblem *like;
    TfSpec *spec;
    guint32 seed;
} FreshTask;

static gpointer find_fresh(gpointer data, TfProgress *progress, GError **error)
{
    const FreshTask *task = data;
    return tf_fresh_problem_find(task->like, task->spec, task->seed, progress, error);
}

static void free_task(gpointer data)
{
    g_autofree FreshTask *task = data;
    tf_problem_unref(task->like);
    tf_spec_free(task->spec);
}

static void on_fresh_found(gpointer owner, gpointer found, const GError *error)
{
    TfQuiz *self = owner;
    g_autoptr(TfProblem) problem = found;
    if (problem) {
        tf_setup_set_problem(self->session, problem, TF_PROBLEM_NEW);
        tf_quiz_begin_round(self, TF_ROUND_QUESTIONS);
    } else {
        tf_session_tell(self->session, "%s", error->message);
    }
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

void tf_quiz_retry(TfQuiz *self)
{
    static const TfJobKind kind = {find_fresh, on_fresh_found, free_task, (GDestroyNotify)tf_problem_unref};
    const TfLane *lane = lane_of(self);
    const FreshTask task = {tf_problem_ref(lane->problem), tf_spec_copy(lane->spec), g_random_int()};
    tf_job_start(&self->job, &kind, g_memdup2(&task, sizeof task), self);
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

static TfCaption sum_up(const TfQuiz *self)
{
    const guint n_skipped = tf_quiz_count(self, TF_ANSWER_NONE);
    if (self->questions->len == 0)
        return (TfCaption){NULL, g_strdup(_("This search leaves nothing to predict. Try a new problem."))};
    if (n_skipped == self->questions->len)
        return (TfCaption){NULL, g_strdup(_("The round is over."))};
    return (TfCaption){g_strdup_printf(_("You got %u of %u right."), tf_quiz_count(self, TF_ANSWER_RIGHT),
                                       self->questions->len),
                       n_skipped > 0 ? g_strdup_printf(_("Not scored: %u."), n_skipped) : g_strdup(""),
                       TF_TONE_LESSON};
}

/* While a lesson is presented, the plain arrows belong to the clicker. */
static const char *word_how_to_answer(const TfQuiz *self, TfAsking kind)
{
    const bool has_clicker =
        tf_session_get_look(self->session)->is_presenting && tf_session_count_stops(self->session) > 0;
    if (kind == TF_ASK_NODE)
        return has_clicker ? _("Click it, or use Shift+Down and Enter.")
                           : _("Click it, or use Up, Down and Enter.");
    return kind == TF_ASK_CHOICE ? _("Click, or press 1 or 2.") : NULL;
}

static const char *word_pause(const TfQuiz *self)
{
    if (self->job)
        return _("Finding a new problem…");
    return self->questions ? _("You have stepped away from the question.")
                           : _("The round begins when the search is ready.");
}

TfCaption tf_quiz_make_caption(const TfQuiz *self)
{
    const TfQuestion *question = tf_quiz_get_question(self);
    if (tf_quiz_get_phase(self) == TF_QUIZ_OVER)
        return sum_up(self);
    if (!question)
        return (TfCaption){NULL, g_strdup(word_pause(self))};
    char *heading = g_strdup_printf(_("%u of %u."), self->index + 1, self->questions->len);
    GString *text = g_string_new(question->text);
    if (question->feedback) {
        g_string_append_printf(text, "\n%s", question->feedback);
        return (TfCaption){heading, g_string_free(text, FALSE),
                           is_mistake(question) ? TF_TONE_BAD
                           : question->answer   ? TF_TONE_GOOD
                                                : TF_TONE_PLAIN};
    }
    const char *hint = self->hint ? self->hint : word_how_to_answer(self, question->kind);
    if (question->rule)
        tf_text_add_sentence(text, "%s", question->rule);
    if (hint)
        g_string_append_printf(text, "\n%s", hint);
    return (TfCaption){heading, g_string_free(text, FALSE), TF_TONE_QUESTION};
}

TfQuiz *tf_quiz_new(TfPlayer *player)
{
    TfQuiz *self = g_new(TfQuiz, 1);
    *self = (TfQuiz){player, tf_player_get_session(player), .n_wanted = TF_ROUND_QUESTIONS};
    g_signal_connect_swapped(self->session, "preparing", G_CALLBACK(on_preparing), self);
    g_signal_connect_swapped(self->session, "chosen", G_CALLBACK(on_chosen), self);
    return self;
}

void tf_quiz_free(TfQuiz *self)
{
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_clear_pointer(&self->questions, g_array_unref);
    tf_job_abandon(&self->job);
    g_free(self->hint);
    g_free(self);
}
