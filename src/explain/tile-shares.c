#include "explain/tile-shares.h"

#include "explain/estimate.h"
#include "space/tiles/tile-kind.h"

static void share_by_pattern(TfShares *self, const TfPdb *pdb, const TfBoard *board)
{
    TfPdbShares sums;
    tf_pdb_evaluate(pdb, board, &sums);
    const bool mirrored = sums.sum[1] > sums.sum[0];
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++) {
        const guint tile = board->tile_at[cell];
        if (tile == 0)
            continue;
        const guint pattern = tf_pdb_get_pattern(pdb, mirrored, tile);
        self->pattern[tile] = pattern + 1;
        self->share[tile] = sums.share[mirrored][pattern];
        sums.share[mirrored][pattern] = 0;
    }
}

TfShares tf_shares_find(const TfHeuristic *any, const TfBoard *board)
{
    const TfTileHeuristic *heuristic = tf_tile_heuristic(any);
    TfShares self = {0};
    if (tf_tile_heuristic_get_pdb(heuristic))
        share_by_pattern(&self, tf_tile_heuristic_get_pdb(heuristic), board);
    if (!heuristic->info || !heuristic->info->share)
        return self;
    guint8 must_leave[TF_MAX_CELLS] = {0};
    tf_tile_heuristic_find_conflicts(heuristic, board, must_leave);
    for (guint tile = 1; tile < tf_size_cells(board->size); tile++) {
        self.share[tile] = heuristic->shares[tile][board->cell_of[tile]];
        self.conflict[tile] = must_leave[tile] * heuristic->info->conflict_penalty;
    }
    return self;
}

char *tf_shares_describe(const TfHeuristic *any, const TfBoard *board)
{
    const TfTileHeuristic *heuristic = tf_tile_heuristic(any);
    const TfShares self = tf_shares_find(any, board);
    const guint h = tf_tile_heuristic_evaluate(heuristic, board);
    guint badges = 0;
    guint conflicts = 0;
    for (guint tile = 1; tile < tf_size_cells(board->size); tile++) {
        badges += self.share[tile];
        conflicts += self.conflict[tile];
    }
    if (tf_tile_heuristic_get_pdb(heuristic))
        return g_strdup_printf(_("h = %u: each colour is a pattern, and its badge the fewest moves of its "
                                 "tiles that bring them home."),
                               h);
    if (!heuristic->info || !heuristic->info->share)
        return g_strdup_printf(_("h = %u. This heuristic does not split into whole numbers for each tile."),
                               h);
    if (badges + conflicts < h)
        return g_strdup_printf(
            _("h = %u: %u from the badges, and %u for the blank’s detours to far-off tiles."), h,
            badges + conflicts, h - badges - conflicts);
    if (conflicts > 0)
        return g_strdup_printf(_("h = %u: %u from the tiles’ badges, and %u for tiles that must step aside."),
                               h, badges, conflicts);
    return g_strdup_printf(_("h = %u, the sum of the tiles’ badges."), h);
}

void tf_explain_estimate(GString *text, const TfHeuristic *any, const TfState *state)
{
    enum { MOST_CELLS = 16 };
    const TfProblem *problem = any->space->problem;
    if (!tf_problem_has_tiles(problem) || !tf_tile_heuristic(any)->is_tile_sum)
        return;
    const TfBoard board = tf_board_from_state(problem, state);
    const TfShares self = tf_shares_find(any, &board);
    g_autoptr(GString) shares = g_string_new("");
    for (guint tile = 1; tile < tf_size_cells(board.size); tile++) {
        g_autofree char *item = g_strdup_printf(_("%u for tile %u"), self.share[tile], tile);
        if (self.share[tile] > 0)
            tf_text_add_item(shares, item);
    }
    if (shares->len > 0 && tf_size_cells(board.size) <= MOST_CELLS)
        tf_text_add_sentence(text, _("For h, count %s."), shares->str);
}
