/* States that go by names, which may be any text. The longest name that fits is taken. */
#include "check/read/reader.h"

/* In the place of a state's number, for a name in lower case that several states share. */
#define SEVERAL G_MAXUINT

/* The keys are the names behind a "=", and the names in lower case behind a "~". The values count from 1. */
static void list_names(TfReader *self)
{
    const TfProblem *problem = self->space->problem;
    self->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 number = 0; number < problem->n_numbers; number++) {
        if (problem->kind->is_state && !problem->kind->is_state(problem, number))
            continue;
        const TfState state = tf_state_from_number(number);
        g_autofree char *given = tf_problem_name_state(problem, &state);
        g_autofree char *name = tf_text_normalize(given, -1);
        g_autofree char *lower = g_utf8_casefold(name, -1);
        char *key = g_strconcat("~", lower, NULL);
        const guint value = g_hash_table_contains(self->names, key) ? SEVERAL : number + 1;
        g_hash_table_insert(self->names, key, GUINT_TO_POINTER(value));
        g_hash_table_insert(self->names, g_strconcat("=", name, NULL), GUINT_TO_POINTER(number + 1));
        self->longest_name = MAX(self->longest_name, strlen(name));
    }
}

static bool look_up(const TfReader *self, const char *at, gsize length, TfState *state)
{
    g_autofree char *exact = g_strdup_printf("=%.*s", (int)length, at);
    guint value = GPOINTER_TO_UINT(g_hash_table_lookup(self->names, exact));
    if (value == 0) {
        g_autofree char *lower = g_utf8_casefold(exact, -1);
        *lower = '~';
        value = GPOINTER_TO_UINT(g_hash_table_lookup(self->names, lower));
    }
    *state = tf_state_from_number(value - 1);
    return value != 0 && value != SEVERAL;
}

static bool is_in_word(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at));
}

/* Returns where the name ends, or NULL. */
static const char *read_name(const TfReader *self, const char *at, TfState *state)
{
    for (gsize length = strnlen(at, self->longest_name); length > 0; length--) {
        const bool is_within_letter = (at[length] & 0xc0) == 0x80;
        if (!is_within_letter && !(is_in_word(at + length) && is_in_word(g_utf8_prev_char(at + length))) &&
            look_up(self, at, length, state))
            return at + length;
    }
    return NULL;
}

/* Names of one letter may be run together, as in "SABG". They must have their own case, unlike a stray word.
 */
static bool read_letters(const TfReader *self, const char *at, const char *end, GArray *states)
{
    const guint count = states->len;
    for (; at < end; at = g_utf8_next_char(at)) {
        g_autofree char *key = g_strdup_printf("=%.*s", (int)(g_utf8_next_char(at) - at), at);
        const guint value = GPOINTER_TO_UINT(g_hash_table_lookup(self->names, key));
        if (value == 0 || g_ascii_isdigit(*at)) {
            g_array_set_size(states, count);
            return false;
        }
        const TfState state = tf_state_from_number(value - 1);
        tf_states_add(states, &state);
    }
    return true;
}

/* A remark in brackets after a name, as in "A(3)", is passed over. */
static const char *skip_remark(TfReader *self, const char *at)
{
    const char *open = at + strspn(at, " ");
    const char *close = *open == '(' ? strpbrk(open, ")\n") : NULL;
    TfState state;
    const bool is_remark = close && *close == ')' && (open == at || !read_name(self, open + 1, &state));
    self->has_skipped_number |= is_remark && open + strcspn(open, "0123456789)") < close;
    return is_remark ? close + 1 : at;
}

static bool read_states(TfReader *self, const char *text, GArray *states, TfMisreading *misreading)
{
    if (!self->names)
        list_names(self);
    for (const char *at = text; *at;) {
        TfState state;
        const char *end = g_ascii_isspace(*at) ? NULL : read_name(self, at, &state);
        if (end) {
            tf_states_add(states, &state);
            at = skip_remark(self, end);
            continue;
        }
        for (end = at; is_in_word(end);)
            end = g_utf8_next_char(end);
        if (end > at && !read_letters(self, at, end, states)) {
            misreading->text = g_strndup(at, end - at);
            return false;
        }
        at = end > at ? end : g_utf8_next_char(at);
    }
    return true;
}

/* The names of actions, with commas or arrows between them. The first must be one, or this is something else.
 */
static TfRoute *read_moves(TfReader *self, const char *text)
{
    g_autofree char *list = g_strdelimit(g_strdup(text), "[]\"", ' ');
    g_auto(GStrv) names = g_regex_split_simple("['\\s]*(?:[,;\\n、→]|-+>|^|$)['\\s]*", list, 0, 0);
    g_autoptr(GPtrArray) given = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (char **name = names; *name; name++)
        if (**name)
            g_ptr_array_add(given, *name);
    g_autoptr(TfRoute) route = tf_route_from_actions(self->space, (const char *const *)given->pdata);
    /* A name that is not legal here may be a legal one in other words. */
    return route->edges->len > 0 && !route->fault ? g_steal_pointer(&route) : NULL;
}

const TfSpelling tf_name_spelling = {
    .other_listings = (const char *const[]){NULL},
    .state_code = {[TF_CODE_PYTHON] = "node", [TF_CODE_JAVA] = "node", [TF_CODE_CPP] = " << node"},
    .read_states = read_states,
    .read_moves = read_moves,
};
