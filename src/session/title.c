#include "session/title.h"

#include "explain/wording.h"
#include "kinds/built-in.h"

enum { LONGEST_TITLE = 200 };

static bool has_same_space(const TfProblem *problem, const TfProblem *other)
{
    if (problem->n_numbers != other->n_numbers || problem->n_states != other->n_states)
        return false;
    g_autoptr(TfProblem) moved = tf_problem_move_ends(problem, &other->start, other->goals);
    return tf_problem_equal(moved, other);
}

/* A problem does not know where it came from, so it is compared with each. */
static const TfBuiltIn *find_built_in(const TfProblem *problem)
{
    for (const TfBuiltIn *built_in = tf_built_ins; built_in->name; built_in++) {
        g_autoptr(TfProblem) other =
            g_str_equal(built_in->kind, problem->kind->name) ? tf_built_in_load(built_in) : NULL;
        if (other && has_same_space(problem, other))
            return built_in;
    }
    return NULL;
}

char *tf_session_make_title(const TfSession *session)
{
    const TfProblem *problem = tf_session_get_problem(session);
    const char *title = tf_session_is_altered(session)
                            ? ""
                            : tf_lesson_get_text(tf_session_get_lesson(session)->texts, "title");
    const TfBuiltIn *built_in = *title ? NULL : find_built_in(problem);
    if (!built_in)
        return g_utf8_substring(title, 0, MIN(LONGEST_TITLE, g_utf8_strlen(title, -1)));
    if (problem->kind->has_directions || problem->goals->len != 1)
        return g_strdup(_(built_in->label));
    return g_strdup_printf(_("%s: %s to %s"), _(built_in->label),
                           tf_word_state(problem, &problem->start).text,
                           tf_word_state(problem, tf_problem_get_goal(problem, 0)).text);
}
