#include "kinds/kinds.h"

#include "space/graph/graph-kind.h"
#include "space/grid/grid-kind.h"
#include "space/tiles/tile-kind.h"

const TfKind *const tf_kinds[] = {&tf_tile_kind, &tf_graph_kind, &tf_grid_kind, NULL};

G_STATIC_ASSERT(G_N_ELEMENTS(tf_kinds) <= TF_MAX_KINDS);

const TfKind *tf_kind_from_name(const char *name, GError **error)
{
    const char *names[TF_MAX_KINDS] = {NULL};
    for (guint i = 0; tf_kinds[i]; i++)
        names[i] = tf_kinds[i]->name;
    const int choice = tf_parse_choice(name, "kind", names, error);
    return choice >= 0 ? tf_kinds[choice] : NULL;
}

gsize tf_kinds_get_longest_text(void)
{
    gsize longest = 0;
    for (const TfKind *const *kind = tf_kinds; *kind; kind++)
        longest = MAX(longest, (*kind)->longest_text);
    return longest;
}

guint tf_kinds_recognise(const char *bytes, gsize length, const TfHints *hints,
                         const TfKind *kinds[TF_MAX_KINDS])
{
    TfFit best = TF_FIT_NO;
    guint count = 1;
    kinds[0] = tf_kinds[0];
    for (const TfKind *const *kind = tf_kinds; *kind; kind++) {
        const TfFit fit =
            length <= (*kind)->longest_text ? (*kind)->recognise(bytes, length, hints) : TF_FIT_NO;
        if (fit == TF_FIT_NO || fit < best)
            continue;
        count = fit > best ? 0 : count;
        best = fit;
        kinds[count++] = *kind;
        if (*kind == tf_kinds[0] && fit == TF_FIT_PLAINLY) /* whatever was read as a board still is one */
            break;
    }
    kinds[count] = NULL;
    return count;
}

TfProblem *tf_problem_read(const TfKind *kind, const char *bytes, gsize length, const TfHints *hints,
                           GString *notes, GError **error)
{
    static const TfHints no_hints;
    const TfKind *kinds[TF_MAX_KINDS] = {kind};
    hints = hints ? hints : &no_hints;
    if (!kind && tf_kinds_recognise(bytes, length, hints, kinds) > 1) {
        g_set_error(error, TF_ERROR, TF_ERROR_TWO_KINDS,
                    _("This text could be more than one kind of problem. Say which, with --%s or --%s."),
                    kinds[0]->flag, kinds[1]->flag);
        return NULL;
    }
    g_autoptr(GString) unread = g_string_new("");
    return kinds[0]->read(bytes, length, hints, notes ? notes : unread, error);
}
