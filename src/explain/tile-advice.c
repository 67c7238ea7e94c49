#include "explain/advice.h"

#include "space/tiles/heuristics/distances.h"
#include "space/tiles/tile-kind.h"

/* A beam of this width fits the default memory on any board. */
#define NARROW_WIDTH 500

/* NULL where no optimal search can be expected to finish. Pattern databases count moves, not costs. */
static const char *choose_optimal(guint cells, TfCost cost)
{
    if (cost == TF_COST_UNIT)
        return cells <= 16 ? "idastar:pdb" : NULL;
    return cells <= TF_MAX_LISTED_CELLS ? "idastar:perfect" : NULL;
}

static const char *choose(const TfSummary *search)
{
    static const char narrow_beam[] = "beam:beam-score:width=" G_STRINGIFY(NARROW_WIDTH);
    const TfOptions *options = &search->options;
    const guint cells = tf_size_cells(tf_problem_get_size(search->problem));
    const bool is_beam = tf_options_use(options, TF_OPTION_WIDTH);
    const bool has_tried_tables =
        !tf_options_keep_open(options) && tf_heuristic_takes_long(search->problem, options->heuristic);
    if (is_beam && search->status == TF_MEMORY_LIMIT && options->width > NARROW_WIDTH)
        return narrow_beam;
    if (!has_tried_tables && choose_optimal(cells, tf_tile_space(search->space)->cost))
        return choose_optimal(cells, tf_tile_space(search->space)->cost);
    if (is_beam && g_str_equal(options->heuristic, "beam-score") && options->width >= NARROW_WIDTH)
        return NULL;
    return cells <= 36 ? "beam:beam-score:width=" TF_DEFAULT_WIDTH : narrow_beam;
}

TfSpec *tf_advise(const TfSummary *search)
{
    const bool has_failed = search->status > TF_UNSOLVABLE;
    const char *spelling =
        has_failed && tf_problem_has_tiles(search->problem) && !tf_problem_is_unsolvable(search->problem)
            ? choose(search)
            : NULL;
    if (!spelling)
        return NULL;
    TfSpec *spec = tf_spec_new();
    tf_spec_apply_spelling(spec, search->problem, spelling, NULL);
    return spec;
}
