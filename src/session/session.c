#include "session/session.h"

#include "base/file.h"
#include "session/session-private.h"

G_DEFINE_FINAL_TYPE(TfSession, tf_session, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    TfSession *self = TF_SESSION(object);
    g_ptr_array_unref(self->lanes);
    g_ptr_array_unref(self->retired);
    g_ptr_array_unref(self->rivals);
    tf_budget_unref(self->budget);
    tf_pool_unref(self->pool);
    tf_document_clear(&self->document);
    g_clear_pointer(&self->waiting, tf_lesson_free);
    G_OBJECT_CLASS(tf_session_parent_class)->finalize(object);
}

static void tf_session_class_init(TfSessionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    tf_properties_install(G_OBJECT_CLASS(klass));
    g_signal_new("preparing", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
    g_signal_new("changed", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
    g_signal_new("end-wanted", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("leaving-drawn", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("leaving", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("notes-changed", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("chosen", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("told", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void tf_session_init(TfSession *self)
{
    self->lanes = g_ptr_array_new_with_free_func((GDestroyNotify)tf_lane_free);
    self->retired = g_ptr_array_new_with_free_func((GDestroyNotify)tf_lane_free);
    self->rivals = g_ptr_array_new_with_free_func((GDestroyNotify)tf_spec_free);
    self->budget = tf_budget_new();
    self->pool = tf_pool_new();
    self->step_seconds = INFINITY;
    self->look = (TfLook){.theme = tf_theme_make(TF_THEME_LIGHT, false), .scale = 1};
}

TfSession *tf_session_new(TfLesson *lesson)
{
    TfSession *self = g_object_new(TF_TYPE_SESSION, NULL);
    self->document = tf_document_make(lesson);
    self->look.picture = lesson->picture;
    tf_session_restart(self);
    return self;
}

/* A handler of "preparing" may change the session too. Its changes are added to this one, so that the
 * widgets are refreshed once, and never show what a question hides. */
void tf_session_notify(TfSession *self, TfChange change)
{
    if (self->is_preparing) {
        self->prepared |= change;
        return;
    }
    self->is_preparing = true;
    self->prepared = change;
    g_signal_emit_by_name(self, "preparing", change);
    self->is_preparing = false;
    g_signal_emit_by_name(self, "changed", self->prepared);
    tf_properties_announce(self);
}

void tf_session_tell(TfSession *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit_by_name(self, "told", message);
}

void tf_session_retract(TfSession *self)
{
    g_signal_emit_by_name(self, "told", NULL);
}

void tf_session_tell_saved(TfSession *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    tf_session_tell(self, _("Saved “%s”."), name);
}

bool tf_session_save(TfSession *self, const char *path, GBytes *contents, const GError *cause)
{
    g_autoptr(GBytes) bytes = contents;
    g_autoptr(GError) error = NULL;
    const bool is_saved = bytes && tf_file_write(path, bytes, &error);
    if (is_saved)
        tf_session_tell_saved(self, path);
    else
        tf_session_tell(self, "%s", (error ? error : cause)->message);
    return is_saved;
}

static void on_lane_ready(gpointer self)
{
    tf_session_notify(self, TF_CHANGE_SHOWN);
}

static guint count_users_of_tables(const TfSession *self)
{
    guint count = 0;
    for (guint i = 0; i < self->lanes->len; i++)
        count += tf_session_get_lane(self, i)->search &&
                 tf_heuristic_takes_long(tf_session_get_problem(self),
                                         tf_session_get_lane(self, i)->options.heuristic);
    return count;
}

void tf_session_replace_lanes(TfSession *self, TfChange added)
{
    while (self->lanes->len > 0) {
        TfLane *lane = g_ptr_array_steal_index(self->lanes, 0);
        tf_job_abandon(&lane->job);
        g_ptr_array_add(self->retired, lane);
    }
    for (guint i = 0; i < self->document.present.lesson->searches->len; i++)
        g_ptr_array_add(self->lanes, tf_lane_new(tf_session_get_problem(self),
                                                 self->document.present.lesson->searches->pdata[i],
                                                 self->budget, self->pool, on_lane_ready, self));
    tf_pool_trim(self->pool, count_users_of_tables(self));
    self->focus = MIN(self->focus, self->lanes->len - 1);
    self->moment = (TfMoment){0, 0};
    tf_session_clear_pointing(self);
    tf_session_notify(self, TF_CHANGE_ALL | added);
}

void tf_session_restart(TfSession *self)
{
    tf_session_replace_lanes(self, 0);
}

bool tf_session_release(TfSession *self, gint64 deadline)
{
    while (self->retired->len > 0 && g_get_monotonic_time() < deadline)
        if (!tf_lane_release_some(self->retired->pdata[0]))
            g_ptr_array_remove_index(self->retired, 0);
    return self->retired->len == 0;
}

TfPool *tf_session_get_pool(const TfSession *self)
{
    return self->pool;
}

const TfLesson *tf_session_get_lesson(const TfSession *self)
{
    return self->document.present.lesson;
}

const TfProblem *tf_session_get_problem(const TfSession *self)
{
    return self->document.present.lesson->problem;
}

bool tf_session_is_altered(const TfSession *self)
{
    return self->document.present.is_altered;
}

guint tf_session_count_lanes(const TfSession *self)
{
    return self->lanes->len;
}

guint tf_session_get_focus(const TfSession *self)
{
    return self->focus;
}

TfLane *tf_session_get_lane(const TfSession *self, guint index)
{
    return index < self->lanes->len ? self->lanes->pdata[index] : NULL;
}

guint tf_session_get_searches(const TfSession *self, const TfSearch **searches)
{
    guint count = 0;
    for (guint i = 0; i < self->lanes->len; i++)
        if (tf_session_get_lane(self, i)->search)
            searches[count++] = tf_session_get_lane(self, i)->search;
    return count;
}

TfMoment tf_session_get_moment(const TfSession *self)
{
    return self->moment;
}

guint64 tf_session_get_horizon(const TfSession *self)
{
    const TfSearch *searches[TF_MAX_SEARCHES];
    guint64 slowest = G_MAXUINT64;
    guint64 longest = 0;
    for (guint i = tf_session_get_searches(self, searches); i-- > 0;) {
        const guint64 latest = tf_summary_get_last_moment(tf_search_get_summary(searches[i]));
        slowest = tf_search_get_status(searches[i]) == TF_RUNNING ? MIN(slowest, latest) : slowest;
        longest = MAX(longest, latest);
    }
    return MIN(slowest, longest);
}

guint64 tf_session_number_step(const TfSession *self, guint64 step)
{
    const TfSearch *searches[TF_MAX_SEARCHES];
    guint64 last = 0;
    for (guint i = tf_session_get_searches(self, searches); i-- > 0;)
        last = MAX(last, tf_search_get_counts(searches[i])->expanded);
    return MIN(step, last);
}

bool tf_session_has_ended(const TfSession *self)
{
    for (guint i = 0; i < self->lanes->len; i++) {
        const TfLane *lane = tf_session_get_lane(self, i);
        if (lane->job || (lane->search && tf_search_get_status(lane->search) == TF_RUNNING))
            return false;
    }
    return true;
}

bool tf_session_is_at_end(const TfSession *self)
{
    return tf_session_has_ended(self) && self->moment.step == tf_session_get_horizon(self);
}

void tf_session_seek(TfSession *self, TfMoment moment)
{
    const guint64 horizon = tf_session_get_horizon(self);
    TfLane *focus = tf_session_get_lane(self, self->focus);
    self->moment = moment.step < horizon ? moment : (TfMoment){horizon, 0};
    tf_lane_seek(focus, self->moment);
    if (self->moment.event > 0 && (!focus->view || focus->view->moment.event == 0))
        self->moment = (TfMoment){moment.step + 1, 0}; /* that was the step's last line */
    for (guint i = 0; i < self->lanes->len; i++)
        if (i != self->focus)
            tf_lane_seek(tf_session_get_lane(self, i), (TfMoment){self->moment.step, 0});
}

double tf_session_get_step_seconds(const TfSession *self)
{
    return self->step_seconds;
}

void tf_session_set_step_seconds(TfSession *self, double seconds)
{
    self->step_seconds = seconds;
}

guint tf_session_count_shown(const TfSession *self)
{
    return self->look.is_predicting ? 1 : self->lanes->len;
}

guint tf_session_count_columns(const TfSession *self)
{
    const guint n_shown = tf_session_count_shown(self);
    return n_shown == TF_MAX_SEARCHES && !tf_session_is_overlaid(self) ? 2 : n_shown;
}

bool tf_session_shows_lane(const TfSession *self, guint lane)
{
    return self->look.is_predicting ? lane == self->focus : lane < self->lanes->len;
}

bool tf_session_is_overlaid(const TfSession *self)
{
    return self->look.shows_overlay && tf_session_count_shown(self) > 1 &&
           tf_picture_is_offered(TF_PICTURE_MAP, tf_session_get_problem(self), NULL);
}

double tf_session_get_glide_seconds(const TfSession *self)
{
    return self->step_seconds < 0.1 ? 0 : fmin(0.32, 0.8 * self->step_seconds);
}

guint tf_session_count_stops(const TfSession *self)
{
    return self->document.present.is_altered ? 0 : self->document.present.lesson->stops->len;
}

guint64 tf_session_get_stop_step(const TfSession *self, guint index)
{
    const guint64 step = tf_stop_get_first_step(tf_lesson_stop(self->document.present.lesson, index));
    return tf_session_has_ended(self) ? MIN(step, tf_session_get_horizon(self)) : step;
}
