#include "session/setup.h"

#include "explain/advice.h"
#include "lesson/course.h"
#include "session/session-private.h"

static TfSpec *spec_of(const TfSession *self, guint lane)
{
    return self->document.present.lesson->searches->pdata[lane];
}

void tf_setup_mark_altered(TfSession *self)
{
    if (self->document.present.is_altered)
        return;
    self->document.present.is_altered = true;
    tf_lesson_drop_shipped_words(self->document.present.lesson);
    tf_session_notify(self, TF_CHANGE_LOOK | TF_CHANGE_WORDS);
    if (self->document.present.lesson->stops->len > 0 ||
        *tf_lesson_get_text(self->document.present.lesson->texts, "text"))
        tf_session_tell(self, self->look.is_writing ? _("Check your notes, as they may no longer be true.")
                                                    : _("Your notes are hidden, as they may no longer be "
                                                        "true. Write a Lesson brings them back."));
}

void tf_setup_show_words(TfSession *self, bool is_shown)
{
    if (self->document.present.is_altered != is_shown)
        return;
    self->document.present.is_altered = !is_shown;
    tf_session_notify(self, TF_CHANGE_LOOK | TF_CHANGE_WORDS);
}

static void begin_change(TfSession *self)
{
    tf_document_remember(&self->document);
    if (spec_of(self, 0)->guide.is_foreign) { /* the replay of some work ends here */
        g_array_set_size(self->document.present.lesson->stops,
                         self->document.present.is_unsaved ? self->document.present.lesson->stops->len : 0);
        tf_spec_set(spec_of(self, 0), NULL, TF_OPTION_MAX_STEPS, NULL, NULL);
        self->focus = self->document.present.lesson->searches->len - 1; /* on the search that was asked for */
    }
    tf_setup_mark_altered(self);
    for (guint i = 0; i < self->document.present.lesson->searches->len; i++)
        tf_spec_set_guide(spec_of(self, i), (TfGuide){0});
}

/* The editor's page stays open through Undo and Redo, for as long as the kind stays the same. */
static void show_version(TfSession *self, const TfKind *kind_before)
{
    self->look.picture = self->document.present.lesson->picture;
    self->look.is_editing &= tf_session_get_problem(self)->kind == kind_before;
    self->focus = 0;
    tf_session_restart(self);
}

static void go_to_version(TfSession *self, bool (*go)(TfDocument *))
{
    const TfKind *kind = tf_session_get_problem(self)->kind;
    if (!go(&self->document))
        return;
    tf_session_retract(self); /* it may be about the change */
    show_version(self, kind);
}

static void leave_problem(TfSession *self)
{
    if (self->document.present.is_drawn)
        g_signal_emit_by_name(self, "leaving-drawn");
}

bool tf_setup_is_drawn(const TfSession *self)
{
    return self->document.present.is_drawn;
}

void tf_setup_mark_drawing_kept(TfSession *self)
{
    self->document.present.is_drawn = false;
    g_signal_emit_by_name(self, "notes-changed");
}

void tf_setup_undo(TfSession *self)
{
    const bool had_notes = self->document.present.is_unsaved;
    go_to_version(self, tf_document_undo);
    if (had_notes && !self->document.present.is_unsaved)
        tf_session_tell(self, _("Your notes were taken back. Ctrl+Shift+Z brings them again."));
}

void tf_setup_redo(TfSession *self)
{
    go_to_version(self, tf_document_redo);
}

static void open_lesson(TfSession *self, TfLesson *lesson, GQuark tag)
{
    leave_problem(self);
    tf_document_remember(&self->document);
    tf_document_replace(&self->document, (TfVersion){lesson, .tag = tag});
    g_ptr_array_set_size(self->rivals, 0);
    self->look.is_in_lab = false;
    show_version(self, NULL);
}

bool tf_setup_is_unsaved(const TfSession *self)
{
    return self->document.present.is_unsaved;
}

const TfLesson *tf_setup_get_unsaved(const TfSession *self)
{
    const TfVersion *present = &self->document.present;
    return present->is_unsaved || present->is_drawn ? present->lesson : NULL;
}

void tf_setup_recover(TfSession *self, TfLesson *lesson)
{
    g_clear_pointer(&lesson->path, g_free);
    const bool has_notes = lesson->stops->len > 0 || g_hash_table_size(lesson->texts) > 0;
    open_lesson(self, lesson, 0);
    self->document.present.is_unsaved = has_notes;
    g_signal_emit_by_name(self, "notes-changed");
}

void tf_setup_discard(TfSession *self)
{
    self->document.present.is_unsaved = false;
    g_signal_emit_by_name(self, "notes-changed");
}

bool tf_setup_is_changed_elsewhere(const TfSession *self, const char *path)
{
    return tf_document_is_changed_elsewhere(&self->document, path);
}

void tf_setup_mark_saved(TfSession *self, const char *path)
{
    tf_document_mark_saved(&self->document, path);
    g_signal_emit_by_name(self, "notes-changed");
    tf_setup_show_words(self, true); /* they went into the file */
}

void tf_setup_settle(TfSession *self, bool goes_on)
{
    g_autoptr(TfLesson) waiting = g_steal_pointer(&self->waiting);
    if (goes_on && waiting)
        open_lesson(self, g_steal_pointer(&waiting), self->waiting_tag);
}

void tf_setup_open(TfSession *self, TfLesson *lesson)
{
    if (!self->document.present.is_unsaved) {
        open_lesson(self, lesson, tf_query_tag(lesson->path));
        return;
    }
    g_clear_pointer(&self->waiting, tf_lesson_free);
    self->waiting = lesson;
    self->waiting_tag = tf_query_tag(lesson->path);
    g_signal_emit_by_name(self, "leaving");
}

/* After an edit, the searches may still be hurrying back to their end when the next one comes. */
static bool is_at_end_or_returning(const TfSession *self)
{
    return (self->moment.step > 0 && tf_session_is_at_end(self)) ||
           (self->edit_keeps_end && self->step_seconds == 0);
}

void tf_setup_set_problem(TfSession *self, const TfProblem *problem, TfProblemChange change)
{
    const bool is_other = change == TF_PROBLEM_NEW && problem->serial != tf_session_get_problem(self)->serial;
    if (is_other)
        leave_problem(self);
    if (change != TF_PROBLEM_EDITED_FURTHER) {
        self->edit_keeps_end = change == TF_PROBLEM_EDITED && is_at_end_or_returning(self);
        begin_change(self);
    }
    self->document.present.is_drawn =
        change != TF_PROBLEM_NEW || (self->document.present.is_drawn && !is_other);
    if (problem->kind != tf_session_get_problem(self)->kind) {
        self->look.picture = self->document.present.lesson->picture = TF_PICTURE_AUTO;
        self->look.is_editing = false;
    }
    tf_lesson_set_problem(self->document.present.lesson, problem);
    tf_session_replace_lanes(self, change == TF_PROBLEM_NEW ? 0 : TF_CHANGE_EDIT);
    if (self->edit_keeps_end)
        g_signal_emit_by_name(self, "end-wanted");
}

void tf_setup_set_start(TfSession *self, const TfState *start)
{
    g_autoptr(TfProblem) problem = tf_problem_move_ends(tf_session_get_problem(self), start, NULL);
    tf_setup_set_problem(self, problem, TF_PROBLEM_NEW);
}

void tf_setup_annotate(TfSession *self, TfLesson *annotated, bool goes_on)
{
    if (!goes_on || !self->document.present.is_unsaved)
        tf_document_remember(&self->document);
    tf_lesson_free(self->document.present.lesson);
    self->document.present.lesson = annotated;
    self->document.present.is_altered = false;
    self->document.present.is_unsaved = true;
    tf_session_notify(self, TF_CHANGE_LOOK | TF_CHANGE_WORDS);
}

static bool is_meant(const TfSession *self, guint index, guint lane, TfOption option)
{
    return (lane == TF_ALL_LANES || lane == index) &&
           tf_option_applies(option, tf_spec_get_algorithm(spec_of(self, index)),
                             tf_session_get_problem(self)->kind);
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
        if (value && !g_str_equal(value, tf_spec_get(spec_of(self, i), tf_session_get_problem(self), option)))
            return NULL;
        value = tf_spec_get(spec_of(self, i), tf_session_get_problem(self), option);
    }
    return value;
}

static void reset_options(TfSpec *spec, TfOption first, TfOption last)
{
    for (TfOption option = first; option <= last; option++)
        tf_spec_set(spec, NULL, option, NULL, NULL);
}

static const char *get_usual_heuristic(const TfSpec *spec, const TfProblem *problem)
{
    g_autoptr(TfSpec) plain = tf_spec_new();
    tf_spec_set(plain, NULL, TF_OPTION_ALGORITHM, tf_spec_get_algorithm(spec)->name, NULL);
    return tf_spec_get(plain, problem, TF_OPTION_HEURISTIC);
}

/* Also changes what someone who picks this from a list expects to change with it. */
static void set_option(TfSpec *spec, const TfProblem *problem, TfOption option, const char *value)
{
    const char *usual = get_usual_heuristic(spec, problem);
    tf_spec_set(spec, NULL, option, value, NULL);
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(spec);
    if (!g_str_equal(usual, get_usual_heuristic(spec, problem)))
        reset_options(spec, TF_OPTION_HEURISTIC, TF_OPTION_HEURISTIC);
    if (tf_option_applies(TF_OPTION_DEPTH_LIMIT, algorithm, problem->kind) &&
        !spec->given[TF_OPTION_DEPTH_LIMIT])
        tf_spec_set(spec, NULL, TF_OPTION_DEPTH_LIMIT, "5", NULL);
    if (option == TF_OPTION_CONVENTIONS)
        reset_options(spec, TF_OPTION_ORDER, TF_OPTION_REOPEN);
}

bool tf_setup_set_option(TfSession *self, guint lane, TfOption option, const char *value, GError **error)
{
    g_autoptr(TfSpec) trial = tf_spec_new();
    if (!tf_spec_set(trial, tf_session_get_problem(self), option, value, error))
        return false;
    begin_change(self);
    for (guint i = 0; i < self->lanes->len; i++)
        if (is_meant(self, i, lane, option))
            set_option(spec_of(self, i), tf_session_get_problem(self), option, trial->given[option]);
    tf_session_restart(self);
    return true;
}

void tf_setup_take_advice(TfSession *self, guint lane)
{
    const TfLane *stuck = tf_session_get_lane(self, lane);
    g_autoptr(TfSpec) advice = stuck && stuck->search ? tf_advise(stuck->view->summary) : NULL;
    if (!advice)
        return;
    begin_change(self);
    tf_spec_override(spec_of(self, lane), advice);
    reset_options(spec_of(self, lane), TF_OPTION_MAX_STEPS, TF_OPTION_MAX_MEMORY);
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
    tf_spec_set(rival, NULL, TF_OPTION_ALGORITHM, rivals[choice], NULL);
    g_ptr_array_add(self->document.present.lesson->searches, rival);
    tf_session_restart(self);
}

void tf_setup_remove_search(TfSession *self, guint lane)
{
    if (lane >= self->lanes->len || self->lanes->len == 1)
        return;
    begin_change(self);
    g_ptr_array_remove_index(self->document.present.lesson->searches, lane);
    tf_session_restart(self);
}

void tf_setup_set_comparing(TfSession *self, bool is_comparing)
{
    GPtrArray *searches = self->document.present.lesson->searches;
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
        for (guint i = 0; i < searches->len; i++)
            tf_spec_fit(searches->pdata[i], tf_session_get_problem(self));
    } else {
        TfSpec *kept = g_ptr_array_steal_index(searches, self->focus);
        g_ptr_array_set_size(self->rivals, 0);
        while (searches->len > 0)
            g_ptr_array_add(self->rivals, g_ptr_array_steal_index(searches, 0));
        g_ptr_array_add(searches, kept);
    }
    tf_session_restart(self);
}
