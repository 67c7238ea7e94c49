/* Whatever a sentence claims must hold. Random graphs and grids are searched under random options, and each
 * sentence is read back and set against the search as it stood before and after its step. */
#include "base/language.h"
#include "explain/caption.h"
#include "explain/counters.h"
#include "explain/mention.h"
#include "explain/paragraph.h"
#include "explain/pseudocode.h"
#include "support/random-problems.h"

enum { MOST_STEPS = 25 };

typedef struct {
    const TfView *before; /* when the node was picked */
    const TfView *after;
    TfNodeInfo n; /* that node */
    GStrv parts;  /* of the sentence, from 1 on */
} Step;

static bool is_called(const TfView *view, TfNodeId id, const char *name)
{
    return g_str_equal(TF_MENTION(view, id), name);
}

static bool reads(TfAmount amount, const char *text)
{
    return g_str_equal(TF_AMOUNT(amount), text);
}

static bool is_goal(const TfView *view, TfNodeId id)
{
    const TfState state = tf_view_get_state(view, id);
    return tf_problem_is_goal(view->problem, &state);
}

/* The TfNodeInfos in OPEN, found without the search's own order. */
static GArray *list_open(const TfView *view)
{
    GArray *open = g_array_new(FALSE, FALSE, sizeof(TfNodeInfo));
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        if (node.state == TF_NODE_OPEN)
            g_array_append_val(open, node);
    }
    return open;
}

static const TfNodeInfo *get_info(const GArray *nodes, guint index)
{
    return index < nodes->len ? &g_array_index(nodes, TfNodeInfo, index) : NULL;
}

static GStrv split_list(const char *list)
{
    return g_regex_split_simple(", | and ", list, 0, 0);
}

static bool competes(const Step *step, const TfNodeInfo *node)
{
    const TfPick pick = step->after->options->algorithm->pick;
    return (pick != TF_PICK_BY_LAYER && pick != TF_PICK_BEST_CHILD) || node->depth == step->n.depth;
}

static bool has_lowest(const Step *step)
{
    g_autoptr(GArray) open = list_open(step->before);
    const TfNodeInfo *node = NULL;
    for (guint i = 0; (node = get_info(open, i)); i++)
        if (competes(step, node) && node->score < step->n.score)
            return false;
    const TfAmount own = *step->parts[2] == 'g'   ? step->n.g
                         : *step->parts[2] == 'h' ? step->n.h
                                                  : step->n.score;
    return is_called(step->after, step->n.id, step->parts[1]) && own == step->n.score &&
           reads(own, step->parts[3]);
}

static bool adds_up(const Step *step)
{
    return reads(step->n.g, step->parts[1]) && reads(step->n.h, step->parts[2]);
}

static bool is_alone(const Step *step)
{
    g_autoptr(GArray) open = list_open(step->before);
    return open->len == 1 && is_called(step->after, step->n.id, step->parts[1]);
}

static bool is_oldest(const Step *step)
{
    g_autoptr(GArray) open = list_open(step->before);
    return g_array_index(open, TfNodeInfo, 0).id == step->n.id;
}

static bool is_first_of_newest(const Step *step)
{
    g_autoptr(GArray) open = list_open(step->before);
    const TfNodeInfo *node = NULL;
    for (guint i = 0; (node = get_info(open, i)); i++)
        if (node->generated_at > step->n.generated_at ||
            (node->generated_at == step->n.generated_at && node->id < step->n.id))
            return false;
    return true;
}

static bool wins_for(const Step *step, const TfNodeInfo *rival, const char *reason)
{
    const TfView *view = step->before;
    const TfState states[] = {tf_view_get_state(view, step->n.id), tf_view_get_state(view, rival->id)};
    const TfTies ties = view->options->ties;
    if (strstr(reason, "h is lower"))
        return ties == TF_TIES_LOW_H && step->n.h < rival->h;
    if (strstr(reason, "same h") && step->n.h != rival->h)
        return false;
    if (strstr(reason, "older"))
        return ties != TF_TIES_NEWEST && step->n.id < rival->id;
    if (strstr(reason, "newer"))
        return ties == TF_TIES_NEWEST && step->n.id > rival->id;
    if (strstr(reason, "path"))
        return ties == TF_TIES_PATH;
    return view->problem->kind->compare_states(view->problem, &states[0], &states[1]) < 0;
}

static bool beats(const Step *step, const char *name, const char *reason)
{
    g_autoptr(GArray) open = list_open(step->before);
    const TfNodeInfo *node = NULL;
    for (guint i = 0; (node = get_info(open, i)); i++)
        if (node->id != step->n.id && node->score == step->n.score && competes(step, node) &&
            is_called(step->before, node->id, name) && wins_for(step, node, reason))
            return true;
    return false;
}

static bool wins_tie(const Step *step)
{
    return is_called(step->after, step->n.id, step->parts[2]) && beats(step, step->parts[1], step->parts[3]);
}

static bool wins_two_ties(const Step *step)
{
    return beats(step, step->parts[1], "h is lower") && beats(step, step->parts[2], "same h but is older");
}

/* The nodes that the step made with an event of this kind. */
static GArray *list_made(const Step *step, TfEventKind kind)
{
    GArray *made = g_array_new(FALSE, FALSE, sizeof(TfNodeInfo));
    for (guint i = 0; i < step->after->events->len; i++) {
        const TfEvent *event = tf_view_get_event(step->after, i);
        const TfNodeInfo node = tf_view_get_node(step->after, event->node);
        if (event->kind == kind && node.parent == step->n.id)
            g_array_append_val(made, node);
    }
    return made;
}

/* `scores` may be empty, or one for all. */
static bool are_listed(const Step *step, TfEventKind kind, const char *list, const char *scores)
{
    g_autoptr(GArray) made = list_made(step, kind);
    g_auto(GStrv) names = split_list(list);
    g_auto(GStrv) numbers = split_list(scores ? scores : "");
    guint count = 0;
    for (char **name = names; *name; name++, count++) {
        if (g_regex_match_simple("^\\d+ (more|nodes|successors?)$", *name, 0, 0))
            return count + g_ascii_strtoull(*name, NULL, 10) == made->len;
        if (count == made->len)
            return false;
        const TfNodeInfo *node = &g_array_index(made, TfNodeInfo, count);
        const char *score = *numbers ? numbers[MIN(count, g_strv_length(numbers) - 1)] : NULL;
        if (!is_called(step->after, node->id, *name) || (score && *score && !reads(node->score, score)))
            return false;
    }
    return count == made->len;
}

static bool puts_in_open(const Step *step)
{
    return are_listed(step, TF_EVENT_ADD, step->parts[1], step->parts[2]);
}

static bool cuts_off(const Step *step)
{
    const TfView *view = step->after;
    g_auto(GStrv) names = split_list(step->parts[1]);
    guint n_found = 0;
    for (char **name = names; *name; name++) {
        bool is_found = strchr(*name, ' ') && g_ascii_isdigit(**name);
        for (TfNodeId id = 0; id < view->n_nodes; id++)
            is_found |= is_called(view, id, *name) && tf_view_get_node(view, id).score > view->bound;
        n_found += is_found;
    }
    return n_found == g_strv_length(names);
}

/* Whether the view has a node of this name, cost and state. */
static bool has_node(const TfView *view, const char *name, const char *g, TfNodeState state)
{
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        if (is_called(view, id, name) && (!g || reads(node.g, g)) && node.state == state)
            return true;
    }
    return false;
}

static bool is_lower(const char *a, const char *b)
{
    return g_ascii_strtod(a, NULL) <= g_ascii_strtod(b, NULL);
}

static bool replaces(const Step *step)
{
    return has_node(step->after, step->parts[1], step->parts[2], TF_NODE_OPEN) &&
           has_node(step->after, step->parts[1], step->parts[3], TF_NODE_REPLACED) &&
           is_lower(step->parts[2], step->parts[3]);
}

static bool reopens(const Step *step)
{
    return has_node(step->before, step->parts[1], step->parts[3], TF_NODE_CLOSED) &&
           is_lower(step->parts[2], step->parts[3]);
}

static bool is_closed(const Step *step)
{
    return has_node(step->after, step->parts[1], NULL, TF_NODE_CLOSED);
}

static bool leads_back(const Step *step)
{
    g_autoptr(GArray) children = tf_view_list_children(step->after, step->n.id);
    guint n_dropped = 0;
    for (guint i = 0; i < children->len; i++)
        n_dropped += g_array_index(children, TfChild, i).node == TF_NO_NODE;
    return n_dropped == 1 && (children->len == 1) == g_str_has_prefix(step->parts[1], "Its") &&
           is_called(step->after, step->n.parent, step->parts[2]);
}

static bool is_dead_end(const Step *step)
{
    const TfState state = tf_view_get_state(step->after, step->n.id);
    TfEdges edges;
    tf_space_list_edges(step->after->space, &state, step->n.is_backward ? TF_BACKWARDS : TF_FORWARDS, &edges);
    return edges.count == 0;
}

static bool names_goal(const Step *step)
{
    const TfView *view = step->after;
    for (TfNodeId id = 0; id < view->n_nodes; id++)
        if (is_called(view, id, step->parts[1]))
            return is_goal(view, id) &&
                   (view->problem->goals->len == 1) == g_str_equal(step->parts[2], "the");
    return false;
}

static bool comes_first(const Step *step)
{
    g_autoptr(GArray) open = list_open(step->after);
    const TfNodeInfo *first = NULL;
    const TfNodeInfo *node = NULL;
    for (guint i = 0; (node = get_info(open, i)); i++)
        if (!first || tf_view_precedes(step->after, node->id, first->id))
            first = node;
    return first && is_called(step->after, first->id, step->parts[1]) && !is_goal(step->after, first->id) &&
           (!step->parts[2] || reads(first->score, step->parts[2]));
}

static bool f_rises(const Step *step)
{
    g_autoptr(GArray) open = list_open(step->after);
    TfAmount lowest = TF_INFINITE;
    const TfNodeInfo *node = NULL;
    for (guint i = 0; (node = get_info(open, i)); i++)
        lowest = MIN(lowest, node->score);
    return reads(step->n.score, step->parts[1]) && lowest > step->n.score && reads(lowest, step->parts[2]);
}

static bool counts_skipped(const Step *step)
{
    return step->after->counts.skipped - step->before->counts.skipped ==
           g_ascii_strtoull(step->parts[1], NULL, 10);
}

static bool counts_discarded(const Step *step)
{
    return step->after->counts.discarded - step->before->counts.discarded ==
           g_ascii_strtoull(step->parts[1], NULL, 10);
}

static bool takes_goal(const Step *step)
{
    return step->after->is_taking_goal && is_goal(step->after, step->n.id) &&
           is_called(step->after, step->n.id, step->parts[1]);
}

static bool comes_next(const Step *step)
{
    return is_called(step->after, step->after->here, step->parts[1]);
}

static bool counts_reachable(const Step *step)
{
    const TfView *view = step->after;
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autofree bool *is_seen = g_new0(bool, view->problem->n_numbers);
    g_array_append_val(queue, view->problem->start.number);
    is_seen[view->problem->start.number] = true;
    for (guint i = 0; i < queue->len; i++) {
        const TfState state = tf_state_from_number(g_array_index(queue, guint32, i));
        TfEdges edges;
        if (tf_problem_is_goal(view->problem, &state))
            return false;
        tf_space_list_edges(view->space, &state, TF_FORWARDS, &edges);
        for (const TfEdge *edge = edges.at; edge < edges.at + edges.count; edge++) {
            if (!is_seen[edge->to])
                g_array_append_val(queue, edge->to);
            is_seen[edge->to] = true;
        }
    }
    return queue->len == g_ascii_strtoull(step->parts[1], NULL, 10);
}

#define NAME "(Old Mill|\\w+|\\(\\d+,\\d+\\))"
#define NUMBER "(\\d+(?:\\.\\d+)?|∞)"
#define NUMBERS "((?:[\\d∞]|\\.\\d|, | and )+)"
#define LIST "([^.:]+?)"

static const struct {
    const char *pattern;
    bool (*holds)(const Step *step);
} CLAIMS[] = {
    {NAME " (?:has|is the successor with) the lowest ([fgh]), (?:[^=,A-Z]+ = )?" NUMBER "\\.", has_lowest},
    {"has the lowest f, " NUMBER " \\+ (?:[\\d.]+×)?" NUMBER " = ", adds_up},
    {NAME " is the only node in OPEN", is_alone},
    {"has waited longest", is_oldest},
    {"is first among the newest", is_first_of_newest},
    {"The tie with (?:another )?" NAME " goes to (?:this )?" NAME ", ([a-z ]+)", wins_tie},
    {"It wins the tie with " NAME " by its lower h, and with " NAME " as the older", wins_two_ties},
    {"It puts " LIST " in OPEN(?:,?(?: each)? at " NUMBERS ")?\\.", puts_in_open},
    {"The bound cuts off " LIST "(?:, with|\\.)", cuts_off},
    {"reaches " NAME " for " NUMBER ", which replaces the path of cost " NUMBER, replaces},
    {"reaches " NAME " for " NUMBER ", but [^.]+ was closed at g = " NUMBER, reopens},
    {"is skipped, as " NAME " is in CLOSED", is_closed},
    {"reaches " NAME " for \\S+ instead of \\S+, but this search never reopens", is_closed},
    {"(Its only move|The other move only) leads back to " NAME, leads_back},
    {"It is a dead end", is_dead_end},
    {"(?:^|\\. )" NAME " is (the|a) goal[,.]", names_goal},
    {"because " NAME ", at " NUMBER ", may still lead", comes_first},
    {"where " NAME " comes first", comes_first},
    {"No node with f = " NUMBER " is left, so the search must try f = " NUMBER, f_rises},
    {"The next (\\d+) nodes in OPEN are skipped", counts_skipped},
    {"throws away (?:the )?(\\d+)", counts_discarded},
    {"goal, " NAME ", is taken from OPEN", takes_goal},
    {"Next comes " NAME, comes_next},
    {"(\\d+) states? can be reached", counts_reachable},
};

static GRegex *patterns[G_N_ELEMENTS(CLAIMS)];
static guint times_made[G_N_ELEMENTS(CLAIMS)];

static bool is_tied(const Step *step)
{
    const TfPick pick = step->after->options->algorithm->pick;
    g_autoptr(GArray) open = list_open(step->before);
    const TfNodeInfo *node = NULL;
    for (guint i = 0; (node = get_info(open, i)); i++)
        if (node->id != step->n.id && node->score == step->n.score && competes(step, node))
            return pick != TF_PICK_OLDEST && pick != TF_PICK_DEEPEST && pick != TF_PICK_ON_PATH;
    return false;
}

/* What must not go unsaid. A rival that was skipped later in the step is no longer there to be named. */
static bool is_complete(const Step *step, const char *text)
{
    const TfView *view = step->after;
    if (view->status != TF_RUNNING)
        return view->status != TF_SOLVED || strstr(text, "solution") || strstr(text, "already the goal");
    if (is_tied(step) && view->counts.skipped == step->before->counts.skipped && !strstr(text, " tie "))
        return false;
    if (view->counts.reopened > step->before->counts.reopened && !strstr(text, "back") &&
        !strstr(text, "reopen"))
        return false;
    return !strstr(text, "solution");
}

static void check_claims(Step *step, const char *text, const char *context)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CLAIMS); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(patterns[i], text, 0, &match))
            continue;
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        step->parts = parts;
        times_made[i]++;
        if (!CLAIMS[i].holds(step))
            g_error("“%s” is false in “%s” of %s", parts[0], text, context);
    }
    if (!is_complete(step, text))
        g_error("Something is missing from “%s” of %s", text, context);
}

static void check_search(const TfSearch *search, const char *context)
{
    g_autoptr(TfView) before = tf_view_new(search);
    g_autoptr(TfView) after = tf_view_new(search);
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    for (guint64 moment = 1; moment <= MIN(tf_summary_get_last_moment(after->summary), MOST_STEPS);
         moment++) {
        tf_view_seek(before, (TfMoment){moment - 1, 0});
        tf_view_seek(after, (TfMoment){moment, 0});
        tf_ranking_update(ranking, after, 5, G_MAXINT64);
        g_auto(TfCaption) caption = tf_caption_narrate(after, ranking, TF_TELL_STEP);
        Step step = {before, after,
                     tf_view_get_node(after, after->is_taking_goal ? after->here : after->current)};
        check_claims(&step, caption.text, context);
    }
}

static TfSearch *make_search(GRand *random, const TfProblem *problem, guint round, char **context)
{
    g_autofree char *drawn = test_make_spelling(random, problem, &tf_algorithms[round % tf_n_algorithms]);
    g_autofree char *text = problem->kind->format(problem);
    TfSearch *search = test_search(problem, drawn);
    tf_search_advance(search, MOST_STEPS + 1);
    *context = g_strdup_printf("%s on\n%s", drawn, text);
    return search;
}

/* A* has the most to say, so it gets every other round. A random graph seldom makes it reopen a node. */
static void test_claims_hold(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    for (gsize i = 0; i < G_N_ELEMENTS(CLAIMS); i++)
        patterns[i] = g_regex_new(CLAIMS[i].pattern, 0, 0, NULL);
    guint astar = 0;
    while (!g_str_equal(tf_algorithms[astar].name, "astar"))
        astar++;
    for (guint round = 0; round < (g_test_thorough() ? 100000 : 2500); round++) {
        g_autoptr(TfProblem) problem = round % 50 == 1 ? test_problem("reopening")
                                       : round % 5 > 0 ? test_make_graph(random)
                                                       : test_make_grid(random);
        g_autofree char *context = NULL;
        g_autoptr(TfSearch) search = make_search(random, problem, round % 2 ? astar : round / 2, &context);
        check_search(search, context);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(CLAIMS); i++) {
        if (times_made[i] == 0)
            g_error("No sentence matches “%s”", CLAIMS[i].pattern);
        g_regex_unref(patterns[i]);
    }
}

/* A hub with 30 successors that have long names and large costs, and that can be reached a second way. */
static TfProblem *make_crowded_graph(GRand *random)
{
    g_autoptr(GString) text = g_string_new("start: S\ngoal: G\nS -> Hub: 1\nHub -> G: 900000\n");
    for (guint i = 0; i < 30; i++) {
        g_autofree char *name = g_strdup_printf(i % 2 ? "\"%u Long Street, Upper Little Snoring on the Wold\""
                                                      : "第%u号中华人民共和国最长的街道名称",
                                                i);
        g_string_append_printf(text, "S -- %s: %d.125\nHub -- %s: %d.125\nh(%s) = 100000.5\n", name,
                               g_rand_int_range(random, 100000, 100003), name,
                               g_rand_int_range(random, 99999, 100002), name);
    }
    return test_problem(text->str);
}

static void add_line(GString *all, char *text)
{
    g_string_append_printf(all, "%s\n", text);
    g_free(text);
}

/* At every event, in each way of telling it. */
static void add_captions(GString *all, TfView *view)
{
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    const guint64 last = tf_summary_get_last_moment(view->summary);
    for (guint64 step = 0; step <= last; step = step == 5 ? MAX(6, last) : step + 1) {
        for (guint event = 0; event < 8; event++) {
            tf_view_seek(view, (TfMoment){step, event});
            tf_ranking_update(ranking, view, 5, G_MAXINT64);
            g_auto(TfCaption) caption =
                tf_caption_narrate(view, ranking, event ? TF_TELL_LINE : TF_TELL_STEP);
            if (!*caption.text || (tf_text_width(caption.text) > tf_paragraph_get_room(view->problem->kind) &&
                                   view->status != TF_UNSOLVABLE))
                g_error("“%s” does not fit on two lines", caption.text);
            add_line(all, tf_caption_join(&caption));
        }
    }
}

static void add_labels(GString *all, const TfView *view)
{
    const TfPseudocode code = tf_pseudocode_make(view->options);
    for (guint i = 0; i < code.n_lines; i++)
        add_line(all, g_strdup(code.lines[i].text));
    TfCounter counters[TF_MAX_COUNTERS];
    for (guint i = tf_counters_list(view, counters); i-- > 0;)
        add_line(all, tf_counter_explain(view, counters[i].kind));
    add_line(all, tf_word_conventions(view->problem, view->options));
    for (TfOption option = 0; option < tf_count_options(); option++) {
        if (!tf_options_use(view->options, option))
            continue;
        g_autoptr(GArray) choices = tf_option_list_choices(option, view->problem);
        g_array_append_vals(
            choices, &(TfChoice){"", tf_option_get_info(option)->label, tf_option_get_info(option)->help}, 1);
        for (guint i = 0; i < choices->len; i++) {
            const TfChoice *choice = &g_array_index(choices, TfChoice, i);
            g_string_append_printf(all, "%s %s\n", _(choice->label), choice->help ? _(choice->help) : "");
        }
    }
}

/* Every text fits and is filled in, and only a sliding puzzle is spoken of as one. */
static void test_words_suit_the_kind(gconstpointer language)
{
    if (!tf_language_set(language)) {
        g_test_skip("This system cannot switch to that language");
        return;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    g_autoptr(GRegex) foreign = g_regex_new(".*(\\b(board|blank|tile|puzzle|parity)|棋盘|空格|数码|奇偶).*",
                                            G_REGEX_CASELESS, 0, NULL);
    for (guint round = 0; round < 32 * tf_n_algorithms; round++) {
        g_autoptr(TfProblem) problem = round % 4 == 0   ? test_make_grid(random)
                                       : round % 8 == 1 ? make_crowded_graph(random)
                                       : round % 8 == 2 ? test_make_puzzle(random, 8)
                                                        : test_make_graph(random);
        g_autofree char *context = NULL;
        g_autofree char *other_context = NULL;
        g_autoptr(TfSearch) search = make_search(random, problem, round, &context);
        g_autoptr(TfSearch) other = make_search(random, problem, round + round % 3, &other_context);
        g_autoptr(TfView) view = tf_view_new(search);
        g_autoptr(TfView) other_view = tf_view_new(other);
        g_autoptr(GString) all = g_string_new("");
        add_captions(all, view);
        add_labels(all, view);
        tf_view_seek(other_view, (TfMoment){G_MAXUINT32, 0});
        g_auto(TfCaption) comparison = tf_caption_compare((const TfView *[]){view, other_view}, 2, 0);
        add_line(all, tf_caption_join(&comparison));
        g_autoptr(GMatchInfo) match = NULL;
        g_assert_null(strchr(all->str, '{'));
        g_assert_null(strstr(all->str, "F = "));
        if (problem->kind->has_short_names && g_regex_match(foreign, all->str, 0, &match))
            g_error("“%s” is said of %s", g_match_info_fetch(match, 0), context);
    }
    tf_language_set("");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    tf_language_init();
    g_test_add_func("/claims/hold", test_claims_hold);
    g_test_add_data_func("/claims/suit-the-kind/english", "", test_words_suit_the_kind);
    g_test_add_data_func("/claims/suit-the-kind/chinese", "zh_CN", test_words_suit_the_kind);
    return g_test_run();
}
