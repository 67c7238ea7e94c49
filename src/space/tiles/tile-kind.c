#include "space/tiles/tile-kind.h"

#include "space/tiles/goal.h"
#include "space/tiles/heuristics/tile-heuristic.h"
#include "space/tiles/tile-text.h"

typedef struct {
    TfProblem base;
    TfSize size;
} TileProblem;

typedef enum { RULE_COST, RULE_NOTATION } Rule;

static const TfChoice COSTS[] = {
    {"unit", N_("1 each"), N_("unit costs")}, {"tile", N_("Tile number"), N_("tile costs")}, {0}};
static const TfChoice NOTATIONS[] = {{"blank", N_("The blank")}, {"tile", N_("The tile")}, {0}};
static const TfRuleInfo RULES[] = {
    [RULE_COST] = {{"cost", N_("Move cost"), N_("What sliding a tile costs"), "COST", "unit", COSTS}},
    [RULE_NOTATION] = {{"notation", N_("Moves named after"),
                        N_("Whose direction the letters U, D, L and R give"), "WHOSE", "blank", NOTATIONS}},
    {{0}}};

static TfProblem *allocate(TfSize size)
{
    TileProblem *self = tf_problem_allocate(&tf_tile_kind, sizeof *self);
    self->size = size;
    self->base.n_words = tf_packed_count_words(size);
    self->base.n_states = tf_size_count_reachable(size);
    self->base.heuristics = tf_tile_heuristics_list();
    return &self->base;
}

TfProblem *tf_tile_problem_new(const TfPuzzle *puzzle)
{
    TfProblem *problem = allocate(puzzle->start.size);
    const TfState goal = tf_board_to_state(&puzzle->goal);
    problem->start = tf_board_to_state(&puzzle->start);
    g_array_append_val(problem->goals, goal);
    return problem;
}

static TfProblem *copy(const TfProblem *problem)
{
    return allocate(tf_problem_get_size(problem));
}

TfSize tf_problem_get_size(const TfProblem *problem)
{
    return ((const TileProblem *)problem)->size;
}

TfPuzzle tf_problem_get_puzzle(const TfProblem *problem)
{
    return (TfPuzzle){tf_board_from_state(problem, &problem->start),
                      tf_board_from_state(problem, tf_problem_get_goal(problem, 0))};
}

TfState tf_board_to_state(const TfBoard *board)
{
    TfState state = {{0}};
    tf_packed_from_board(state.words, board);
    return state;
}

TfBoard tf_board_from_state(const TfProblem *problem, const TfState *state)
{
    TfBoard board = {.size = tf_problem_get_size(problem)};
    tf_packed_to_board(state->words, &board, problem->n_words);
    return board;
}

/* As lists of numbers. */
static int compare_states(const TfProblem *problem, const TfState *a, const TfState *b)
{
    const guint cells = tf_size_cells(tf_problem_get_size(problem));
    int difference = 0;
    for (guint cell = 0; cell < cells && difference == 0; cell++)
        difference = (int)tf_packed_get(a->words, cell, problem->n_words) -
                     (int)tf_packed_get(b->words, cell, problem->n_words);
    return difference;
}

static char *explain_unsolvable(const TfProblem *problem)
{
    const TfPuzzle puzzle = tf_problem_get_puzzle(problem);
    if (tf_board_reaches(&puzzle.start, &puzzle.goal))
        return NULL;
    return g_strdup_printf(
        _("No moves lead from this start to the goal. Every move is one swap and takes "
          "the blank one cell, so the swaps that sort a solvable board and the blank’s "
          "distance from its goal cell are both even or both odd. Here they are %u and %u."),
        tf_board_count_swaps(&puzzle.start, &puzzle.goal),
        tf_size_distance(puzzle.start.size, puzzle.start.cell_of[0], puzzle.goal.cell_of[0]));
}

/* By name, the moves go by their letters. */
static const char *spell_order(const char *order)
{
    return g_str_equal(order, "name") ? "DLRU" : g_str_equal(order, "name-reversed") ? "URLD" : order;
}

static bool read_order(const char *text, TfMove order[TF_N_MOVES])
{
    const char *letters = spell_order(text);
    guint seen = 0;
    for (guint i = 0; i < TF_N_MOVES && strlen(letters) == TF_N_MOVES; i++) {
        order[i] = tf_move_from_letter(letters[i], TF_NOTATION_BLANK);
        seen |= 1U << order[i];
    }
    return seen == (1U << TF_N_MOVES) - 1;
}

static bool check_order(const char *order, GError **error)
{
    return read_order(order, (TfMove[TF_N_MOVES]){0}) ||
           tf_refuse(error, _("order must hold each of U, D, L and R once, not “%s”."),
                     tf_text_excerpt(order).text);
}

TfCost tf_tile_rules_get_cost(const TfRules *rules)
{
    return g_str_equal(rules->values[RULE_COST], "tile") ? TF_COST_TILE : TF_COST_UNIT;
}

TfNotation tf_tile_rules_get_notation(const TfRules *rules)
{
    return g_str_equal(rules->values[RULE_NOTATION], "tile") ? TF_NOTATION_TILE : TF_NOTATION_BLANK;
}

static void describe_rules(const TfProblem *problem, const TfRules *rules, GString *text)
{
    tf_text_add_sentence(text, _("The blank’s moves are tried in the order %s."), spell_order(rules->order));
    tf_text_add_sentence(text, "%s",
                         tf_tile_rules_get_cost(rules) == TF_COST_TILE ? _("Sliding tile k costs k.")
                                                                       : _("Each move costs 1."));
    if (tf_tile_rules_get_notation(rules) == TF_NOTATION_TILE)
        tf_text_add_sentence(text, "%s",
                             _("In the solution, write the direction in which each tile slides."));
}

static TfSpace *make_space(const TfProblem *problem, const TfRules *rules)
{
    TfTileSpace *self = tf_space_allocate(problem, rules, sizeof *self);
    const TfSize size = tf_problem_get_size(problem);
    self->puzzle = tf_problem_get_puzzle(problem);
    self->cost = tf_tile_rules_get_cost(rules);
    self->notation = tf_tile_rules_get_notation(rules);
    read_order(rules->order, self->order);
    for (guint cell = 0; cell < tf_size_cells(size); cell++)
        for (TfMove move = TF_UP; move < TF_NO_MOVE; move++)
            self->neighbours[cell][move] = (guint8)tf_size_neighbour(size, cell, move);
    self->base.most_edges = TF_N_MOVES;
    self->base.has_equal_costs = self->cost == TF_COST_UNIT;
    self->base.least_cost = TF_ONE;
    self->base.greatest_cost = tf_amount_from_count(tf_cost_of(self->cost, tf_size_cells(size) - 1));
    return &self->base;
}

TfSpace *tf_tile_space_new(const TfPuzzle *puzzle, TfCost cost)
{
    g_autoptr(TfProblem) problem = tf_tile_problem_new(puzzle);
    TfRules rules = {"UDLR", {[RULE_NOTATION] = "blank"}};
    g_strlcpy(rules.values[RULE_COST], COSTS[cost].name, sizeof rules.values[RULE_COST]);
    return make_space(problem, &rules);
}

static guint find_blank(const TfSpace *space, const TfState *state)
{
    guint cell = 0;
    while (tf_packed_get(state->words, cell, space->problem->n_words) != 0)
        cell++;
    return cell;
}

/* Every move can be taken back at the same cost, so the heading makes no difference. */
static void list_edges(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges)
{
    const TfTileSpace *self = tf_tile_space(space);
    const guint blank = find_blank(space, state);
    edges->at = edges->room;
    edges->count = 0;
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const guint cell = self->neighbours[blank][self->order[i]];
        if (cell == TF_NO_CELL)
            continue;
        const guint tile = tf_packed_get(state->words, cell, space->problem->n_words);
        edges->room[edges->count++] =
            (TfEdge){self->order[i], cell, tf_amount_from_count(tf_cost_of(self->cost, tile))};
    }
}

static void follow(const TfSpace *space, TfState *state, TfEdge edge)
{
    const TfState before = *state;
    const guint blank = tf_tile_space(space)->neighbours[edge.to][tf_move_opposite(edge.action)];
    tf_packed_slide(state->words, before.words, edge.to, blank, space->problem->n_words);
}

static const char *name_action(const TfSpace *space, TfAction action)
{
    static const char *const letters[] = {[TF_UP] = "U", [TF_DOWN] = "D", [TF_LEFT] = "L", [TF_RIGHT] = "R"};
    return letters[tf_tile_space(space)->notation == TF_NOTATION_TILE ? tf_move_opposite(action) : action];
}

static const char *name_moves(const TfSpace *space)
{
    return tf_tile_space(space)->notation == TF_NOTATION_TILE ? _("Moves of the tiles: %s")
                                                              : _("Moves of the blank: %s");
}

static const char *get_default_heuristic(const TfProblem *problem, const TfRules *rules)
{
    return "manhattan";
}

const TfKind tf_tile_kind = {
    .name = "tiles",
    .label = N_("Sliding puzzle"),
    .flag = "board",
    .flag_help = N_("A sliding puzzle: the start, or a start and its goal"),
    .longest_text = TF_MAX_BOARD_TEXT,
    .has_directions = true,
    .recognise = tf_tiles_recognise,
    .read = tf_tiles_read,
    .format = tf_tiles_format,
    .format_goal = tf_tiles_format_goal,
    .describe = tf_tiles_describe,
    .read_list = tf_tiles_read_list,
    .make_solved = tf_tiles_make_solved,
    .copy = copy,
    .name_state = tf_tiles_name_state,
    .read_state = tf_tiles_read_state,
    .read_goals = tf_tiles_read_goals,
    .compare_states = compare_states,
    .explain_unsolvable = explain_unsolvable,
    .suggest_goal = tf_tiles_suggest_goal,
    .show_state = tf_tiles_show_state,
    .show_ends = tf_tiles_show_ends,
    .rules = RULES,
    .orders = (const TfChoice[]){{"UDLR", "UDLR"}, {"LURD", "LURD"}, {"URDL", "URDL"}, {"LRUD", "LRUD"}, {0}},
    .check_order = check_order,
    .describe_rules = describe_rules,
    .make_space = make_space,
    .list_edges = list_edges,
    .follow = follow,
    .name_action = name_action,
    .name_moves = name_moves,
    .heuristic_maker = &tf_tile_heuristic_maker,
    .get_default_heuristic = get_default_heuristic,
};
