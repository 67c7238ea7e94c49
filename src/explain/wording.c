#include "explain/wording.h"

const char *tf_word_heuristic(const TfProblem *problem, const char *heuristic)
{
    const TfChoice *named = tf_heuristic_find(problem, heuristic);
    return named ? _(named->label) : heuristic;
}

static const char *choice_label(TfOption option, guint index)
{
    return _(tf_option_get_info(option)->choices[index].label);
}

/* Two of the rules for ties are the same, and each kind has its own name for it. */
static TfTies get_ties(const TfOptions *options)
{
    if (options->ties != TF_TIES_BOARD && options->ties != TF_TIES_NAME)
        return options->ties;
    return options->kind->has_short_names ? TF_TIES_NAME : TF_TIES_BOARD;
}

static char *word_rule(const TfOptions *options, TfOption option)
{
    const TfOptionInfo *info = tf_option_get_info(option);
    const char *value = tf_options_get_rule(options, option);
    for (const TfChoice *choice = info->choices; choice && choice->name; choice++)
        if (g_str_equal(choice->name, value))
            return choice->help ? g_strdup(_(choice->help)) : NULL;
    return g_strdup_printf(C_("option and value", "%s %s"), _(info->label), value);
}

/* NULL for an option that is no part of a name. */
static char *word_option(const TfOptions *options, TfOption option)
{
    if (!tf_options_use(options, option))
        return NULL;
    switch (option) {
    case TF_OPTION_HEURISTIC: return g_strdup(_(options->heuristic_label));
    case TF_OPTION_WEIGHT:
        return g_strdup_printf(_("weight %s"), TF_AMOUNT(tf_weigh(TF_ONE, options->weight)));
    case TF_OPTION_DEPTH_LIMIT: return g_strdup_printf(_("limit %s"), TF_COUNT(options->depth_limit));
    case TF_OPTION_WIDTH: return g_strdup_printf(_("width %s"), TF_COUNT(options->width));
    case TF_OPTION_ORDER: return g_strdup(options->rules.order);
    case TF_OPTION_TIES: return g_strdup_printf(_("ties: %s"), choice_label(option, get_ties(options)));
    case TF_OPTION_GOAL_TEST:
        return g_strdup_printf(_("goal test: %s"), choice_label(option, options->goal_test));
    case TF_OPTION_DUPLICATES:
        return g_strdup_printf(_("drops: %s"), choice_label(option, options->duplicates));
    case TF_OPTION_MOVE_BACK:
        return g_strdup(tf_options_keep_move_back(options) ? _("keeps the move back")
                                                           : _("drops the move back"));
    case TF_OPTION_REOPEN: return g_strdup(options->reopen ? _("reopening") : _("no reopening"));
    default: return option >= TF_FIRST_RULE ? word_rule(options, option) : NULL;
    }
}

static bool is_always_named(const TfOptions *options, TfOption option)
{
    if (option == TF_OPTION_WEIGHT)
        return options->weight != TF_PLAIN_WEIGHT;
    if (option >= TF_FIRST_RULE)
        return !g_str_equal(tf_options_get_rule(options, option), tf_option_get_info(option)->fallback);
    return option <= TF_OPTION_WIDTH;
}

char *tf_word_details(const TfOptions *options, const TfOptions *const *others, guint n_others,
                      bool is_in_full)
{
    GString *details = g_string_new(options->guide.is_foreign ? _("as in the work") : "");
    for (TfOption option = 0; option < tf_count_options(); option++) {
        g_autofree char *detail = word_option(options, option);
        bool is_named = detail && is_in_full && is_always_named(options, option);
        for (guint i = 0; i < n_others; i++) {
            g_autofree char *other = word_option(others[i], option);
            is_named |= others[i]->algorithm == options->algorithm && other && g_strcmp0(detail, other) != 0;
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

char *tf_word_conventions(const TfProblem *problem, const TfOptions *options)
{
    static const char *const ties[] = {
        N_("Ties go to the lowest h, then to the oldest node."),
        N_("Ties go to the oldest node."),
        N_("Ties go to the newest node."),
        N_("Ties go to the board that comes first when read as a list of numbers."),
        N_("Ties go to the name that comes first."),
        N_("Ties go to the path that comes first, name by name.")};
    static const char *const duplicates[] = {
        [TF_DROP_SEEN] = N_("A state that was reached before is dropped."),
        [TF_DROP_PARENT] = N_("Only the move straight back is dropped."),
        [TF_DROP_NONE] = N_("No successor is dropped."),
        [TF_DROP_ALL_BUT_FIRST] =
            N_("A state that was reached before is dropped, even if the new path is cheaper."),
        [TF_DROP_CLOSED] = N_("A state in CLOSED is dropped, and is skipped if a copy of it is picked."),
        [TF_DROP_LATE] = N_("No successor is dropped, but a state in CLOSED is skipped when it is picked."),
        [TF_DROP_ON_PATH] = N_("A successor that is already on its own path is dropped.")};
    GString *text = g_string_new("");
    problem->kind->describe_rules(problem, &options->rules, text);
    if (tf_options_use(options, TF_OPTION_TIES))
        tf_text_add_sentence(text, "%s", _(ties[get_ties(options)]));
    if (tf_options_use(options, TF_OPTION_GOAL_TEST) && problem->goals->len > 0)
        tf_text_add_sentence(text, "%s",
                             options->goal_test == TF_TEST_ON_PICK
                                 ? _("The search ends when the goal is picked.")
                                 : _("The search ends when the goal is generated."));
    const bool keeps_cheaper = tf_options_keep_cheaper(options);
    tf_text_add_sentence(
        text, "%s",
        keeps_cheaper ? _("A state that was reached before is dropped, unless the new path is cheaper.")
                      : _(duplicates[options->duplicates]));
    if (keeps_cheaper && !options->reopen)
        tf_text_add_sentence(text, "%s", _("A state in CLOSED is dropped even then."));
    return g_string_free(text, FALSE);
}

static TfName make_name(const char *text)
{
    static const char ellipsis[] = "…";
    TfName name;
    if (g_strlcpy(name.text, text, sizeof name.text) >= sizeof name.text)
        memcpy(g_utf8_find_prev_char(name.text, name.text + sizeof name.text - sizeof ellipsis), ellipsis,
               sizeof ellipsis);
    return name;
}

TfName tf_word_state(const TfProblem *problem, const TfState *state)
{
    g_autofree char *name = tf_problem_name_state(problem, state);
    return make_name(name);
}

TfName tf_word_node(const TfView *view, TfNodeId id)
{
    TfName name;
    if (view->problem->kind->has_short_names) {
        const TfState state = tf_view_get_state(view, id);
        return tf_word_state(view->problem, &state);
    }
    g_snprintf(name.text, sizeof name.text, "#%u", id);
    return name;
}

TfName tf_word_move(const TfSpace *space, TfEdge edge)
{
    const TfState state = tf_state_from_number(edge.to);
    if (edge.action == TF_NO_ACTION)
        return make_name("");
    return space->problem->kind->has_short_names ? tf_word_state(space->problem, &state)
                                                 : make_name(tf_space_name_action(space, edge.action));
}

TfName tf_word_working(const TfOptions *options, const TfNodeInfo *node)
{
    TfName text = {"g = "};
    if (!tf_options_use_f(options))
        text.text[0] = tf_options_use_h(options) ? 'h' : 'g';
    else if (node->score != tf_options_get_f(options, node->g, node->h))
        g_snprintf(text.text, sizeof text.text, "%s + %s → ", TF_AMOUNT(node->g), TF_AMOUNT(node->h));
    else if (options->weight == TF_PLAIN_WEIGHT)
        g_snprintf(text.text, sizeof text.text, "%s + %s = ", TF_AMOUNT(node->g), TF_AMOUNT(node->h));
    else
        g_snprintf(text.text, sizeof text.text, "%s + %s×%s = ", TF_AMOUNT(node->g),
                   TF_AMOUNT(tf_weigh(TF_ONE, options->weight)), TF_AMOUNT(node->h));
    return text;
}

TfShortText tf_word_score(const TfNodeInfo *node)
{
    return tf_format_amount(node->score);
}

char *tf_word_scores(const TfOptions *options, const TfNodeInfo *node)
{
    if (!tf_options_use_h(options))
        return g_strdup_printf("g %s", TF_AMOUNT(node->g));
    if (!tf_options_use_f(options))
        return g_strdup_printf("g %s · h %s", TF_AMOUNT(node->g), TF_AMOUNT(node->h));
    return g_strdup_printf("g %s · h %s · f %s", TF_AMOUNT(node->g), TF_AMOUNT(node->h),
                           tf_word_score(node).text);
}

char *tf_word_bound(const TfOptions *options, TfAmount bound)
{
    const bool is_bound = tf_options_use_f(options) && tf_options_have(options, TF_TRAIT_ROUNDS);
    return g_strdup_printf(is_bound ? _("bound %s") : _("limit %s"), TF_AMOUNT(bound));
}

const char *tf_word_status(TfStatus status)
{
    static const char *const labels[] = {
        N_("running"), N_("solved"),     N_("unsolvable"), N_("OPEN ran dry"), N_("cut off"),
        N_("stuck"),   N_("step limit"), N_("time limit"), N_("memory limit"), N_("interrupted")};
    return _(labels[status]);
}
