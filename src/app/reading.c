#include "app/reading.h"

#include "base/file.h"
#include "kinds/kinds.h"
#include "session/setup.h"
#include "window/editors/editor.h"
#include "window/widgets/sheet.h"

#include <glib/gstdio.h>

/* In bytes. Reading more takes long enough to be mentioned. */
enum { LONG_TEXT = 1 << 20 };

/* It is reference-counted, since it waits with the window while the user is asked about it. */
typedef struct {
    TfContext *context;
    char *path; /* or NULL for a pasted text */
    void (*on_opened)(TfContext *context, const char *path);
    GString *text;
    TfProblem *present;
    const TfKind *kinds[TF_MAX_KINDS]; /* that the text could be */
    guint n_kinds;                     /* 0 until that is known, and for a lesson */

    TfLesson *lesson; /* the result is one of these two, or neither while the kind is in doubt */
    TfProblem *problem;
    GString *notes;
} Reading;

static void clear_reading(gpointer data)
{
    Reading *self = data;
    g_free(self->path);
    if (self->text)
        g_string_free(self->text, TRUE);
    tf_problem_unref(self->present);
    g_clear_pointer(&self->lesson, tf_lesson_free);
    g_clear_pointer(&self->problem, tf_problem_unref);
    g_string_free(self->notes, TRUE);
}

static void release(gpointer self)
{
    g_rc_box_release_full(self, clear_reading);
}

/* A file is read as the command line reads it. What is pasted, or what that refuses, goes to the kind's
 * editor, which can supply what the text lacks. */
static TfProblem *read_problem(Reading *self, const TfHints *hints, GError **error)
{
    const TfEditor *editor = tf_editor_get(self->kinds[0]);
    if (self->path || !editor->read) {
        TfProblem *problem = tf_problem_read(self->kinds[0], self->text->str, self->text->len, hints,
                                             self->notes, editor->read ? NULL : error);
        if (problem || !editor->read)
            return problem;
        g_string_truncate(self->notes, 0);
    }
    return editor->read(self->present, self->text->str, self->text->len, self->notes, error);
}

static gpointer read_all(gpointer data, TfProgress *progress, GError **error)
{
    Reading *self = data;
    const TfHints hints = {.file_name = self->path};
    if (!self->text && !(self->text = tf_file_read(self->path, tf_lesson_get_longest_file(), error)))
        return NULL;
    if (tf_lesson_recognise(self->text->str, self->text->len) ||
        (self->path && tf_file_has_ending(self->path, ".tilefront"))) {
        self->lesson = tf_lesson_parse(self->text->str, self->text->len, error);
        if (self->lesson && self->path)
            self->lesson->path = g_canonicalize_filename(self->path, NULL);
    } else {
        if (self->n_kinds == 0)
            self->n_kinds = tf_kinds_recognise(self->text->str, self->text->len, &hints, self->kinds);
        self->problem = self->n_kinds == 1 ? read_problem(self, &hints, error) : NULL;
    }
    g_autofree char *name = self->path ? g_filename_display_basename(self->path) : NULL;
    if (name)
        g_prefix_error(error, "%s: ", name);
    return self;
}

static void start(Reading *self);

/* The first button cancels. */
static void on_kind_chosen(gpointer window, guint button)
{
    Reading *self = g_object_steal_data(window, "reading");
    if (self && button > 0) {
        self->kinds[0] = self->kinds[button - 1];
        self->n_kinds = 1;
        start(self);
    } else if (self) {
        release(self);
    }
}

static void ask_for_kind(Reading *self)
{
    const char *labels[TF_MAX_KINDS + 1] = {_("_Cancel")};
    for (guint i = 0; i < self->n_kinds; i++)
        labels[i + 1] = _(self->kinds[i]->label);
    g_object_set_data_full(G_OBJECT(self->context->window), "reading", g_rc_box_acquire(self), release);
    tf_sheet_ask(self->context->window, _("Which Kind of Problem?"),
                 _("This text can be read in more than one way. What is it meant to be?"), labels,
                 on_kind_chosen);
}

/* A board is seen at a glance, so nothing is said of one but what was assumed. */
void tf_tell_what_was_read(TfSession *session, const TfProblem *problem, const char *notes)
{
    g_autofree char *description = problem->kind->describe(problem);
    g_autoptr(GString) text = g_string_new("");
    if (problem->kind->has_short_names)
        tf_text_add_sentence(text, _("Read: %s."), description);
    if (*notes)
        tf_text_add_sentence(text, "%s", notes);
    if (text->len > 0)
        tf_session_tell(session, "%s", text->str);
}

static void on_read(gpointer owner, gpointer result, const GError *error)
{
    TfSession *session = tf_context_get_session(owner);
    Reading *self = result;
    tf_session_retract(session);
    if (error) {
        tf_session_tell(session, "%s", error->message);
        return;
    }
    if (!self->lesson && !self->problem) {
        ask_for_kind(self);
        return;
    }
    if (self->path)
        self->on_opened(self->context, self->path);
    if (self->lesson || self->path)
        tf_setup_open(session,
                      self->lesson ? g_steal_pointer(&self->lesson) : tf_lesson_new_for(self->problem));
    else
        tf_setup_set_problem(session, self->problem, TF_PROBLEM_NEW);
    tf_look_show_lab(session, false);
    if (self->problem)
        tf_tell_what_was_read(session, self->problem, self->notes->str);
}

static bool is_long(const Reading *self)
{
    GStatBuf status;
    return self->text ? self->text->len > LONG_TEXT
                      : g_stat(self->path, &status) == 0 && status.st_size > LONG_TEXT;
}

/* Takes over a reference. */
static void start(Reading *self)
{
    static const TfJobKind job = {read_all, on_read, release, NULL};
    if (is_long(self))
        tf_session_tell(tf_context_get_session(self->context), _("Reading…"));
    tf_job_start(&self->context->reading, &job, self, self->context);
}

static Reading *make_reading(TfContext *context)
{
    Reading *self = g_rc_box_new0(Reading);
    self->context = context;
    self->present = tf_problem_ref(tf_session_get_problem(context->model.session));
    self->notes = g_string_new("");
    return self;
}

void tf_read_file(TfContext *context, const char *path,
                  void (*on_opened)(TfContext *context, const char *path))
{
    Reading *self = make_reading(context);
    self->path = g_strdup(path);
    self->on_opened = on_opened;
    start(self);
}

void tf_read_text(TfContext *context, const char *text)
{
    Reading *self = make_reading(context);
    self->text = g_string_new(text);
    start(self);
}
