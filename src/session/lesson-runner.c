#include "session/lesson-runner.h"

#include "lesson/course.h"
#include "session/look.h"
#include "session/question-look.h"
#include "session/setup.h"

/* Enough to know whether the searches end within a short way. */
enum { STEPS_AHEAD = 300 };

struct _TfConductor {
    TfPlayer *player;
    TfQuiz *quiz;
    TfSession *session;
    GArray *script;
    guint n_reached; /* pages */
    bool has_asked;  /* the round of the latest page has been begun */
    TfStaging staged;
};

static guint64 step_of(const TfConductor *self, const TfPage *page)
{
    return tf_session_has_ended(self->session) ? MIN(page->step, tf_session_get_horizon(self->session))
                                               : page->step;
}

static guint64 get_step(const TfConductor *self)
{
    return tf_session_get_moment(self->session).step;
}

const TfPage *tf_conductor_get_latest(const TfConductor *self)
{
    return self->n_reached > 0 ? tf_script_page(self->script, self->n_reached - 1) : NULL;
}

const TfPage *tf_conductor_get_next(const TfConductor *self)
{
    return self->n_reached < self->script->len ? tf_script_page(self->script, self->n_reached) : NULL;
}

const TfPage *tf_conductor_get_page(const TfConductor *self)
{
    const TfPage *page = tf_conductor_get_latest(self);
    const bool is_here =
        page && step_of(self, page) == get_step(self) && tf_session_get_moment(self->session).beat == 0;
    return is_here && !tf_session_get_look(self->session)->is_predicting ? page : NULL;
}

/* Coming from before, it is the step's first page; coming from after, its last. */
static void find_page(TfConductor *self)
{
    const guint64 step = get_step(self);
    while (self->n_reached > 0 && step_of(self, tf_conductor_get_latest(self)) > step)
        self->n_reached--;
    while (tf_conductor_get_next(self) && step_of(self, tf_conductor_get_next(self)) <= step &&
           (self->n_reached == 0 || step_of(self, tf_conductor_get_latest(self)) < step))
        self->n_reached++;
}

static TfCue make_cue(const TfConductor *self)
{
    const TfPage *page = tf_conductor_get_page(self);
    TfCue cue = {page ? page->hidden : TF_HIDE_NOTHING};
    for (guint lane = 0; page && lane < tf_session_count_lanes(self->session); lane++) {
        const TfView *view = tf_session_get_lane(self->session, lane)->view;
        TfNodeId nodes[TF_MAX_POINTED];
        for (guint i = view ? tf_direction_find_nodes(page->nodes, lane, view, nodes) : 0; i-- > 0;)
            cue.pointed[cue.n_pointed++] = tf_session_make_mark(self->session, lane, nodes[i]);
    }
    return cue;
}

/* What the user has chosen stays until the lesson asks for something new. */
static void stage(TfConductor *self)
{
    const TfPage *page = tf_conductor_get_latest(self);
    const TfStaging wanted =
        page ? page->staging : tf_lesson_get_staging(tf_session_get_lesson(self->session), 0);
    if (wanted.picture != self->staged.picture || wanted.colouring != self->staged.colouring ||
        wanted.panels != self->staged.panels)
        tf_look_stage(self->session, wanted);
    self->staged = wanted;
}

static void read_script(TfConductor *self)
{
    g_clear_pointer(&self->script, g_array_unref);
    self->script = tf_script_make(tf_session_get_lesson(self->session));
    if (tf_session_is_altered(self->session))
        g_array_set_size(self->script, 0);
    self->n_reached = 0;
}

static void on_directing(TfConductor *self, TfChange change)
{
    if (change & TF_CHANGE_WORDS)
        read_script(self);
    if (change & TF_CHANGE_SETUP)
        self->staged.picture = tf_session_get_look(self->session)->picture;
    if (!tf_session_get_look(self->session)->is_predicting) {
        find_page(self);
        if (self->script->len > 0)
            stage(self);
    }
    const TfCue cue = make_cue(self);
    tf_session_set_cue(self->session, TF_DIRECTOR_LESSON, &cue);
}

static void turn_to(TfConductor *self, guint n_reached)
{
    self->n_reached = n_reached;
    tf_session_let_go(self->session);
    tf_session_notify(self->session, TF_CHANGE_PLAYER | TF_CHANGE_POINTING);
}

/* Returns whether the course has such a lesson. */
static bool open_neighbour(TfConductor *self, int offset)
{
    const guint number = tf_session_get_lesson(self->session)->number;
    TfLesson *lesson = number ? tf_lesson_get_shipped(number - 1 + offset) : NULL;
    if (lesson)
        tf_setup_open(self->session, lesson);
    return lesson != NULL;
}

/* Returns whether Predict has taken the click. The lesson goes on from the stop that began the round. */
static bool serve_quiz(TfConductor *self)
{
    const TfPage *latest = tf_conductor_get_latest(self);
    const TfQuizPhase phase = tf_quiz_get_phase(self->quiz);
    const guint n_reached = self->n_reached;
    if (phase == TF_QUIZ_OFF)
        return false;
    if (phase != TF_QUIZ_OVER || !latest || latest->kind != TF_PAGE_PREDICT) {
        tf_quiz_go_on(self->quiz);
        return true;
    }
    const TfPage *next = tf_conductor_get_next(self);
    tf_player_go_to(self->player, MIN(get_step(self), next ? next->step : TF_STEP_END));
    self->n_reached = n_reached + (next && step_of(self, next) == get_step(self));
    g_object_set(self->session, "predict", FALSE, NULL);
    return true;
}

/* Returns whether the next page is of this step, and has been turned to. */
static bool turn_in_place(TfConductor *self)
{
    const TfPage *page = tf_conductor_get_page(self);
    const TfPage *next = tf_conductor_get_next(self);
    const bool awaits_round = page && page->kind == TF_PAGE_PREDICT && !self->has_asked;
    if (!awaits_round && !(page && next && step_of(self, next) == get_step(self)))
        return false;
    if (!awaits_round)
        turn_to(self, self->n_reached + 1);
    self->has_asked = tf_conductor_get_latest(self)->kind == TF_PAGE_PREDICT;
    if (self->has_asked)
        tf_quiz_begin_round(self->quiz, tf_conductor_get_latest(self)->n_questions);
    return true;
}

void tf_conductor_go_on(TfConductor *self)
{
    if (serve_quiz(self) || turn_in_place(self))
        return;
    const TfPage *latest = tf_conductor_get_latest(self);
    const TfPage *next = tf_conductor_get_next(self);
    self->has_asked = false;
    if (!next) {
        if (!(tf_session_is_at_end(self->session) || tf_conductor_get_page(self)) || !open_neighbour(self, 1))
            tf_player_step(self->player, tf_player_get_unit(self->player), true);
        return;
    }
    tf_player_look_ahead(self->player, STEPS_AHEAD);
    const guint64 step = step_of(self, next);
    if (tf_player_get_state(self->player) != TF_PLAYER_PAUSED)
        tf_player_go_to(self->player, step);
    else if (tf_page_is_stepped_to(next, step - (latest ? step_of(self, latest) : 0)))
        tf_player_step(self->player, TF_UNIT_EXPANSION, true);
    else
        tf_player_sweep(self->player, step);
}

void tf_conductor_skip_on(TfConductor *self)
{
    if (serve_quiz(self) || turn_in_place(self))
        return;
    self->has_asked = false;
    tf_player_step(self->player, TF_UNIT_STOP, true);
}

void tf_conductor_go_back(TfConductor *self)
{
    if (tf_quiz_get_phase(self->quiz) != TF_QUIZ_OFF && tf_conductor_get_latest(self)) {
        tf_player_go_to(self->player, tf_conductor_get_latest(self)->step);
        g_object_set(self->session, "predict", FALSE, NULL);
    }
    const bool is_on_page = tf_conductor_get_page(self) != NULL;
    const guint n_earlier = self->n_reached - is_on_page;
    const TfPage *earlier = n_earlier > 0 ? tf_script_page(self->script, n_earlier - 1) : NULL;
    const TfPage *later = n_earlier < self->script->len ? tf_script_page(self->script, n_earlier) : NULL;
    const guint64 from = earlier ? step_of(self, earlier) : 0;
    self->has_asked = false;
    if (is_on_page && earlier && from == get_step(self))
        turn_to(self, n_earlier);
    else if (get_step(self) == 0 && tf_session_get_moment(self->session).beat == 0)
        open_neighbour(self, -1);
    else if (later && !tf_page_is_stepped_to(later, step_of(self, later) - from))
        tf_player_go_to(self->player, from);
    else
        tf_player_step(self->player, later ? TF_UNIT_EXPANSION : tf_player_get_unit(self->player), false);
}

TfConductor *tf_conductor_new(TfPlayer *player, TfQuiz *quiz)
{
    TfConductor *self = g_new(TfConductor, 1);
    *self = (TfConductor){player, quiz, tf_player_get_session(player), .staged.panels = TF_SHOW_OPEN};
    read_script(self);
    g_signal_connect_swapped(self->session, "directing", G_CALLBACK(on_directing), self);
    tf_session_notify(self->session, TF_CHANGE_LOOK);
    return self;
}

void tf_conductor_free(TfConductor *self)
{
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_array_unref(self->script);
    g_free(self);
}
