#include "draw/pictures/tree/tidy.h"

#include <math.h>

/* How far a subtree reaches to the left and the right of its root. An outline lists these from its lowest row
 * up. */
typedef struct {
    double left, right;
} Reach;

static Reach *reach_at(const GArray *outline, guint row)
{
    return &g_array_index(outline, Reach, outline->len - 1 - row);
}

static void shift(GArray *outline, double offset)
{
    for (guint row = 0; row < outline->len && offset != 0; row++)
        *reach_at(outline, row) =
            (Reach){reach_at(outline, row)->left + offset, reach_at(outline, row)->right + offset};
}

/* Sets `next` as close to the right of `*outline` as it goes, and merges the two. Returns its place. */
static double push_against(GArray **outline, GArray *next)
{
    const guint shared = MIN((*outline)->len, next->len);
    double place = 0;
    for (guint row = 0; row < shared; row++)
        place = fmax(place, reach_at(*outline, row)->right - reach_at(next, row)->left);
    shift(next, place);
    GArray *taller = next->len > shared ? next : *outline;
    for (guint row = 0; row < shared; row++)
        *reach_at(taller, row) = (Reach){reach_at(*outline, row)->left, reach_at(next, row)->right};
    g_array_unref(taller == next ? *outline : next);
    *outline = taller;
    return place;
}

void tf_tidy(TfTidyNode *nodes, guint count)
{
    g_autofree GArray **outlines = g_new0(GArray *, count);
    for (guint i = count; i-- > 0;) { /* going backwards needs no recursion */
        TfTidyNode *children = nodes + nodes[i].first_child;
        GArray *outline =
            nodes[i].n_children ? outlines[nodes[i].first_child] : g_array_new(FALSE, FALSE, sizeof(Reach));
        double last = 0;
        nodes[i].x = 0;
        for (guint child = 1; child < nodes[i].n_children; child++)
            last = children[child].x = push_against(&outline, outlines[nodes[i].first_child + child]);
        for (guint child = 0; child < nodes[i].n_children; child++)
            children[child].x -= last / 2;
        shift(outline, -last / 2);
        outlines[i] = g_array_append_vals(outline, &(Reach){-nodes[i].width / 2, nodes[i].width / 2}, 1);
    }
    g_array_unref(outlines[0]);
    for (guint i = 0; i < count; i++)
        for (guint child = 0; child < nodes[i].n_children; child++)
            nodes[nodes[i].first_child + child].x += nodes[i].x;
}
