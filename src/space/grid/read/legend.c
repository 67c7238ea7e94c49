/* Some symbols always mean the same. Each of the others takes the first of its possible roles that no
 * symbol has yet: T is the target if there is no G, and a tree if there is no #. */
#include "space/grid/read/legend.h"

/* A symbol that stands less often is more likely an end, or a typo, than a wall or floor. */
enum { FEWEST_OF_GROUND = 3 };

typedef struct {
    const char *symbols;
    TfCellRole if_single; /* the end that it marks, if it stands only once */
    TfCellRole if_vacant[2];
    TfCellRole otherwise;
} Custom;

/* Earlier rows choose first. */
static const Custom customs[] = {
    {"#%█▓▒■◼⬛🧱🟥🟫墙+|=", .otherwise = TF_CELL_WALL},
    {". _·•□◻⬜口", .otherwise = TF_CELL_FLOOR},
    {"Ss起", .otherwise = TF_CELL_START},
    {"Gg终🏁", .otherwise = TF_CELL_GOAL},
    {"A", TF_CELL_START, {TF_CELL_START}},
    {"P", TF_CELL_START, {TF_CELL_FLOOR, TF_CELL_START}},
    {"RIMr^", TF_CELL_START},
    {"EeF", TF_CELL_GOAL, {TF_CELL_FLOOR, TF_CELL_GOAL}},
    {"BT", TF_CELL_GOAL, {TF_CELL_WALL, TF_CELL_GOAL}},
    {"DCZft$★", TF_CELL_GOAL, {TF_CELL_GOAL}},
    {"WwH", .if_vacant = {TF_CELL_WALL}},
    {"@", TF_CELL_START, .otherwise = TF_CELL_WALL},
    {"Xx×", TF_CELL_GOAL, .otherwise = TF_CELL_WALL},
    {"-", .otherwise = TF_CELL_FLOOR},
    {"Oo○", TF_CELL_START, {TF_CELL_FLOOR, TF_CELL_WALL}},
    {"*●░", TF_CELL_GOAL, {TF_CELL_WALL, TF_CELL_FLOOR}},
};

/* For the symbols that have no row above. */
static const Custom always_wall = {.otherwise = TF_CELL_WALL};
static const Custom unheard_of = {.if_vacant = {TF_CELL_WALL, TF_CELL_FLOOR}};

typedef struct {
    TfCellRole *roles;
    const TfSheet *sheet;
    const TfGivenEnds *ends;
    const Custom *customs[TF_SYMBOLS]; /* NULL for a digit, and for a symbol that is not in the sheet */
} Inference;

static const Custom *find_custom(const TfSheet *sheet, TfSymbol symbol)
{
    static const char *const impassable[] = {"-1", "inf", "Inf", "INF", "∞", NULL};
    const TfShortText name = tf_sheet_name_symbol(sheet, symbol);
    const gunichar first = g_utf8_get_char(name.text);
    const bool is_one_character = !*g_utf8_next_char(name.text);
    if (g_strv_contains(impassable, name.text) || (is_one_character && first >= u'─' && first <= u'╿'))
        return &always_wall;
    for (guint i = 0; is_one_character && i < G_N_ELEMENTS(customs); i++)
        if (strstr(customs[i].symbols, name.text))
            return &customs[i];
    return is_one_character && g_unichar_isgraph(first) && !g_unichar_isalnum(first) ? &unheard_of : NULL;
}

static bool is_ground(TfCellRole role)
{
    return role == TF_CELL_WALL || role == TF_CELL_FLOOR;
}

bool tf_symbol_is_scenery(const TfSheet *sheet, TfSymbol symbol)
{
    const Custom *custom = find_custom(sheet, symbol);
    return custom && (is_ground(custom->otherwise) ||
                      (is_ground(custom->if_vacant[0]) && sheet->counts[symbol] >= FEWEST_OF_GROUND));
}

static bool is_vacant(const Inference *self, TfCellRole role)
{
    for (guint symbol = 0; symbol < TF_SYMBOLS; symbol++)
        if (self->roles[symbol] == role)
            return false;
    return true;
}

static void assign(Inference *self, TfSymbol symbol, TfCellRole role)
{
    if (self->sheet->counts[symbol] > 0)
        self->roles[symbol] = role;
}

/* Beside Pacman, dots are food, unless they are all the floor that there is on the way to another goal. */
static bool is_pacman(const guint32 *counts)
{
    const bool has_other_floor = counts[' '] + counts['-'] > 0;
    const bool has_goal_letter = counts['G'] + counts['E'] > 0;
    return counts['P'] == 1 && counts['S'] == 0 && counts['.'] > 0 &&
           (counts['%'] > 0 ? has_other_floor || !has_goal_letter : has_other_floor && !has_goal_letter);
}

static void assign_by_context(Inference *self)
{
    const guint32 *counts = self->sheet->counts;
    if (counts['+'] + counts['|'] > 0)
        assign(self, '-', TF_CELL_WALL);
    if (is_pacman(counts)) {
        assign(self, '.', TF_CELL_GOAL);
        for (const char *ghost_or_capsule = "Go1234"; *ghost_or_capsule; ghost_or_capsule++)
            assign(self, (TfSymbol)*ghost_or_capsule, TF_CELL_FLOOR);
    }
}

/* A symbol that could as well be a wall marks an end only if that end is not given. */
static void offer_end(Inference *self, TfSymbol symbol)
{
    const Custom *custom = self->customs[symbol];
    const bool is_given = custom->if_single == TF_CELL_START ? self->ends->has_start : self->ends->has_goals;
    const bool could_be_wall = custom->otherwise == TF_CELL_WALL || custom->if_vacant[0] == TF_CELL_WALL;
    /* What stands once, under the given start, marks the start even if it usually marks a goal. */
    if (!custom->if_single && !custom->if_vacant[0])
        self->roles[symbol] = custom->otherwise;
    else if (custom->if_single && self->sheet->counts[symbol] == 1 && self->ends->is_under_start[symbol] &&
             is_vacant(self, TF_CELL_START))
        self->roles[symbol] = TF_CELL_START;
    else if (custom->if_single && self->sheet->counts[symbol] == 1 && is_vacant(self, custom->if_single) &&
             !(is_given && could_be_wall && is_vacant(self, TF_CELL_WALL) &&
               !self->ends->is_under_an_end[symbol]))
        self->roles[symbol] = custom->if_single;
}

static void offer_vacancy(Inference *self, TfSymbol symbol)
{
    const Custom *custom = self->customs[symbol];

    if (custom == &unheard_of && (self->sheet->counts[symbol] < FEWEST_OF_GROUND ||
                                  is_vacant(self, TF_CELL_WALL) == is_vacant(self, TF_CELL_FLOOR)))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(custom->if_vacant) && !self->roles[symbol]; i++)
        if (custom->if_vacant[i] && is_vacant(self, custom->if_vacant[i]))
            self->roles[symbol] = custom->if_vacant[i];
    if (!self->roles[symbol])
        self->roles[symbol] = custom->otherwise;
}

static void offer_to_custom(Inference *self, const Custom *custom, void (*offer)(Inference *, TfSymbol))
{
    for (guint symbol = 0; symbol < TF_SYMBOLS; symbol++)
        if (self->customs[symbol] == custom && !self->roles[symbol])
            offer(self, (TfSymbol)symbol);
}

static void offer_to_all(Inference *self, void (*offer)(Inference *, TfSymbol))
{
    offer_to_custom(self, &always_wall, offer);
    for (guint i = 0; i < G_N_ELEMENTS(customs); i++)
        offer_to_custom(self, &customs[i], offer);
}

/* Among 0s and 1s, a digit that stands once may mark an end. Returns whether any digit is a cost. */
static bool assign_high_digits(Inference *self)
{
    const guint32 *counts = self->sheet->counts;
    const bool is_binary = counts['0'] > 0 && counts['1'] > 0 && is_vacant(self, TF_CELL_WALL);
    guint n_high = 0;
    guint n_under_ends = 0;
    for (guint digit = '2'; digit <= '9'; digit++) {
        n_high += counts[digit];
        n_under_ends += counts[digit] > 0 && self->ends->is_under_an_end[digit];
    }
    if (is_binary && n_high == 2 && counts['2'] == 1 && counts['3'] == 1 && n_under_ends == 0 &&
        is_vacant(self, TF_CELL_START) && is_vacant(self, TF_CELL_GOAL) && !self->ends->has_start) {
        assign(self, '2', TF_CELL_START);
        assign(self, '3', TF_CELL_GOAL);
    }
    for (guint digit = '2'; digit <= '9'; digit++)
        if (!self->roles[digit])
            assign(self, (TfSymbol)digit, is_binary && n_under_ends == n_high ? TF_CELL_FLOOR : TF_CELL_COST);
    return !is_vacant(self, TF_CELL_COST);
}

static bool assign_digits(Inference *self, GError **error)
{
    const TfSheet *sheet = self->sheet;
    const bool has_costs = assign_high_digits(self);
    const bool needs_wall = is_vacant(self, TF_CELL_WALL);
    if (sheet->counts['0'] == 0 || sheet->counts['1'] == 0 || self->roles['1']) {
        const bool is_wall = needs_wall && !is_vacant(self, TF_CELL_FLOOR);
        assign(self, '0', is_wall ? TF_CELL_WALL : TF_CELL_FLOOR);
        if (!self->roles['1'])
            assign(self, '1', is_wall && !has_costs ? TF_CELL_WALL : TF_CELL_FLOOR);
        return true;
    }
    const bool is_on_zero = self->ends->is_under_an_end['0'];
    const bool is_on_one = self->ends->is_under_an_end['1'];
    if (is_on_zero && is_on_one)
        return tf_refuse(
            error,
            _("The start and the goal must both stand on 0s or both on 1s, since the others are walls."));
    const bool has_start = self->ends->has_start || !is_vacant(self, TF_CELL_START);
    if (!needs_wall || (has_costs && has_start && !is_on_zero && !is_on_one))
        return tf_refuse(error,
                         _("Either the 0 on line %u or the 1 on line %u could be a wall. Write # for a wall "
                           "and . for floor."),
                         tf_sheet_find_line(sheet, '0', 0), tf_sheet_find_line(sheet, '1', 0));
    assign(self, is_on_one ? '0' : '1', TF_CELL_WALL);
    assign(self, is_on_one ? '1' : '0', TF_CELL_FLOOR);
    return true;
}

static bool check_all_known(const TfLegend *self, const TfSheet *sheet, GError **error)
{
    /* The rarest is the likeliest typo. */
    int rarest = -1;
    for (int symbol = 0; symbol < TF_SYMBOLS; symbol++)
        if (sheet->counts[symbol] > 0 && !self->roles[symbol] &&
            (rarest < 0 || sheet->counts[symbol] < sheet->counts[rarest]))
            rarest = symbol;
    if (rarest < 0)
        return true;
    const TfShortText name = tf_sheet_name_symbol(sheet, (TfSymbol)rarest);
    const guint line = tf_sheet_find_line(sheet, (TfSymbol)rarest, 0);
    return tf_refuse(
        error,
        _("It is not clear what “%s” on line %u means. Write # for a wall, . for floor, 2 to 9 for "
          "a cost, S for the start and G for a goal."),
        name.text, line);
}

/* Says what was made of the symbols that are not Tilefront's own. */
static void explain(const TfLegend *self, const TfSheet *sheet, GString *notes)
{
    static const struct {
        const char *own, *sentence;
    } wordings[] = {
        [TF_CELL_WALL] = {"#", N_("Walls were read from %s.")},
        [TF_CELL_FLOOR] = {". ", N_("Floor was read from %s.")},
        [TF_CELL_START] = {"S", N_("The start was read from %s.")},
        [TF_CELL_GOAL] = {"G", N_("Each %s was read as a goal.")},
    };
    for (TfCellRole role = TF_CELL_WALL; role <= TF_CELL_GOAL; role++) {
        g_autoptr(GString) list = g_string_new(NULL);
        for (int symbol = 1; symbol < TF_SYMBOLS; symbol++) {
            if (self->roles[symbol] != role || sheet->counts[symbol] == 0 ||
                strchr(wordings[role].own, symbol))
                continue;
            g_autofree char *quoted =
                g_strdup_printf("“%s”", tf_sheet_name_symbol(sheet, (TfSymbol)symbol).text);
            tf_text_add_item(list, quoted);
        }
        if (list->len > 0)
            tf_text_add_sentence(notes, _(wordings[role].sentence), list->str);
    }
}

bool tf_legend_infer(TfLegend *legend, const TfSheet *sheet, const TfGivenEnds *ends, GString *notes,
                     GError **error)
{
    *legend = (TfLegend){{TF_CELL_UNKNOWN}};
    Inference self = {legend->roles, sheet, ends};
    for (guint symbol = 0; symbol < TF_SYMBOLS; symbol++)
        if (sheet->counts[symbol] > 0)
            self.customs[symbol] = find_custom(sheet, (TfSymbol)symbol);
    assign_by_context(&self);
    offer_to_all(&self, offer_end);
    /* 0s and 1s together are the walls and the floor, so that other symbols cannot be. */
    const bool is_binary = sheet->counts['0'] > 0 && sheet->counts['1'] > 0;
    if (is_binary && !assign_digits(&self, error))
        return false;
    offer_to_all(&self, offer_vacancy);
    if (!is_binary && !assign_digits(&self, error))
        return false;
    offer_to_custom(&self, &unheard_of, offer_vacancy);
    if (!check_all_known(legend, sheet, error))
        return false;
    explain(legend, sheet, notes);
    return true;
}

bool tf_legend_of_map(TfLegend *legend, const TfSheet *sheet, GString *notes, GError **error)
{
    *legend = (TfLegend){{['.'] = TF_CELL_FLOOR,
                          ['G'] = TF_CELL_FLOOR,
                          ['S'] = TF_CELL_FLOOR,
                          ['@'] = TF_CELL_WALL,
                          ['O'] = TF_CELL_WALL,
                          ['T'] = TF_CELL_WALL,
                          ['W'] = TF_CELL_WALL}};
    for (guint symbol = 0; symbol < TF_SYMBOLS; symbol++)
        if (sheet->counts[symbol] > 0 && !legend->roles[symbol])
            return tf_refuse(error, _("“%s” on line %u is no terrain of a MovingAI map."),
                             tf_sheet_name_symbol(sheet, (TfSymbol)symbol).text,
                             tf_sheet_find_line(sheet, (TfSymbol)symbol, 0));
    if (sheet->counts['S'] + sheet->counts['W'] > 0)
        tf_text_add_sentence(notes, _("Swamp (S) was read as floor, and water (W) as walls."));
    return true;
}
