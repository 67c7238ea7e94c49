#include "kinds/built-in.h"

#include "kinds/kinds.h"
#include "kinds/problem-resources.h"

const TfBuiltIn tf_built_ins[] = {
    {"romania", "graph", N_("Romania")},
    {"reopening", "graph", N_("Reopening")},
    {"overestimate", "graph", N_("An overestimate")},
    {"misled-greedy", "graph", N_("Greedy search misled")},
    {"late-goal-test", "graph", N_("A late goal test")},
    {"water-jugs", "graph", N_("The water jugs")},
    {"river-crossing", "graph", N_("The river crossing")},
    {"maze", "grid", N_("A maze")},
    {"wall", "grid", N_("Round a wall")},
    {"trap", "grid", N_("A room with a trap")},
    {"terrain", "grid", N_("A wall and a marsh")},
    {"open-room", "grid", N_("An open room")},
    {0},
};

const TfBuiltIn *tf_built_in_find(const char *name, const TfKind *kind)
{
    for (const TfBuiltIn *built_in = tf_built_ins; built_in->name; built_in++)
        if (g_ascii_strcasecmp(name, built_in->name) == 0 &&
            (!kind || g_str_equal(kind->name, built_in->kind)))
            return built_in;
    return NULL;
}

TfProblem *tf_built_in_load(const TfBuiltIn *self)
{
    g_autofree char *path = g_strdup_printf("/org/tilefront/problems/%s.%s", self->name, self->kind);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(tf_problems_get_resource(), path, 0, NULL);
    return tf_problem_read(tf_kind_from_name(self->kind, NULL), g_bytes_get_data(bytes, NULL),
                           g_bytes_get_size(bytes), NULL, NULL, NULL);
}

char *tf_built_ins_name(const TfKind *kind)
{
    GString *names = g_string_new("");
    for (const TfBuiltIn *built_in = tf_built_ins; built_in->name; built_in++)
        if (g_str_equal(kind->name, built_in->kind))
            tf_text_add_item(names, built_in->name);
    return g_string_free(names, FALSE);
}
