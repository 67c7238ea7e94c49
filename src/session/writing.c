#include "session/writing.h"

#include "lesson/script.h"
#include "session/look.h"
#include "session/setup.h"

bool tf_writing_is_on(const TfSession *self)
{
    const TfLook *look = tf_session_get_look(self);
    return look->is_writing && !look->is_presenting && !look->is_predicting;
}

/* Within a step, it is the step that is under way. A stop that lies beyond the end is met at the end. */
guint64 tf_writing_get_step(const TfSession *self)
{
    const TfLesson *lesson = tf_session_get_lesson(self);
    const TfMoment moment = tf_session_get_moment(self);
    if (!tf_session_is_at_end(self))
        return moment.step + (moment.event > 0 ? 1 : 0);
    for (guint i = 0; i < lesson->stops->len; i++)
        if (tf_lesson_stop(lesson, i)->step >= moment.step)
            return tf_lesson_stop(lesson, i)->step;
    return TF_STEP_END;
}

const TfStop *tf_writing_get_stop(const TfSession *self)
{
    return tf_lesson_find_stop(tf_session_get_lesson(self), tf_writing_get_step(self));
}

guint tf_writing_get_direction(const TfSession *self, TfDirection direction)
{
    const TfStop *stop = tf_writing_get_stop(self);
    const TfStaging staging = tf_lesson_get_staging(tf_session_get_lesson(self), tf_writing_get_step(self));
    const guint defaults[TF_N_DIRECTIONS] = {[TF_DIRECT_VIEW] = staging.picture,
                                             [TF_DIRECT_COLOUR] = staging.colouring,
                                             [TF_DIRECT_SHOW] = staging.panels,
                                             [TF_DIRECT_HIDE] = TF_HIDE_ORDER};
    return stop ? tf_stop_get_direction(stop, direction, defaults[direction]) : defaults[direction];
}

TfDirection tf_writing_get_marked(const TfSession *self)
{
    return tf_session_get_look(self)->marks_answer ? TF_DIRECT_ANSWER : TF_DIRECT_POINT;
}

/* A name has been checked against the problem, and need not have been reached. */
bool tf_writing_misses_node(const TfSession *self, TfDirection direction)
{
    const TfStop *stop = tf_writing_get_stop(self);
    const TfProblem *problem = tf_session_get_problem(self);
    const char *text = stop ? stop->given[direction] : NULL;
    if (!text || problem->kind->has_short_names)
        return text && !tf_direction_check_nodes(problem, text, NULL);
    g_auto(GStrv) words = tf_direction_split_words(text);
    guint n_found = 0;
    for (guint lane = 0; lane < tf_session_count_lanes(self); lane++) {
        const TfView *view = tf_session_get_lane(self, lane)->view;
        TfNodeId nodes[TF_MAX_POINTED];
        n_found += view ? tf_direction_find_nodes(text, lane, view, nodes) : 0;
    }
    return n_found < g_strv_length(words);
}

void tf_writing_set_text(TfSession *self, const char *key, const char *text, bool goes_on)
{
    g_autoptr(TfLesson) lesson = tf_lesson_copy(tf_session_get_lesson(self));
    const guint64 step = tf_writing_get_step(self);
    const bool is_of_stop = g_str_equal(key, "question") || g_str_equal(key, "remark");
    if (!tf_lesson_set_text(is_of_stop ? tf_lesson_add_stop(lesson, step)->texts : lesson->texts, key, text))
        return;
    if (is_of_stop)
        tf_lesson_drop_empty_stop(lesson, step);
    tf_setup_annotate(self, g_steal_pointer(&lesson), goes_on);
}

void tf_writing_direct(TfSession *self, TfDirection direction, const char *value)
{
    g_autoptr(TfLesson) lesson = tf_lesson_copy(tf_session_get_lesson(self));
    g_autoptr(GError) error = NULL;
    const guint64 step = tf_writing_get_step(self);
    if (!tf_stop_direct(tf_lesson_add_stop(lesson, step), lesson->problem, direction, value, &error)) {
        tf_session_tell(self, "%s", error->message);
        return;
    }
    tf_lesson_drop_empty_stop(lesson, step);
    tf_setup_annotate(self, g_steal_pointer(&lesson), false);
}

void tf_writing_toggle_selected(TfSession *self)
{
    const TfStop *stop = tf_writing_get_stop(self);
    const TfDirection direction = tf_writing_get_marked(self);
    const TfNodeRef selected = tf_session_get_selected(self);
    const TfNodeId id = tf_session_find_node(self, selected, selected.lane);
    if (id == TF_NO_NODE)
        return;
    g_autofree char *nodes = tf_direction_toggle_node(stop ? stop->given[direction] : NULL, selected.lane,
                                                      tf_session_get_lane(self, selected.lane)->view, id);
    tf_session_select(self, selected.lane, TF_NO_NODE);
    if (nodes)
        tf_writing_direct(self, direction, nodes);
    else
        tf_session_tell(self, "%s", _("A stop cannot name that node."));
}

void tf_writing_toggle_place(TfSession *self, guint32 place)
{
    const TfStop *stop = tf_writing_get_stop(self);
    const TfDirection direction = tf_writing_get_marked(self);
    g_autofree char *nodes =
        tf_direction_toggle_place(stop ? stop->given[direction] : NULL, tf_session_get_problem(self), place);
    if (nodes)
        tf_writing_direct(self, direction, nodes);
}

void tf_writing_remove_stop(TfSession *self)
{
    if (!tf_writing_get_stop(self))
        return;
    TfLesson *lesson = tf_lesson_copy(tf_session_get_lesson(self));
    tf_lesson_remove_stop(lesson, tf_writing_get_step(self));
    tf_setup_annotate(self, lesson, false);
}
