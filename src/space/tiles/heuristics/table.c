/* The named heuristics. To add one, write a function and a row. */
#include "space/tiles/heuristics/tile-heuristic.h"

#include "space/tiles/heuristics/pattern.h"

#include <math.h>

static guint zero(guint dx, guint dy, guint cost)
{
    return 0;
}

static guint misplaced(guint dx, guint dy, guint cost)
{
    return dx + dy > 0 ? cost : 0;
}

static guint manhattan(guint dx, guint dy, guint cost)
{
    return (dx + dy) * cost;
}

/* The squares make a beam bring in far-off tiles early, before finished ones wall them out. */
static guint beam_score(guint dx, guint dy, guint cost)
{
    return dx + dy + dx * dx + dx * dy + dy * dy;
}

static guint differing_cells(const TfTileHeuristic *self, const TfBoard *board)
{
    guint count = 0;
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++)
        count += board->tile_at[cell] != self->goal.tile_at[cell];
    return count;
}

static guint euclidean(const TfTileHeuristic *self, const TfBoard *board)
{
    double sum = 0;
    for (guint tile = 1; tile < tf_size_cells(board->size); tile++) {
        const int dx = board->cell_of[tile] % board->size.cols - self->goal_col[tile];
        const int dy = board->cell_of[tile] / board->size.cols - self->goal_row[tile];
        sum += sqrt(dx * dx + dy * dy);
    }
    return (guint)ceil(sum);
}

/* Bring home the tile whose cell the blank is on; when the blank is home, move it to any stray. */
static guint gaschnig(const TfTileHeuristic *self, const TfBoard *board)
{
    TfBoard rest = *board;
    guint swaps = 0;
    for (guint cell = 0; cell < tf_size_cells(board->size);) {
        const guint wanted = self->goal.tile_at[rest.cell_of[0]];
        if (!wanted && rest.tile_at[cell] == self->goal.tile_at[cell]) {
            cell++;
            continue;
        }
        tf_board_slide(&rest, wanted ? rest.cell_of[wanted] : cell);
        swaps++;
    }
    return swaps;
}

static guint nilsson(const TfTileHeuristic *self, const TfBoard *board)
{
    enum { CENTRE = 4 };
    static const guint8 clockwise[] = {1, 2, 5, 0, CENTRE, 8, 3, 6, 7};
    guint sum = 0;
    for (guint tile = 1; tile < 9; tile++) {
        const guint cell = board->cell_of[tile];
        const guint home = self->goal.cell_of[tile];
        const bool is_followed = board->tile_at[clockwise[cell]] == self->goal.tile_at[clockwise[home]];
        sum += tf_size_distance(board->size, cell, home) + 3 * (cell == CENTRE ? 1 : is_followed ? 0 : 2);
    }
    return sum;
}

/* Lowers each cell's value to its neighbour's plus one, which spreads distances from the zeros. */
static void spread(guint8 *reach, TfSize size)
{
    const guint cells = tf_size_cells(size);
    for (guint cell = 0, col = 0; cell < cells; cell++, col = col + 1 == size.cols ? 0 : col + 1) {
        reach[cell] = (guint8)MIN(reach[cell], col > 0 ? reach[cell - 1] + 1 : TF_MAX_CELLS);
        reach[cell] =
            (guint8)MIN(reach[cell], cell >= size.cols ? reach[cell - size.cols] + 1 : TF_MAX_CELLS);
    }
    for (guint cell = cells, col = 0; cell-- > 0; col = col + 1 == size.cols ? 0 : col + 1) {
        reach[cell] = (guint8)MIN(reach[cell], col > 0 ? reach[cell + 1] + 1 : TF_MAX_CELLS);
        reach[cell] =
            (guint8)MIN(reach[cell], cell + size.cols < cells ? reach[cell + size.cols] + 1 : TF_MAX_CELLS);
    }
}

/* Follow each tile to its goal cell, and the strays fall into cycles. The blank must go and fetch every
 * cycle but its own. Without this term, a beam is left with a few strays far apart and never sets out,
 * because the way there disturbs finished tiles. */
static guint detours(const TfTileHeuristic *self, const TfBoard *board)
{
    if (tf_size_cells(board->size) <= 36) /* there a wider beam does more in the same time */
        return 0;
    guint8 reach[TF_MAX_CELLS];
    memset(reach, TF_MAX_CELLS, sizeof reach);
    for (guint cell = board->cell_of[0]; reach[cell]; cell = self->goal.cell_of[board->tile_at[cell]])
        reach[cell] = 0;
    spread(reach, board->size);
    guint sum = 0;
    for (guint first = 0; first < tf_size_cells(board->size); first++) {
        guint nearest = board->tile_at[first] == self->goal.tile_at[first] ? 0 : reach[first];
        for (guint cell = first; reach[cell]; cell = self->goal.cell_of[board->tile_at[cell]]) {
            nearest = MIN(nearest, reach[cell]);
            reach[cell] = 0;
        }
        sum += nearest;
    }
    return 3 * sum;
}

static const char *check_nilsson(const TfBoard *goal)
{
    const bool suits = tf_size_equal(goal->size, (TfSize){3, 3}) && goal->cell_of[0] == 4;
    return suits ? NULL : _("nilsson needs a 3×3 goal with the blank in the centre, such as spiral.");
}

static guint pdb(const TfTileHeuristic *self, const TfBoard *board)
{
    TfPdbShares shares;
    return tf_pdb_evaluate(self->tables, board, &shares);
}

static gpointer make_pdb(const TfBoard *goal, TfCost cost, TfProgress *progress, GError **error)
{
    return tf_pdb_new(goal, false, progress, error);
}

static gpointer make_large_pdb(const TfBoard *goal, TfCost cost, TfProgress *progress, GError **error)
{
    return tf_pdb_new(goal, true, progress, error);
}

static guint resume_pdb(gconstpointer tables, const TfBoard *board, TfTileEstimate *estimate)
{
    return tf_pdb_evaluate(tables, board, &estimate->patterns);
}

static guint update_pdb(gconstpointer tables, const TfBoard *board, guint tile, TfTileEstimate *estimate)
{
    return tf_pdb_update(tables, board, tile, &estimate->patterns);
}

static const TfTableKind PDB = {make_pdb, (GDestroyNotify)tf_pdb_free, resume_pdb, update_pdb};
static const TfTableKind LARGE_PDB = {make_large_pdb, (GDestroyNotify)tf_pdb_free, resume_pdb, update_pdb};

const TfPdb *tf_tile_heuristic_get_pdb(const TfTileHeuristic *self)
{
    return self->info && self->info->evaluate == pdb ? self->tables : NULL;
}

static const char *check_pdb(const TfBoard *goal)
{
    return tf_size_cells(goal->size) <= TF_MAX_PATTERN_CELLS ? NULL
                                                             : _("pdb works on boards of up to 64 cells.");
}

static const char *check_large_pdb(const TfBoard *goal)
{
    return tf_size_equal(goal->size, (TfSize){4, 4}) ? NULL : _("pdb-large works on 4×4 boards only.");
}

static guint perfect(const TfTileHeuristic *self, const TfBoard *board)
{
    const guint distance = tf_distances_lookup(self->tables, board);
    return distance == TF_UNREACHABLE ? 0 : distance;
}

static gpointer make_distances(const TfBoard *goal, TfCost cost, TfProgress *progress, GError **error)
{
    return tf_distances_new(goal, cost, progress, error);
}

static const TfTableKind DISTANCES = {make_distances, (GDestroyNotify)tf_distances_free};

const TfDistances *tf_tile_heuristic_get_distances(const TfTileHeuristic *self)
{
    return self->info && self->info->evaluate == perfect ? self->tables : NULL;
}

static const char *check_perfect(const TfBoard *goal)
{
    return tf_size_cells(goal->size) <= TF_MAX_LISTED_CELLS ? NULL
                                                            : _("perfect works on boards of up to 10 cells.");
}

const TfTileHeuristicInfo tf_tile_heuristics[TF_N_TILE_HEURISTICS] = {
    {{"zero", N_("Zero"), N_("Always 0")}, true, true, .share = zero},
    {{"misplaced", N_("Misplaced tiles"), N_("Tiles off their goal cell, never the blank")},
     true,
     true,
     .share = misplaced},
    {{"differing-cells", N_("Differing cells"), N_("Misplaced tiles and the blank: a common slip")},
     false,
     .evaluate = differing_cells},
    {{"euclidean", N_("Euclidean"), N_("The sum of straight-line distances, rounded up")},
     true,
     true,
     .evaluate = euclidean},
    {{"gaschnig", N_("Gaschnig"), N_("The fewest swaps of the blank with any tile")},
     true,
     true,
     .evaluate = gaschnig},
    {{"manhattan", N_("Manhattan"), N_("The sum of row and column distances")},
     true,
     true,
     .share = manhattan},
    {{"linear-conflict", N_("Linear conflict"), N_("Manhattan, plus 2 for each tile that must step aside")},
     true,
     true,
     .share = manhattan,
     .conflict_penalty = 2},
    {{"nilsson", N_("Sequence score"),
      N_("Manhattan, plus 3 times Nilsson’s score for tiles out of sequence")},
     false,
     .evaluate = nilsson,
     .check_goal = check_nilsson},
    {{"pdb", N_("Pattern databases"), N_("Exact costs for groups of tiles, added up")},
     true,
     .evaluate = pdb,
     .check_goal = check_pdb,
     .tables = &PDB},
    {{"pdb-large", N_("7-8 patterns"), N_("Stronger pattern databases for 4×4, in 550 MiB of tables")},
     true,
     .evaluate = pdb,
     .check_goal = check_large_pdb,
     .tables = &LARGE_PDB},
    {{"perfect", N_("True distance"), N_("The true cost to the goal")},
     true,
     true,
     .evaluate = perfect,
     .check_goal = check_perfect,
     .tables = &DISTANCES},
    {{"beam-score", N_("Beam score"),
      N_("Distances and their squares, plus conflicts and, above 6×6, detours")},
     false,
     .share = beam_score,
     .conflict_penalty = 8,
     .evaluate = detours},
};

const TfChoice *tf_tile_heuristics_list(void)
{
    static TfChoice choices[TF_N_TILE_HEURISTICS + 1];
    static gsize is_filled;
    if (g_once_init_enter(&is_filled)) {
        for (guint i = 0; i < TF_N_TILE_HEURISTICS; i++)
            choices[i] = tf_tile_heuristics[i].choice;
        g_once_init_leave(&is_filled, 1);
    }
    return choices;
}
