#include "session/setup.h"

#include "explain/advice.h"
#include "lesson/course.h"
#include "session/session-private.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/reader.h"
#include "space/tiles/shuffle.h"

enum { MAX_UNDO = 100 };

static TfSpec *spec_of(const TfSession *self, guint lane)
{
    return self->lesson->searches->pdata[lane];
}

static void push(TfSession *self, GArray *stack)
{
    const TfEarlier present = {tf_lesson_copy(self->lesson), self->is_altered, self->is_unsaved};
    g_array_append_val(stack, present);
    if (stack->len > MAX_UNDO)
        g_array_remove_index(stack, 0);
}

static void remember(TfSession *self)
{
    push(self, self->earlier);
    g_array_set_size(self->undone, 0);
}

void tf_setup_mark_altered(TfSession *self)
{
    if (self->is_altered)
        return;
    self->is_altered = true;
    tf_lesson_drop_shipped_words(self->lesson);
    tf_session_notify(self, TF_CHANGE_LOOK | TF_CHANGE_WORDS);
    if (self->lesson->stops->len > 0 || *tf_lesson_get_text(self->lesson->texts, "text"))
        tf_session_tell(self, _("Your notes are hidden, as they may no longer be true. Edit Notes and Stops "
                                "brings them back."));
}

void tf_setup_show_words(TfSession *self, bool is_shown)
{
    if (self->is_altered != is_shown)
        return;
    self->is_altered = !is_shown;
    tf_session_notify(self, TF_CHANGE_LOOK | TF_CHANGE_WORDS);
}

static void begin_change(TfSession *self)
{
    remember(self);
    if (spec_of(self, 0)->guide.is_foreign) { /* the replay of some work ends here */
        g_array_set_size(self->lesson->stops, self->is_unsaved ? self->lesson->stops->len : 0);
        tf_spec_set(spec_of(self, 0), TF_OPTION_MAX_STEPS, NULL, NULL);
        self->focus = self->lesson->searches->len - 1; /* on the search that was asked for */
    }
    tf_setup_mark_altered(self);
    for (guint i = 0; i < self->lesson->searches->len; i++)
        tf_spec_set_guide(spec_of(self, i), (TfGuide){0});
}

static void replace_lesson(TfSession *self, TfLesson *lesson, bool is_altered)
{
    tf_lesson_free(self->lesson);
    self->lesson = lesson;
    self->look.picture = lesson->picture;
    self->is_altered = is_altered;
    self->focus = 0;
    tf_session_restart(self);
}

/* Goes to the latest set-up of `from`, and leaves the present one on `to`. */
static void travel(TfSession *self, GArray *from, GArray *to)
{
    if (from->len == 0)
        return;
    tf_session_retract(self); /* it may be about the change */
    push(self, to);
    TfEarlier *latest = &g_array_index(from, TfEarlier, from->len - 1);
    const TfEarlier other = {g_steal_pointer(&latest->lesson), latest->is_altered, latest->is_unsaved};
    g_array_set_size(from, from->len - 1);
    self->is_unsaved = other.is_unsaved;
    replace_lesson(self, other.lesson, other.is_altered);
}

void tf_setup_undo(TfSession *self)
{
    const bool had_notes = self->is_unsaved;
    travel(self, self->earlier, self->undone);
    if (had_notes && !self->is_unsaved)
        tf_session_tell(self, _("Your notes were taken back. Ctrl+Shift+Z brings them again."));
}

void tf_setup_redo(TfSession *self)
{
    travel(self, self->undone, self->earlier);
}

static void open_lesson(TfSession *self, TfLesson *lesson)
{
    remember(self);
    self->is_unsaved = false;
    g_ptr_array_set_size(self->rivals, 0);
    self->look.is_in_lab = false;
    replace_lesson(self, lesson, false);
}

bool tf_setup_is_unsaved(const TfSession *self)
{
    return self->is_unsaved;
}

void tf_setup_mark_saved(TfSession *self, const char *path)
{
    g_free(self->lesson->path);
    self->lesson->path = g_canonicalize_filename(path, NULL);
    self->is_unsaved = false;
    tf_setup_show_words(self, true); /* they went into the file */
}

void tf_setup_settle(TfSession *self, bool goes_on)
{
    g_autoptr(TfLesson) waiting = g_steal_pointer(&self->waiting);
    if (goes_on && waiting)
        open_lesson(self, g_steal_pointer(&waiting));
}

void tf_setup_open(TfSession *self, TfLesson *lesson)
{
    if (!self->is_unsaved) {
        open_lesson(self, lesson);
        return;
    }
    g_clear_pointer(&self->waiting, tf_lesson_free);
    self->waiting = lesson;
    g_signal_emit_by_name(self, "leaving");
}

/* A start alone keeps the present goal, unless it can reach only the default one. */
static bool paste_boards(TfSession *self, const char *text, GError **error)
{
    const TfBoard goal = self->lesson->puzzle.goal;
    TfReading reading;
    if (!tf_read_puzzle(text, strlen(text), TF_NO_HINTS, &reading, error))
        return false;
    const TfBoard *start = &reading.puzzle.start;
    const bool lacks_goal = !reading.has_goal && tf_size_equal(start->size, goal.size);
    if (lacks_goal && (tf_board_reaches(start, &goal) || !tf_board_reaches(start, &reading.puzzle.goal)))
        reading.puzzle.goal = goal;
    tf_setup_set_puzzle(self, &reading.puzzle);
    if (lacks_goal && !tf_board_equal(&reading.puzzle.goal, &goal))
        tf_session_tell(self, _("This board cannot reach the last goal, so the goal is now “%s”."),
                        tf_goal_get_label(TF_GOAL_BLANK_LAST));
    return true;
}

bool tf_setup_paste(TfSession *self, const char *text, GError **error)
{
    if (!tf_lesson_recognise(text, strlen(text)))
        return paste_boards(self, text, error);
    TfLesson *lesson = tf_lesson_parse(text, strlen(text), error);
    if (lesson)
        tf_setup_open(self, lesson);
    return lesson != NULL;
}

void tf_setup_set_puzzle(TfSession *self, const TfPuzzle *puzzle)
{
    begin_change(self);
    self->lesson->puzzle = *puzzle;
    tf_session_restart(self);
}

void tf_setup_set_start(TfSession *self, const TfBoard *start)
{
    tf_setup_set_puzzle(self, &(TfPuzzle){*start, self->lesson->puzzle.goal});
}

void tf_setup_shuffle(TfSession *self, TfSize size, guint moves)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    TfPuzzle puzzle = {.goal = tf_goal_resize(&self->lesson->puzzle.goal, size)};
    puzzle.start =
        moves ? tf_shuffle_by_moves(&puzzle.goal, moves, random) : tf_shuffle_uniformly(&puzzle.goal, random);
    tf_setup_set_puzzle(self, &puzzle);
}

void tf_setup_annotate(TfSession *self, TfLesson *annotated)
{
    remember(self);
    tf_lesson_free(self->lesson);
    self->lesson = annotated;
    self->is_altered = false;
    self->is_unsaved = true;
    tf_session_notify(self, TF_CHANGE_LOOK | TF_CHANGE_WORDS);
    tf_session_tell(self, _("To keep these notes, save the lesson with Ctrl+S."));
}

static bool is_meant(const TfSession *self, guint index, guint lane, TfOption option)
{
    return (lane == TF_ALL_LANES || lane == index) &&
           tf_option_applies(option, tf_spec_get_algorithm(spec_of(self, index)));
}

bool tf_setup_applies(const TfSession *self, guint lane, TfOption option)
{
    for (guint i = 0; i < self->lanes->len; i++)
        if (is_meant(self, i, lane, option))
            return true;
    return false;
}

const char *tf_setup_get_option(const TfSession *self, guint lane, TfOption option)
{
    const char *value = NULL;
    for (guint i = 0; i < self->lanes->len; i++) {
        if (!is_meant(self, i, lane, option))
            continue;
        if (value && !g_str_equal(value, tf_spec_get(spec_of(self, i), option)))
            return NULL;
        value = tf_spec_get(spec_of(self, i), option);
    }
    return value;
}

static void unsay(TfSpec *spec, TfOption first, TfOption last)
{
    for (TfOption option = first; option <= last; option++)
        tf_spec_set(spec, option, NULL, NULL);
}

/* Also changes what someone who picks this from a list expects to change with it. */
static void set_option(TfSpec *spec, TfOption option, const char *value)
{
    const char *usual = tf_spec_get_algorithm(spec)->heuristic;
    tf_spec_set(spec, option, value, NULL);
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(spec);
    const char *fallback = tf_option_infos[TF_OPTION_HEURISTIC].fallback;
    if (!g_str_equal(usual ? usual : fallback, algorithm->heuristic ? algorithm->heuristic : fallback))
        unsay(spec, TF_OPTION_HEURISTIC, TF_OPTION_HEURISTIC);
    if (tf_option_applies(TF_OPTION_DEPTH_LIMIT, algorithm) && !spec->given[TF_OPTION_DEPTH_LIMIT])
        tf_spec_set(spec, TF_OPTION_DEPTH_LIMIT, "5", NULL);
    if (option == TF_OPTION_CONVENTIONS)
        unsay(spec, TF_OPTION_ORDER, TF_OPTION_REOPEN);
}

bool tf_setup_set_option(TfSession *self, guint lane, TfOption option, const char *value, GError **error)
{
    g_autoptr(TfSpec) trial = tf_spec_new();
    if (!tf_spec_set(trial, option, value, error))
        return false;
    begin_change(self);
    for (guint i = 0; i < self->lanes->len; i++)
        if (is_meant(self, i, lane, option))
            set_option(spec_of(self, i), option, trial->given[option]);
    tf_session_restart(self);
    return true;
}

void tf_setup_take_advice(TfSession *self, guint lane)
{
    const TfLane *stuck = tf_session_get_lane(self, lane);
    g_autoptr(TfSpec) advice = stuck && stuck->search ? tf_advise(stuck->search) : NULL;
    if (!advice)
        return;
    begin_change(self);
    tf_spec_override(spec_of(self, lane), advice);
    unsay(spec_of(self, lane), TF_OPTION_MAX_STEPS, TF_OPTION_MAX_MEMORY);
    tf_session_restart(self);
}

static bool is_running(const TfSession *self, const char *algorithm)
{
    for (guint i = 0; i < self->lanes->len; i++)
        if (g_str_equal(tf_session_get_lane(self, i)->options.algorithm->name, algorithm))
            return true;
    return false;
}

void tf_setup_add_search(TfSession *self)
{
    static const char *const rivals[TF_MAX_SEARCHES] = {"astar", "bfs", "greedy", "idastar"};
    if (self->lanes->len == TF_MAX_SEARCHES)
        return;
    guint choice = 0;
    while (choice + 1 < TF_MAX_SEARCHES && is_running(self, rivals[choice]))
        choice++;
    begin_change(self);
    TfSpec *rival = tf_spec_new_rival(spec_of(self, 0));
    tf_spec_set(rival, TF_OPTION_ALGORITHM, rivals[choice], NULL);
    g_ptr_array_add(self->lesson->searches, rival);
    tf_session_restart(self);
}

void tf_setup_remove_search(TfSession *self, guint lane)
{
    if (lane >= self->lanes->len || self->lanes->len == 1)
        return;
    begin_change(self);
    g_ptr_array_remove_index(self->lesson->searches, lane);
    tf_session_restart(self);
}

void tf_setup_set_comparing(TfSession *self, bool is_comparing)
{
    GPtrArray *searches = self->lesson->searches;
    if (is_comparing == (searches->len > 1))
        return;
    if (is_comparing && self->rivals->len == 0) {
        tf_setup_add_search(self);
        return;
    }
    begin_change(self);
    if (is_comparing) {
        while (self->rivals->len > 0)
            g_ptr_array_add(searches, g_ptr_array_steal_index(self->rivals, 0));
    } else {
        TfSpec *kept = g_ptr_array_steal_index(searches, self->focus);
        g_ptr_array_set_size(self->rivals, 0);
        while (searches->len > 0)
            g_ptr_array_add(self->rivals, g_ptr_array_steal_index(searches, 0));
        g_ptr_array_add(searches, kept);
    }
    tf_session_restart(self);
}
