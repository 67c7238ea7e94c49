#include "session/lesson-runner.h"

#include "base/text.h"
#include "explain/hidden-caption.h"
#include "lesson/course.h"
#include "session/look.h"
#include "session/question-look.h"
#include "session/setup.h"
#include "session/writing.h"

/* Enough to know whether the searches end within a short way. */
enum { STEPS_AHEAD = 300 };

struct _TfLessonRunner {
    TfPlayer *player;
    TfQuiz *quiz;
    TfSession *session;
    GArray *script;
    guint n_reached; /* pages */
    bool has_asked;  /* the round of the latest page has been begun */
    TfStaging staged;
    bool has_step_pages; /* a desk needs none, since it has room for the sentence beside the remark */
    char *verdict;       /* on the node that was chosen as an answer, or NULL */
    guint judged_page;   /* the `n_reached` at which that is shown */
};

static guint64 step_of(const TfLessonRunner *self, const TfPage *page)
{
    return tf_session_has_ended(self->session) ? MIN(page->step, tf_session_get_horizon(self->session))
                                               : page->step;
}

static guint64 get_step(const TfLessonRunner *self)
{
    return tf_session_get_moment(self->session).step;
}

const TfPage *tf_lesson_runner_get_latest(const TfLessonRunner *self)
{
    return self->n_reached > 0 ? tf_script_page(self->script, self->n_reached - 1) : NULL;
}

const TfPage *tf_lesson_runner_get_next(const TfLessonRunner *self)
{
    return self->n_reached < self->script->len ? tf_script_page(self->script, self->n_reached) : NULL;
}

const TfPage *tf_lesson_runner_get_page(const TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_latest(self);
    const bool is_here =
        page && step_of(self, page) == get_step(self) && tf_session_get_moment(self->session).event == 0;
    return is_here && !tf_session_get_look(self->session)->is_predicting && !tf_writing_is_on(self->session)
               ? page
               : NULL;
}

/* Coming from before, it is the step's first page; coming from after, its last. */
static void find_page(TfLessonRunner *self)
{
    const guint64 step = get_step(self);
    while (self->n_reached > 0 && step_of(self, tf_lesson_runner_get_latest(self)) > step)
        self->n_reached--;
    while (tf_lesson_runner_get_next(self) && step_of(self, tf_lesson_runner_get_next(self)) <= step &&
           (self->n_reached == 0 || step_of(self, tf_lesson_runner_get_latest(self)) < step))
        self->n_reached++;
}

/* Those of the page, or of the stop that is being written; or NULL. */
static const char *get_marked_nodes(const TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_page(self);
    const TfStop *stop = tf_writing_is_on(self->session) ? tf_writing_get_stop(self->session) : NULL;
    if (stop)
        return stop->given[tf_writing_get_marked(self->session)];
    return page ? page->nodes : NULL;
}

static TfQuestionLook make_question_look(const TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_page(self);
    const char *marked = get_marked_nodes(self);
    TfQuestionLook wanted = {page ? page->hidden : TF_HIDE_NOTHING};
    wanted.n_places = tf_direction_find_places(marked, tf_session_get_problem(self->session), wanted.places);
    for (guint lane = 0; marked && lane < tf_session_count_lanes(self->session); lane++) {
        const TfView *view = tf_session_get_lane(self->session, lane)->view;
        TfNodeId nodes[TF_MAX_POINTED];
        for (guint i = view ? tf_direction_find_nodes(marked, lane, view, nodes) : 0;
             i-- > 0 && wanted.n_pointed < TF_MAX_POINTED;)
            wanted.pointed[wanted.n_pointed++] = tf_session_refer_to(self->session, lane, nodes[i]);
    }
    return wanted;
}

/* What the user has chosen stays until the lesson asks for something new. */
static void stage(TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_latest(self);
    const TfStaging wanted =
        page ? page->staging : tf_lesson_get_staging(tf_session_get_lesson(self->session), 0);
    if (wanted.picture != self->staged.picture || wanted.colouring != self->staged.colouring ||
        wanted.panels != self->staged.panels)
        tf_look_stage(self->session, wanted);
    self->staged = wanted;
}

static void read_script(TfLessonRunner *self)
{
    g_clear_pointer(&self->verdict, g_free);
    g_clear_pointer(&self->script, g_array_unref);
    self->script = tf_script_make(tf_session_get_lesson(self->session));
    if (tf_session_is_altered(self->session))
        g_array_set_size(self->script, 0);
    self->has_step_pages = tf_session_get_look(self->session)->is_presenting;
    for (guint i = self->script->len; !self->has_step_pages && i-- > 0;)
        if (tf_script_page(self->script, i)->kind == TF_PAGE_STEP)
            g_array_remove_index(self->script, i);
    self->n_reached = 0;
}

/* Between the desk and Present, the lesson keeps its place. */
static void reread_script(TfLessonRunner *self)
{
    guint n_said = 0;
    for (guint i = 0; i < self->n_reached; i++)
        n_said += tf_script_page(self->script, i)->kind != TF_PAGE_STEP;
    for (read_script(self); n_said > 0 && self->n_reached < self->script->len; self->n_reached++)
        n_said -= tf_lesson_runner_get_next(self)->kind != TF_PAGE_STEP;
}

static void on_preparing(TfLessonRunner *self, TfChange change)
{
    if (change & TF_CHANGE_WORDS)
        read_script(self);
    else if (self->has_step_pages != tf_session_get_look(self->session)->is_presenting)
        reread_script(self);
    if (change & TF_CHANGE_SETUP)
        self->staged.picture = tf_session_get_look(self->session)->picture;
    if (!tf_session_get_look(self->session)->is_predicting) {
        find_page(self);
        if (self->script->len > 0)
            stage(self);
    }
    if (self->n_reached != self->judged_page)
        g_clear_pointer(&self->verdict, g_free);
    const TfQuestionLook wanted = make_question_look(self);
    tf_session_set_question_look(self->session, TF_ASKER_LESSON, &wanted);
}

static void turn_to(TfLessonRunner *self, guint n_reached)
{
    self->n_reached = n_reached;
    tf_session_clear_pointing(self->session);
    tf_session_notify(self->session, TF_CHANGE_PLAYER | TF_CHANGE_POINTING);
}

/* Returns whether the course has such a lesson. */
static bool open_neighbour(TfLessonRunner *self, int offset)
{
    const guint number = tf_session_get_lesson(self->session)->number;
    TfLesson *lesson = number ? tf_course_get_lesson(tf_course_find_place(number) + offset) : NULL;
    if (lesson)
        tf_setup_open(self->session, lesson);
    return lesson != NULL;
}

/* Returns whether Practise has taken the click. The lesson goes on from the stop that began the round. */
static bool serve_quiz(TfLessonRunner *self)
{
    const TfPage *latest = tf_lesson_runner_get_latest(self);
    const TfQuizPhase phase = tf_quiz_get_phase(self->quiz);
    const guint n_reached = self->n_reached;
    if (phase == TF_QUIZ_OFF)
        return false;
    if (phase != TF_QUIZ_OVER || !latest || latest->kind != TF_PAGE_PREDICT) {
        tf_quiz_go_on(self->quiz);
        return true;
    }
    const TfPage *next = tf_lesson_runner_get_next(self);
    tf_player_go_to(self->player, MIN(get_step(self), next ? next->step : TF_STEP_END));
    self->n_reached = n_reached + (next && step_of(self, next) == get_step(self));
    g_object_set(self->session, "predict", FALSE, NULL);
    return true;
}

/* Returns whether the next page is of this step, and has been turned to. */
static bool turn_in_place(TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_page(self);
    const TfPage *next = tf_lesson_runner_get_next(self);
    const bool awaits_round = page && page->kind == TF_PAGE_PREDICT && !self->has_asked;
    if (!awaits_round && !(page && next && step_of(self, next) == get_step(self)))
        return false;
    if (!awaits_round)
        turn_to(self, self->n_reached + 1);
    self->has_asked = tf_lesson_runner_get_latest(self)->kind == TF_PAGE_PREDICT;
    if (self->has_asked)
        tf_quiz_begin_round(self->quiz, tf_lesson_runner_get_latest(self)->n_questions);
    return true;
}

void tf_lesson_runner_go_on(TfLessonRunner *self)
{
    if (serve_quiz(self) || turn_in_place(self))
        return;
    const TfPage *latest = tf_lesson_runner_get_latest(self);
    const TfPage *next = tf_lesson_runner_get_next(self);
    self->has_asked = false;
    if (!next) {
        if (!(tf_session_is_at_end(self->session) || tf_lesson_runner_get_page(self)) ||
            !open_neighbour(self, 1))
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

void tf_lesson_runner_skip_on(TfLessonRunner *self)
{
    if (serve_quiz(self) || turn_in_place(self))
        return;
    self->has_asked = false;
    const TfPage *next = tf_lesson_runner_get_next(self);
    tf_session_clear_pointing(self->session);
    tf_player_go_to(self->player, next ? next->step : TF_STEP_END);
}

void tf_lesson_runner_go_back(TfLessonRunner *self)
{
    if (tf_quiz_get_phase(self->quiz) != TF_QUIZ_OFF && tf_lesson_runner_get_latest(self)) {
        tf_player_go_to(self->player, tf_lesson_runner_get_latest(self)->step);
        g_object_set(self->session, "predict", FALSE, NULL);
    }
    const bool is_on_page = tf_lesson_runner_get_page(self) != NULL;
    const guint n_earlier = self->n_reached - is_on_page;
    const TfPage *earlier = n_earlier > 0 ? tf_script_page(self->script, n_earlier - 1) : NULL;
    const TfPage *later = n_earlier < self->script->len ? tf_script_page(self->script, n_earlier) : NULL;
    const guint64 from = earlier ? step_of(self, earlier) : 0;
    self->has_asked = false;
    if (is_on_page && earlier && from == get_step(self))
        turn_to(self, n_earlier);
    else if (get_step(self) == 0 && tf_session_get_moment(self->session).event == 0)
        open_neighbour(self, -1);
    else if (later && !tf_page_is_stepped_to(later, step_of(self, later) - from))
        tf_player_go_to(self->player, from);
    else
        tf_player_step(self->player, later ? TF_UNIT_EXPANSION : tf_player_get_unit(self->player), false);
}

bool tf_lesson_runner_has_lesson(const TfLessonRunner *self)
{
    return self->script->len > 0;
}

bool tf_lesson_runner_has_more_here(const TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_page(self);
    const TfPage *next = tf_lesson_runner_get_next(self);
    return page && (page->kind == TF_PAGE_QUESTION || (page->kind == TF_PAGE_PREDICT && !self->has_asked) ||
                    (next && step_of(self, next) == get_step(self)));
}

static TfCaption narrate_hiding(const TfLessonRunner *self, TfHidden hidden)
{
    const TfView *views[TF_MAX_SEARCHES] = {NULL};
    const guint count = tf_session_count_lanes(self->session);
    for (guint i = 0; i < count; i++) {
        views[i] = tf_session_get_lane(self->session, i)->view;
        if (!views[i])
            return (TfCaption){NULL};
    }
    return tf_caption_narrate_hiding(views, count, tf_session_get_focus(self->session), hidden);
}

TfCaption tf_lesson_runner_make_caption(const TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_page(self);
    if (!page || !*page->text)
        return page && page->hidden ? narrate_hiding(self, page->hidden) : (TfCaption){NULL};
    TfCaption caption = tf_page_make_caption(page);
    if (self->verdict) {
        const bool is_open = page->kind == TF_PAGE_QUESTION;
        GString *text = g_string_new(is_open ? caption.text : self->verdict);
        tf_text_add_sentence(text, "%s", is_open ? self->verdict : caption.text);
        g_free(caption.text);
        caption.text = g_string_free(text, FALSE);
    }
    return caption;
}

/* A question that has an answer can be answered with a click. The right one turns the page. */
static void judge(TfLessonRunner *self, bool is_right)
{
    if (is_right)
        tf_lesson_runner_skip_on(self);
    g_free(self->verdict);
    self->verdict = g_strdup(is_right ? _("Right.") : _("Not that one."));
    self->judged_page = self->n_reached;
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

static void on_chosen(TfLessonRunner *self)
{
    const TfPage *page = tf_lesson_runner_get_page(self);
    const TfNodeRef chosen = tf_session_get_selected(self->session);
    const TfNodeId id = tf_session_find_node(self->session, chosen, chosen.lane);
    if (tf_writing_is_on(self->session))
        tf_writing_toggle_selected(self->session);
    else if (page && page->answer && id != TF_NO_NODE)
        judge(self, tf_direction_names_node(page->answer, chosen.lane,
                                            tf_session_get_lane(self->session, chosen.lane)->view, id));
}

void tf_lesson_runner_choose_place(TfLessonRunner *self, guint32 place)
{
    const TfPage *page = tf_lesson_runner_get_page(self);
    if (tf_writing_is_on(self->session))
        tf_writing_toggle_place(self->session, place);
    else if (page && page->answer)
        judge(self, tf_direction_names_place(page->answer, tf_session_get_problem(self->session), place));
}

TfLessonRunner *tf_lesson_runner_new(TfPlayer *player, TfQuiz *quiz)
{
    TfLessonRunner *self = g_new(TfLessonRunner, 1);
    *self = (TfLessonRunner){player, quiz, tf_player_get_session(player), .staged.panels = TF_SHOW_OPEN};
    read_script(self);
    g_signal_connect_swapped(self->session, "preparing", G_CALLBACK(on_preparing), self);
    g_signal_connect_swapped(self->session, "chosen", G_CALLBACK(on_chosen), self);
    tf_session_notify(self->session, TF_CHANGE_LOOK);
    return self;
}

void tf_lesson_runner_free(TfLessonRunner *self)
{
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_array_unref(self->script);
    g_free(self->verdict);
    g_free(self);
}
