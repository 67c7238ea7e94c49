#include "explain/wording.h"

const char *tf_word_heuristic(const char *heuristic)
{
    const TfHeuristicInfo *info = tf_heuristic_find(heuristic);
    return info ? _(info->label) : heuristic;
}

static const char *choice_label(TfOption option, guint index)
{
    return _(tf_option_get_choice(option, index).label);
}

TfShortText tf_word_order(const TfOptions *options)
{
    TfShortText text = {{0}};
    for (guint i = 0; i < TF_N_MOVES; i++)
        text.text[i] = tf_move_letter(options->order[i], TF_NOTATION_BLANK);
    return text;
}

/* NULL for an option that is no part of a name. */
static char *word_option(const TfOptions *options, TfOption option)
{
    switch (tf_option_applies(option, options->algorithm) ? option : TF_N_OPTIONS) {
    case TF_OPTION_HEURISTIC: return g_strdup(tf_word_heuristic(options->heuristic));
    case TF_OPTION_WEIGHT: return g_strdup_printf(_("weight %s"), TF_HUNDREDTHS(options->weight));
    case TF_OPTION_DEPTH_LIMIT: return g_strdup_printf(_("limit %s"), TF_COUNT(options->depth_limit));
    case TF_OPTION_WIDTH: return g_strdup_printf(_("width %s"), TF_COUNT(options->width));
    case TF_OPTION_COST: return g_strdup(options->cost == TF_COST_TILE ? _("tile costs") : _("unit costs"));
    case TF_OPTION_ORDER: return g_strdup(tf_word_order(options).text);
    case TF_OPTION_TIES: return g_strdup_printf(_("ties: %s"), choice_label(option, options->ties));
    case TF_OPTION_GOAL_TEST:
        return g_strdup_printf(_("goal test: %s"), choice_label(option, options->goal_test));
    case TF_OPTION_DUPLICATES:
        return g_strdup_printf(_("drops: %s"), choice_label(option, options->duplicates));
    case TF_OPTION_MOVE_BACK:
        return g_strdup(tf_options_keep_move_back(options) ? _("keeps the move back")
                                                           : _("drops the move back"));
    case TF_OPTION_REOPEN: return g_strdup(options->reopen ? _("reopening") : _("no reopening"));
    default: return NULL;
    }
}

static bool is_always_named(const TfOptions *options, TfOption option)
{
    if (option == TF_OPTION_WEIGHT)
        return options->weight != 100;
    if (option == TF_OPTION_COST)
        return options->cost != TF_COST_UNIT;
    return option < TF_OPTION_COST;
}

char *tf_word_details(const TfOptions *options, const TfOptions *const *others, guint n_others,
                      bool is_in_full)
{
    GString *details = g_string_new(options->guide.is_foreign ? _("as in the work") : "");
    for (TfOption option = 0; option < TF_N_OPTIONS; option++) {
        g_autofree char *detail = word_option(options, option);
        bool is_named = is_in_full && is_always_named(options, option);
        for (guint i = 0; i < n_others; i++) {
            g_autofree char *other = word_option(others[i], option);
            is_named |= others[i]->algorithm == options->algorithm && g_strcmp0(detail, other) != 0;
        }
        if (detail && is_named)
            tf_text_add_item(details, detail);
    }
    return g_string_free(details, FALSE);
}

static char *name_search(const TfOptions *options, const TfOptions *const *others, guint n_others,
                         bool is_in_full)
{
    g_autofree char *details = tf_word_details(options, others, n_others, is_in_full);
    const char *label = _(options->algorithm->label);
    return *details ? g_strdup_printf(C_("algorithm (details)", "%s (%s)"), label, details) : g_strdup(label);
}

char *tf_word_search(const TfOptions *options)
{
    return name_search(options, NULL, 0, true);
}

char *tf_word_search_among(const TfOptions *options, const TfOptions *const *others, guint n_others)
{
    return name_search(options, others, n_others, false);
}

char *tf_word_search_in_full(const TfOptions *options, const TfOptions *const *others, guint n_others)
{
    return name_search(options, others, n_others, true);
}

char *tf_word_conventions(const TfOptions *options)
{
    static const char *const ties[] = {
        N_("Ties go to the lowest h, then to the oldest node."), N_("Ties go to the oldest node."),
        N_("Ties go to the newest node."),
        N_("Ties go to the board that comes first when read as a list of numbers.")};
    static const char *const duplicates[] = {
        [TF_DROP_SEEN] = N_("A board that was reached before is dropped."),
        [TF_DROP_PARENT] = N_("Only the move straight back is dropped."),
        [TF_DROP_NONE] = N_("No successor is dropped."),
        [TF_DROP_ALL_BUT_FIRST] =
            N_("A board that was reached before is dropped, even if the new path is cheaper."),
        [TF_DROP_CLOSED] = N_("A board in CLOSED is dropped, and is skipped if a copy of it is picked."),
        [TF_DROP_LATE] = N_("No successor is dropped, but a board in CLOSED is skipped when it is picked.")};
    GString *text = g_string_new("");
    tf_text_add_sentence(text, _("The blank’s moves are tried in the order %s."),
                         tf_word_order(options).text);
    tf_text_add_sentence(
        text, "%s", options->cost == TF_COST_TILE ? _("Sliding tile k costs k.") : _("Each move costs 1."));
    if (tf_option_applies(TF_OPTION_TIES, options->algorithm))
        tf_text_add_sentence(text, "%s", _(ties[options->ties]));
    if (tf_option_applies(TF_OPTION_GOAL_TEST, options->algorithm))
        tf_text_add_sentence(text, "%s",
                             options->goal_test == TF_TEST_ON_PICK
                                 ? _("The search ends when the goal is picked.")
                                 : _("The search ends when the goal is generated."));
    const bool keeps_cheaper = tf_options_keep_cheaper(options);
    tf_text_add_sentence(
        text, "%s",
        keeps_cheaper ? _("A board that was reached before is dropped, unless the new path is cheaper.")
                      : _(duplicates[options->duplicates]));
    if (keeps_cheaper && !options->reopen)
        tf_text_add_sentence(text, "%s", _("A board in CLOSED is dropped even then."));
    if (options->notation == TF_NOTATION_TILE)
        tf_text_add_sentence(text, "%s",
                             _("In the solution, write the direction in which each tile slides."));
    return g_string_free(text, FALSE);
}

TfShortText tf_word_node(TfNodeId id)
{
    TfShortText text;
    g_snprintf(text.text, sizeof text.text, "#%u", id);
    return text;
}

TfShortText tf_word_move(TfMove move, const TfOptions *options)
{
    return (TfShortText){{tf_move_letter(move, options->notation)}};
}

TfShortText tf_word_working(const TfOptions *options, const TfNodeInfo *node)
{
    TfShortText text = {"g = "};
    if (!tf_options_use_f(options))
        text.text[0] = tf_options_use_h(options) ? 'h' : 'g';
    else if (node->score != tf_options_get_f(options, node->g, node->h))
        g_snprintf(text.text, sizeof text.text, "%u + %u → ", node->g, node->h);
    else if (options->weight == 100)
        g_snprintf(text.text, sizeof text.text, "%u + %u = ", node->g, node->h);
    else
        g_snprintf(text.text, sizeof text.text, "%u + %s×%u = ", node->g, TF_HUNDREDTHS(options->weight),
                   node->h);
    return text;
}

TfShortText tf_word_score(const TfNodeInfo *node)
{
    return tf_format_hundredths(node->score);
}

char *tf_word_sentence(const char *sentence, const TfView *view, const TfEvent *event)
{
    const TfOptions *options = &view->search->options;
    const TfNodeInfo node = tf_view_get_node(view, event->node);
    g_autofree char *sum = g_strconcat(tf_word_working(options, &node).text, tf_word_score(&node).text, NULL);
    GString *text = g_string_new(_(sentence));
    g_string_replace(text, "{node}", TF_NODE(node.id), 0);
    g_string_replace(text, "{depth}", TF_COUNT(node.depth), 0);
    g_string_replace(text, "{g}", TF_COUNT(node.g), 0);
    g_string_replace(text, "{h}", TF_COUNT(node.h), 0);
    g_string_replace(text, "{f}", tf_word_score(&node).text, 0);
    g_string_replace(text, "{sum}", sum, 0);
    g_string_replace(text, "{move}", event->move == TF_NO_MOVE ? "" : tf_word_move(event->move, options).text,
                     0);
    g_string_replace(text, "{end}", node.is_backward ? _("the goal") : _("the start"), 0);
    g_string_replace(text, "{bound}", TF_COUNT(view->bound), 0);
    g_string_replace(text, "{amount}", TF_COUNT(event->amount), 0);
    return g_string_free(text, FALSE);
}

char *tf_word_scores(const TfOptions *options, const TfNodeInfo *node)
{
    if (!tf_options_use_h(options))
        return g_strdup_printf("g %s", TF_COUNT(node->g));
    if (!tf_options_use_f(options))
        return g_strdup_printf("g %s · h %s", TF_COUNT(node->g), TF_COUNT(node->h));
    return g_strdup_printf("g %s · h %s · f %s", TF_COUNT(node->g), TF_COUNT(node->h),
                           tf_word_score(node).text);
}

char *tf_word_bound(const TfOptions *options, guint64 bound)
{
    const bool is_bound = tf_options_use_f(options) && tf_options_have(options, TF_TRAIT_ROUNDS);
    return g_strdup_printf(is_bound ? _("bound %s") : _("limit %s"),
                           bound == TF_NO_LIMIT ? "∞" : TF_COUNT(bound));
}

const char *tf_word_status(TfStatus status)
{
    static const char *const labels[] = {
        N_("running"), N_("solved"),     N_("unsolvable"), N_("OPEN ran dry"), N_("cut off"),
        N_("stuck"),   N_("step limit"), N_("time limit"), N_("memory limit"), N_("interrupted")};
    return _(labels[status]);
}

GStrv tf_word_grid(const TfBoard *board)
{
    const int width = tf_size_cells(board->size) > 10 ? 2 : 1;
    GStrv rows = g_new0(char *, board->size.rows + 1U);
    for (guint row = 0; row < board->size.rows; row++) {
        GString *line = g_string_new("");
        for (guint col = 0; col < board->size.cols; col++) {
            const guint tile = board->tile_at[row * board->size.cols + col];
            g_string_append_printf(line, "%*s", width + (col > 0), tile ? TF_COUNT(tile) : ".");
        }
        rows[row] = g_string_free(line, FALSE);
    }
    return rows;
}
