#include "check/slips.h"

static char *name_with_blank(const char *heuristic)
{
    return g_str_equal(heuristic, "misplaced") ? g_strdup("differing-cells")
                                               : g_strconcat(heuristic, "+blank", NULL);
}

static void add_slip(GArray *slips, TfCause cause, const char *changes, const char *heuristic)
{
    g_array_append_vals(slips, &(TfSlip){cause, g_strdup(changes), g_strdup(heuristic)}, 1);
}

static void clear_slip(gpointer slip)
{
    g_free(((TfSlip *)slip)->changes);
    g_free(((TfSlip *)slip)->heuristic);
}

GArray *tf_list_slips(const TfOptions *asked)
{
    static const char *const others[] = {"misplaced", "manhattan",       "differing-cells", "manhattan+blank",
                                         "euclidean", "linear-conflict", "gaschnig",        "nilsson"};
    GArray *slips = g_array_new(FALSE, FALSE, sizeof(TfSlip));
    g_autofree char *with_blank = name_with_blank(asked->heuristic);
    g_array_set_clear_func(slips, clear_slip);
    if (asked->algorithm->pick == TF_PICK_LOWEST_F)
        add_slip(slips, TF_CAUSE_CHEAPER_PATH_IGNORED, "duplicates=first", asked->heuristic);
    if (!tf_options_use_h(asked))
        return slips;
    add_slip(slips, TF_CAUSE_BLANK_COUNTED, with_blank, with_blank);
    if (tf_options_use_f(asked)) {
        add_slip(slips, TF_CAUSE_ORDERED_BY_G, "algorithm=ucs", asked->heuristic);
        add_slip(slips, TF_CAUSE_ORDERED_BY_H, "algorithm=greedy", asked->heuristic);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (!g_str_equal(others[i], asked->heuristic) && !g_str_equal(others[i], with_blank))
            add_slip(slips, TF_CAUSE_OTHER_HEURISTIC, others[i], others[i]);
    return slips;
}
