#include "export/worksheet-text.h"

#include "explain/wording.h"

/* What decides a search's picks, besides its options. */
static const char *word_picks(const TfOptions *options)
{
    if (tf_options_have(options, TF_TRAIT_TWO_SIDED))
        return _(
            "The start and then the goal enter one OPEN, whose oldest node is picked. The search ends on "
            "generating a state that the other side has reached.");
    if (options->algorithm->loop == TF_LOOP_RECURSIVE)
        return _(
            "Each successor’s f is at least its parent’s, and ties go to the first. A node is tested for "
            "the goal when it is entered. Expanding it again counts again.");
    if (options->algorithm->loop == TF_LOOP_DEPTH_FIRST)
        return tf_options_use_f(options) ? _("Successors are generated one at a time. Each is tested against "
                                             "the bound, and then for "
                                             "the goal. The first bound is the start’s h.")
                                         : _("Successors are generated one at a time, and tested for the "
                                             "goal at once. A node at the "
                                             "depth limit is not expanded.");
    switch (options->algorithm->pick) {
    case TF_PICK_DEEPEST: return _("The deepest node is picked, and of siblings the first.");
    case TF_PICK_BEST_CHILD:
        return _("The deepest node is picked: of siblings, that with the lowest h, and then the first.");
    case TF_PICK_BY_LAYER:
        return tf_options_have(options, TF_TRAIT_CLIMBS)
                   ? _("Of the latest successors, the lowest h is picked, and then the first. The others are "
                       "forgotten, and may be generated again. The search ends when the goal is picked.")
                   : _("Within a depth, the lowest h is picked, and then the oldest node. Those beyond the "
                       "width "
                       "are forgotten, and may be generated again. The search ends when the goal is picked.");
    default: return NULL;
    }
}

/* The edges of an exercise are listed in the order of their names, which its picture can show. */
static void name_the_order(TfRules *rules)
{
    if (g_str_equal(rules->order, "listed"))
        g_strlcpy(rules->order, "name", sizeof rules->order);
    else if (g_str_equal(rules->order, "reversed"))
        g_strlcpy(rules->order, "name-reversed", sizeof rules->order);
}

char *tf_worksheet_word_task(const TfSummary *summary)
{
    TfOptions options = summary->options;
    name_the_order(&options.rules);
    const TfChoice *heuristic = tf_heuristic_find(summary->problem, options.heuristic);
    g_autofree char *name = tf_word_search(&summary->options);
    g_autofree char *conventions = tf_word_conventions(summary->problem, &options);
    GString *text = g_string_new("");
    tf_text_add_sentence(text, _("Carry out this search by hand: %s."), name);
    if (tf_options_use_h(&options) && heuristic && heuristic->help)
        tf_text_add_sentence(text, _("Heuristic: %s."), _(heuristic->help));
    if (word_picks(&options))
        tf_text_add_sentence(text, "%s", word_picks(&options));
    tf_text_add_sentence(text, "%s", conventions);
    return g_string_free(text, FALSE);
}

char *tf_worksheet_word_working(const TfSummary *summary)
{
    const TfOptions *options = &summary->options;
    GString *text = g_string_new("");
    if (summary->problem->kind->has_short_names)
        return g_string_free(
            g_string_append(text, _("Work in this table, a row for each step. Some rows will stay empty.")),
            FALSE);
    tf_text_add_sentence(text, "%s",
                         tf_options_have(options, TF_TRAIT_TWO_SIDED)
                             ? _("Put the start in box 0, and the goal in box 1.")
                             : _("Put the start in box 0."));
    tf_text_add_sentence(
        text, "%s",
        _("Each successor that is not dropped takes the next box, as it is generated. Some boxes "
          "will stay empty."));
    if (tf_options_have(options, TF_TRAIT_ROUNDS))
        tf_text_add_sentence(
            text, "%s",
            _("Each time that the start is expanded again, it takes a new box. So does a node "
              "at which the search turns back."));
    else if (!tf_options_keep_open(options) || tf_options_keep_cheaper(options))
        tf_text_add_sentence(text, "%s", _("That holds even for a state that has a box already."));
    return g_string_free(text, FALSE);
}

/* Two states that tell nothing of the answer: the start, and the goal. */
static char *give_example(const TfProblem *problem, bool ends_at_goal)
{
    g_autoptr(GString) example = g_string_new("");
    tf_answer_add_state(example, problem, &problem->start);
    g_string_append(example, ", …");
    if (ends_at_goal)
        tf_answer_add_state(example, problem, tf_problem_get_goal(problem, 0));
    return g_strdup(example->str);
}

static char *word_order(const TfSummary *summary)
{
    g_autofree char *example = give_example(summary->problem, false);
    GString *text = g_string_new("");
    if (summary->problem->kind->has_short_names)
        tf_text_add_sentence(text, _("The nodes in the order in which they are expanded, as in: %s"),
                             example);
    else
        tf_text_add_sentence(
            text, "%s", _("The numbers of the boxes in the order in which they are expanded, as in: 0, …"));
    if (tf_options_have(&summary->options, TF_TRAIT_ROUNDS))
        g_string_append_printf(text, "   %s", _("List all the rounds, one after another."));
    return g_string_free(text, FALSE);
}

char *tf_worksheet_word_part(const TfSummary *summary, TfSheetPart part)
{
    const bool has_names = summary->problem->kind->has_short_names;
    g_autofree char *example = give_example(summary->problem, true);
    switch (part) {
    case TF_ASK_ORDER: return word_order(summary);
    case TF_ASK_PATH:
        return has_names
                   ? g_strdup_printf(_("The path that the search returns, as in: %s"), example)
                   : g_strdup(
                         _("The moves of the path that the search returns, a letter each: U, D, L or R."));
    case TF_ASK_COST: return g_strdup(_("The cost of that path, to two decimals if it is not whole."));
    case TF_ASK_EXPANDED: return g_strdup(_("How many expansions there are. The goal is not expanded."));
    case TF_ASK_GENERATED:
        return g_strdup(
            _("How many successors are generated, with those that are dropped and without the start."));
    default:
        return g_strdup(
            has_names ? _("The nodes that are left in OPEN at the end, in any order and without the goal.")
                      : _("The boxes that are left in OPEN at the end, in any order and without the goal."));
    }
}
