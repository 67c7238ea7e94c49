#include "session/quiz.h"

#include "base/text.h"
#include "session/look.h"
#include "session/question-look.h"
#include "session/setup.h"
#include "space/tiles/shuffle.h"

enum { RETRY_MOVES = 9, RETRY_BOARDS = 20 };

struct _TfQuiz {
    TfPlayer *player;
    TfSession *session;
    GArray *questions; /* NULL until a round has been planned */
    guint n_wanted, index, lane;
    TfLevel level;
    TfMoment furthest; /* that has been seen: an answer that lies before it scores nothing */
    bool is_reviewing;
    char *hint; /* after an answer that was none */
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
    return a.step < b.step || (a.step == b.step && a.beat < b.beat);
}

TfQuizPhase tf_quiz_get_phase(const TfQuiz *self)
{
    if (!tf_session_get_look(self->session)->is_predicting)
        return TF_QUIZ_OFF;
    if (!self->questions)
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
    tf_session_let_go(self->session);
    if (index < self->questions->len)
        tf_player_go_to_moment(self->player, question_at(self, index)->moment);
    else if (tf_session_get_moment(self->session).beat > 0)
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

static TfCue make_cue(const TfQuiz *self)
{
    const TfQuizPhase phase = tf_quiz_get_phase(self);
    if (phase == TF_QUIZ_OFF || phase == TF_QUIZ_WAITING || phase == TF_QUIZ_OVER)
        return (TfCue){0};
    const TfQuestion *question = question_at(self, self->index);
    const bool shows_node = phase == TF_QUIZ_TELLING && question->kind == TF_ASK_NODE;
    /* The answer to one question must not give away the pick that the next one asks for. */
    const TfQuestion *next =
        self->index + 1 < self->questions->len && !self->is_reviewing ? question + 1 : NULL;
    const TfHidden kept =
        next && next->moment.step <= question->moment.step + 1 && question->kind != TF_ASK_NODE
            ? next->hidden & TF_HIDE_ORDER
            : 0;
    return (TfCue){question->feedback ? kept : question->hidden,
                   phase != TF_QUIZ_AWAY && (shows_node || question->has_subject),
                   {{true, self->lane, shows_node ? question->right : question->subject}}};
}

static void on_directing(TfQuiz *self, TfChange change)
{
    const TfLook *look = tf_session_get_look(self->session);
    const TfLevel level = look->works_out ? TF_LEVEL_WORK_OUT : TF_LEVEL_CHOOSE;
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
    const TfCue cue = make_cue(self);
    tf_session_set_cue(self->session, TF_DIRECTOR_QUIZ, &cue);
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
    guint64 guess = 0;
    if (tf_parse_count(plain, "", 0, G_MAXINT32, &guess, NULL)) {
        answer(self, TF_ASK_NUMBER, guess);
        return;
    }
    g_free(self->hint);
    self->hint = g_strdup(_("Type a whole number."));
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

static void on_chosen(TfQuiz *self)
{
    answer(self, TF_ASK_NODE, tf_session_get_selected(self->session).key);
}

static bool is_mistake(const TfQuestion *question)
{
    return question->answer == TF_ANSWER_WRONG || question->answer == TF_ANSWER_TIE;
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
        if (!self->is_reviewing &&
            tf_quiz_count(self, TF_ANSWER_WRONG) + tf_quiz_count(self, TF_ANSWER_TIE) > 0)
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

/* Of a few random boards, the first that gives a full round, or else the one that gives the longest. */
void tf_quiz_retry(TfQuiz *self)
{
    const TfSearch *model = lane_of(self)->search;
    if (!model)
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    TfPuzzle best = model->puzzle;
    for (guint i = 0, most = 0; i < RETRY_BOARDS && most < TF_ROUND_QUESTIONS; i++) {
        const TfPuzzle puzzle = {tf_shuffle_by_moves(&best.goal, RETRY_MOVES, random), best.goal};
        g_autoptr(TfSearch) search = tf_search_new(&puzzle, &model->options, model->heuristic, NULL);
        tf_search_advance(search, TF_ROUND_STEPS + 2);
        g_autoptr(GArray) questions = tf_predict_plan(search, 0, self->level, TF_ROUND_QUESTIONS);
        if (questions->len > most && !tf_board_equal(&puzzle.start, &model->puzzle.start)) {
            most = questions->len;
            best = puzzle;
        }
    }
    tf_setup_set_puzzle(self->session, &best);
    tf_quiz_begin_round(self, TF_ROUND_QUESTIONS);
}

static TfCaption sum_up(const TfQuiz *self)
{
    const guint n_ties = tf_quiz_count(self, TF_ANSWER_TIE);
    const guint n_skipped = tf_quiz_count(self, TF_ANSWER_NONE);
    if (self->questions->len == 0)
        return (TfCaption){NULL, g_strdup(_("This search leaves nothing to predict. Try a new board."))};
    if (n_skipped == self->questions->len)
        return (TfCaption){NULL, g_strdup(_("The round is over."))};
    GString *text = g_string_new("");
    if (n_ties > 0)
        tf_text_add_sentence(
            text, ngettext("%u miss was only a tie-break.", "%u misses were only tie-breaks.", n_ties),
            n_ties);
    if (n_skipped > 0)
        tf_text_add_sentence(text, _("Not scored: %u."), n_skipped);
    return (TfCaption){g_strdup_printf(_("You got %u of %u right."), tf_quiz_count(self, TF_ANSWER_RIGHT),
                                       self->questions->len),
                       g_string_free(text, FALSE), TF_TONE_LESSON};
}

TfCaption tf_quiz_make_caption(const TfQuiz *self)
{
    const TfQuestion *question = tf_quiz_get_question(self);
    if (tf_quiz_get_phase(self) == TF_QUIZ_OVER)
        return sum_up(self);
    if (!question)
        return (TfCaption){NULL, g_strdup(self->questions ? _("You have stepped away from the question.")
                                                          : _("Predict begins when the search is ready."))};
    char *heading = g_strdup_printf(_("%u of %u."), self->index + 1, self->questions->len);
    GString *text = g_string_new(question->feedback && !self->is_reviewing ? "" : question->text);
    if (question->feedback) {
        tf_text_add_sentence(text, "%s", question->feedback);
        return (TfCaption){heading, g_string_free(text, FALSE),
                           is_mistake(question) ? TF_TONE_BAD
                           : question->answer   ? TF_TONE_GOOD
                                                : TF_TONE_PLAIN};
    }
    if (self->hint || question->kind == TF_ASK_NODE)
        tf_text_add_sentence(text, "%s", self->hint ? self->hint : _("Click it, or use Up, Down and Enter."));
    else if (question->kind == TF_ASK_CHOICE)
        tf_text_add_sentence(text, "%s", _("Click, or press 1 or 2."));
    return (TfCaption){heading, g_string_free(text, FALSE), TF_TONE_QUESTION};
}

TfQuiz *tf_quiz_new(TfPlayer *player)
{
    TfQuiz *self = g_new(TfQuiz, 1);
    *self = (TfQuiz){player, tf_player_get_session(player), .n_wanted = TF_ROUND_QUESTIONS};
    g_signal_connect_swapped(self->session, "directing", G_CALLBACK(on_directing), self);
    g_signal_connect_swapped(self->session, "chosen", G_CALLBACK(on_chosen), self);
    return self;
}

void tf_quiz_free(TfQuiz *self)
{
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_clear_pointer(&self->questions, g_array_unref);
    g_free(self->hint);
    g_free(self);
}
