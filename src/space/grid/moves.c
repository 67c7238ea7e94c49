#include "space/grid/moves.h"

/* No path that repeats no cell can then cost more than TF_MAX_PATH_COST. */
enum { MAX_DIAGONAL = 100 };

static const char straight_letters[] = "UDLR"; /* as in TfGridDirection */
enum { N_STRAIGHT = sizeof straight_letters - 1 };

static bool read_diagonal(const char *text, TfAmount *amount)
{
    static const char *const roots[] = {"√2", "sqrt2", "sqrt(2)", NULL};
    *amount = TF_ROOT_OF_TWO;
    return g_strv_contains(roots, text) ||
           (tf_amount_read(text, amount) == TF_NUMBER_EXACT && *amount <= MAX_DIAGONAL * TF_ONE);
}

static bool check_diagonal(const char *value, GError **error)
{
    TfAmount amount = 0;
    return (strlen(value) <= TF_MAX_RULE_LENGTH && read_diagonal(value, &amount)) ||
           tf_refuse(error,
                     _("A diagonal costs sqrt2, or a number from 0 to %d with at most three decimals, "
                       "not “%s”."),
                     MAX_DIAGONAL, tf_text_excerpt(value).text);
}

bool tf_grid_rules_have_diagonals(const TfRules *rules)
{
    return g_str_equal(rules->values[TF_GRID_NEIGHBOURS], "8");
}

static bool cuts_corners(const TfRules *rules)
{
    return g_str_equal(rules->values[TF_GRID_CUT_CORNERS], "yes");
}

static const TfChoice neighbour_choices[] = {
    {"4", N_("Four"), N_("four neighbours")},
    {"8", N_("Eight"), N_("eight neighbours")},
    {NULL},
};

static const TfChoice corner_choices[] = {
    {"no", N_("No"), N_("no cutting of corners")},
    {"yes", N_("Yes"), N_("cutting corners")},
    {NULL},
};

const TfRuleInfo tf_grid_rules[] = {
    [TF_GRID_NEIGHBOURS] = {{"neighbours", N_("Neighbours"),
                             N_("On a grid: 4 for straight moves only, 8 for diagonal ones too"), "N", "4",
                             neighbour_choices}},
    [TF_GRID_DIAGONAL] = {{"diagonal", N_("Diagonal cost"),
                           N_("On a grid: what a diagonal move multiplies the cell's cost by"), "COST", "√2"},
                          check_diagonal,
                          tf_grid_rules_have_diagonals},
    [TF_GRID_CUT_CORNERS] = {{"cut-corners", N_("Cut corners"),
                              N_("On a grid: whether one free cell beside a diagonal move is enough"),
                              "yes|no", "no", corner_choices},
                             NULL,
                             tf_grid_rules_have_diagonals},
    {{NULL}},
};

const TfChoice tf_grid_orders[] = {
    {"UDLR", N_("Up, down, left, right")},
    {"UDRL", N_("Up, down, right, left")},
    {"URDL", N_("Up, right, down, left")},
    {"RDLU", N_("Right, down, left, up")},
    {"LRUD", N_("Left, right, up, down")},
    {"name", N_("By row, then column")},
    {"name-reversed", N_("By row, then column, backwards")},
    {NULL},
};

static bool is_by_name(const char *order)
{
    return g_str_equal(order, "name") || g_str_equal(order, "name-reversed");
}

bool tf_grid_check_order(const char *order, GError **error)
{
    const bool has_each_once = strlen(order) == N_STRAIGHT && strspn(straight_letters, order) == N_STRAIGHT;
    return has_each_once || is_by_name(order) ||
           tf_refuse(error,
                     _("On a grid, the order is the letters U, D, L and R, each once, or name or "
                       "name-reversed, not “%s”."),
                     tf_text_excerpt(order).text);
}

const char *tf_grid_get_default_rule(const TfProblem *problem, guint rule)
{
    return rule == TF_GRID_NEIGHBOURS && tf_grid_from_problem(problem)->has_eight_neighbours ? "8" : NULL;
}

/* The direction that is tried in the given place, counting diagonals even where there are none. */
static TfGridDirection get_direction(const char *order, guint place)
{
    static const TfGridDirection by_name[TF_GRID_DIRECTIONS] = {
        TF_GRID_UP_LEFT, TF_GRID_UP,        TF_GRID_UP_RIGHT, TF_GRID_LEFT,
        TF_GRID_RIGHT,   TF_GRID_DOWN_LEFT, TF_GRID_DOWN,     TF_GRID_DOWN_RIGHT,
    };
    if (is_by_name(order))
        return by_name[g_str_equal(order, "name") ? place : TF_GRID_DIRECTIONS - 1 - place];
    if (place >= N_STRAIGHT)
        return (TfGridDirection)place;
    return (TfGridDirection)(strchr(straight_letters, order[place]) - straight_letters);
}

static bool is_all_floor(const TfGridMap *map)
{
    for (guint set = 0; set < TF_GRID_DIRECTION_SETS; set++)
        if (map->costs_by_set[set] > 1 << TF_GRID_FLOOR)
            return false;
    return true;
}

void tf_grid_describe_rules(const TfProblem *problem, const TfRules *rules, GString *text)
{
    const bool has_diagonals = tf_grid_rules_have_diagonals(rules);
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint place = 0; place < TF_GRID_DIRECTIONS; place++) {
        const TfGridDirectionInfo *direction = &tf_grid_directions[get_direction(rules->order, place)];
        if (has_diagonals || !direction->sides)
            tf_text_add_item(order, direction->name);
    }
    tf_text_add_sentence(text, _("A cell is named by its row and column, from 0,0 at the top left."));
    tf_text_add_sentence(text, _("Moves are tried in the order %s (U is up, D down, L left and R right)."),
                         order->str);
    if (is_all_floor(tf_grid_get_map(problem)))
        tf_text_add_sentence(text, _("A straight move costs 1."));
    else
        tf_text_add_sentence(text,
                             _("A straight move costs the number in the cell that it enters, or else 1."));
    if (!has_diagonals)
        return;
    TfAmount diagonal = 0;
    read_diagonal(rules->values[TF_GRID_DIAGONAL], &diagonal);
    const TfShortText factor = diagonal == TF_ROOT_OF_TWO ? (TfShortText){"√2"} : tf_format_amount(diagonal);
    tf_text_add_sentence(
        text,
        cuts_corners(rules)
            ? _("A diagonal move costs %s times as much, and needs one free cell beside it.")
            : _("A diagonal move costs %s times as much, and needs both cells beside it free."),
        factor.text);
}

static void include_cost(TfSpace *space, TfAmount cost)
{
    space->least_cost = MIN(space->least_cost, cost);
    space->greatest_cost = MAX(space->greatest_cost, cost);
}

/* Allows a step wherever the rules do, and widens the range of costs to the edges that this makes. */
static void allow_step(TfGridSpace *self, const TfGridMap *map, guint place)
{
    const TfEdge step = self->steps[place];
    const guint sides = tf_grid_directions[step.action].sides;
    const bool needs_one_side = sides && cuts_corners(&self->base.rules);
    guint costs = 0;
    for (guint set = 0; set < TF_GRID_DIRECTION_SETS; set++) {
        const bool has_room = needs_one_side ? (set & sides) != 0 : (set & sides) == sides;
        if (has_room && set & 1 << step.action) {
            self->allowed_steps[set] |= (guint8)(1 << place);
            costs |= map->costs_by_set[set]; /* those of the same edges, taken the other way */
        }
    }
    if (costs) {
        include_cost(&self->base, step.cost * (guint)g_bit_nth_lsf(costs, -1));
        include_cost(&self->base, step.cost * (guint)g_bit_nth_msf(costs, -1));
    }
}

TfSpace *tf_grid_make_space(const TfProblem *problem, const TfRules *rules)
{
    const TfGridMap *map = tf_grid_get_map(problem);
    const guint n_goals = problem->goals->len;
    TfGridSpace *self = tf_space_allocate(problem, rules, sizeof *self + n_goals * sizeof(TfGridPlace));
    TfSpace *space = &self->base;
    self->has_diagonals = tf_grid_rules_have_diagonals(rules);
    read_diagonal(rules->values[TF_GRID_DIAGONAL], &self->diagonal);
    self->costs = map->grid->costs;
    self->free_around = map->free_around;
    self->is_all_floor = is_all_floor(map);
    self->columns = map->grid->columns;
    self->reciprocal = (G_GUINT64_CONSTANT(1) << TF_GRID_RECIPROCAL_BITS) / self->columns + 1;
    self->n_goals = n_goals;
    for (guint i = 0; i < n_goals; i++)
        self->goals[i] = tf_grid_space_locate(self, tf_problem_get_goal(problem, i)->number);

    space->least_cost = TF_INFINITE;
    for (guint place = 0; place < TF_GRID_DIRECTIONS; place++) {
        const TfGridDirection direction = get_direction(rules->order, place);
        const TfGridDirectionInfo *info = &tf_grid_directions[direction];
        const int offset = info->down * (int)self->columns + info->right;
        self->steps[place] = (TfEdge){direction, (guint32)offset, info->sides ? self->diagonal : TF_ONE};
        if (self->has_diagonals || !info->sides)
            allow_step(self, map, place);
    }
    if (space->least_cost == TF_INFINITE) /* there is no edge at all */
        include_cost(space, TF_ONE);
    space->has_equal_costs = space->least_cost == space->greatest_cost;
    space->most_edges = self->has_diagonals ? TF_GRID_DIRECTIONS : N_STRAIGHT;
    return space;
}

TF_INLINE void take_step(TfEdge *edge, const TfEdge *step, guint32 cell)
{
    *edge = *step;
    edge->to = cell + step->to;
}

void tf_grid_list_edges(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges)
{
    const TfGridSpace *self = (const TfGridSpace *)space;
    const guint32 cell = state->number;
    TfEdge *room = edges->room;
    const guint allowed = self->allowed_steps[self->free_around[cell]];
    guint count = 0;
    if (allowed == TF_GRID_DIRECTION_SETS - 1) {
        /* Most of a large map is open floor, where no bit needs looking at. */
#pragma GCC unroll 8
        for (; count < TF_GRID_DIRECTIONS; count++)
            take_step(&room[count], &self->steps[count], cell);
    } else {
        for (guint rest = allowed; rest; rest &= rest - 1)
            take_step(&room[count++], &self->steps[__builtin_ctz(rest)], cell);
    }
    edges->at = room;
    edges->count = count;

    if (heading == TF_BACKWARDS) {
        for (guint i = 0; i < count; i++) {
            room[i].action = tf_grid_directions[room[i].action].opposite;
            room[i].cost *= self->costs[cell];
        }
    } else if (!self->is_all_floor) {
        for (guint i = 0; i < count; i++)
            room[i].cost *= self->costs[room[i].to];
    }
}
