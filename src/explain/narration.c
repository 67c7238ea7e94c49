#include "explain/narration.h"

#include "explain/wording.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)
#define MOVE(move) (tf_word_move(move, &view->search->options).text)
#define WORKING(node) (tf_word_working(&view->search->options, node).text)
#define SCORE(node) (tf_word_score(&view->search->options, node).text)

static void say_start(GString *text, const TfView *view)
{
    const TfOptions *options = &view->search->options;
    const TfNodeInfo start = tf_view_get_node(view, 0);
    if (options->algorithm == TF_IDASTAR)
        SAY(_("The path holds only the start. The first bound is its h, %u."), start.h);
    else if (options->algorithm == TF_IDDFS && view->bound > 0)
        SAY(_("With a limit of 0 the search only looks at the start, which is not the goal. The limit is now "
              "1."));
    else if (tf_view_is_of_path(view))
        SAY(_("The path holds only the start. The search will turn back at depth %u."), view->bound);
    else if (view->n_roots == 2)
        SAY(_("OPEN holds the start, #0, and the goal, #1. A search will grow from each until they meet."));
    else if (tf_options_use_h(options))
        SAY(_("OPEN holds only the start, #0, whose h is %u. CLOSED is empty."), start.h);
    else
        SAY(_("OPEN holds only the start, #0. CLOSED is empty."));
}

void tf_narrate_tie(GString *text, const TfView *view, const TfNodeInfo *winner, const TfNodeInfo *loser)
{
    const TfTies ties = view->search->options.ties;
    const TfBoard boards[] = {tf_view_get_board(view, winner->id), tf_view_get_board(view, loser->id)};
    if (ties == TF_TIES_LOW_H && winner->h != loser->h)
        SAY(_("%s wins the tie with %s by its lower h: %u against %u."), TF_NODE(winner->id),
            TF_NODE(loser->id), winner->h, loser->h);
    else if (ties == TF_TIES_BOARD && !tf_board_equal(&boards[0], &boards[1]))
        SAY(_("%s wins the tie with %s because its tiles, read as a list, come first."), TF_NODE(winner->id),
            TF_NODE(loser->id));
    else if (ties == TF_TIES_NEWEST)
        SAY(_("%s wins the tie with %s because it is newer."), TF_NODE(winner->id), TF_NODE(loser->id));
    else
        SAY(_("%s wins the tie with %s because it is older."), TF_NODE(winner->id), TF_NODE(loser->id));
}

/* The best of the other nodes that were in OPEN at the time of the pick, among those with at least this h.
 * It is in OPEN still, unless this step replaced it. */
static TfNodeId find_rival(const TfView *view, const TfRanking *ranking, guint least_h)
{
    TfNodeId best = TF_NO_NODE;
    for (guint i = 0; i < ranking->nodes->len && best == TF_NO_NODE; i++) {
        const TfNodeInfo node = tf_view_get_node(view, tf_ranking_get(ranking, i));
        if (node.id != view->current && node.generated_at < tf_view_get_step(view) && node.h >= least_h)
            best = node.id;
    }
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (event->kind == TF_EVENT_REPLACE && tf_view_get_node(view, event->other).h >= least_h &&
            (best == TF_NO_NODE || tf_open_list_precedes(&view->search->graph->open, event->other, best)))
            best = event->other;
    }
    return best;
}

static void say_if_tied(GString *text, const TfView *view, const TfNodeInfo *n, TfNodeId rival_id)
{
    if (rival_id == TF_NO_NODE)
        return;
    const TfOptions *options = &view->search->options;
    const TfNodeInfo rival = tf_view_get_node(view, rival_id);
    const bool competes = tf_options_get_pick(options) != TF_PICK_BY_LAYER || rival.depth == n->depth;
    if (competes && tf_options_get_f(options, rival.g, rival.h) == tf_options_get_f(options, n->g, n->h))
        tf_narrate_tie(text, view, n, &rival);
}

/* Both parts of "the lowest h, then the oldest" may have decided something. */
static void say_ties(GString *text, const TfView *view, const TfRanking *ranking, const TfNodeInfo *n)
{
    const TfNodeId runner_up = find_rival(view, ranking, 0);
    const TfNodeId higher = find_rival(view, ranking, n->h + 1);
    if (view->search->options.ties == TF_TIES_LOW_H && higher != runner_up)
        say_if_tied(text, view, n, higher);
    say_if_tied(text, view, n, runner_up);
}

static void say_pick(GString *text, const TfView *view, const TfRanking *ranking, TfNodeId id)
{
    const TfOptions *options = &view->search->options;
    const TfNodeInfo n = tf_view_get_node(view, id);
    if (id == 0 && view->n_roots == 1) {
        SAY(_("Picked the start, #0: it was the only node in OPEN."));
        return;
    }
    switch (options->algorithm) {
    case TF_BFS:
        SAY(_("Picked %s, at depth %u: it has waited longest in OPEN."), TF_NODE(id), n.depth);
        return;
    case TF_DFS:
        SAY(_("Picked %s, at depth %u: it is the first waiting child of the latest expansion that has one."),
            TF_NODE(id), n.depth);
        return;
    case TF_BIBFS:
        SAY(n.is_backward ? _("Picked %s, at depth %u from the goal: it has waited longest in OPEN.")
                          : _("Picked %s, at depth %u from the start: it has waited longest in OPEN."),
            TF_NODE(id), n.depth);
        return;
    case TF_UCS: SAY(_("Picked %s: its g = %u was the lowest in OPEN."), TF_NODE(id), n.g); break;
    case TF_GREEDY: SAY(_("Picked %s: its h = %u was the lowest in OPEN."), TF_NODE(id), n.h); break;
    case TF_ASTAR:
        SAY(_("Picked %s: its f = %s%s was the lowest in OPEN."), TF_NODE(id), WORKING(&n), SCORE(&n));
        break;
    case TF_BEAM:
        SAY(_("Picked %s: its h = %u was the lowest left at depth %u."), TF_NODE(id), n.h, n.depth);
        break;
    case TF_HILL:
        SAY(_("Picked %s: its h = %u was the lowest among the successors."), TF_NODE(id), n.h);
        break;
    default: return; /* a path search picks nothing */
    }
    if (ranking && id == view->current)
        say_ties(text, view, ranking, &n);
}

static void say_drop(GString *text, const TfView *view, const TfEvent *event)
{
    const TfOptions *options = &view->search->options;
    const TfNodeInfo n = tf_view_get_node(view, event->node);
    const TfNodeInfo twin = tf_view_get_node(view, event->other);
    const TfBoard board = tf_view_get_board(view, event->other);
    const guint g =
        n.g +
        tf_cost_of(
            options->cost,
            board.tile_at[tf_size_neighbour(board.size, board.cell_of[0], tf_move_opposite(event->move))]);
    if (tf_view_is_of_path(view))
        SAY(_("Dropped %s, the move straight back."), MOVE(event->move));
    else if (twin.id == n.parent)
        SAY(_("Dropped %s, which leads straight back to %s."), MOVE(event->move), TF_NODE(twin.id));
    else if (tf_options_get_pick(options) != TF_PICK_LOWEST_F)
        SAY(twin.expanded_at ? _("Dropped %s: that board is already in CLOSED as %s.")
                             : _("Dropped %s: that board is already in OPEN as %s."),
            MOVE(event->move), TF_NODE(twin.id));
    else if (g < twin.g)
        SAY(_("Dropped %s although its g = %u is lower: %s is in CLOSED, and reopening is off."),
            MOVE(event->move), g, TF_NODE(twin.id));
    else
        SAY(_("Dropped %s: %s reached that board with g = %u, and %u is no cheaper."), MOVE(event->move),
            TF_NODE(twin.id), twin.g, g);
}

static void say_path_event(GString *text, const TfView *view, const TfEvent *event)
{
    const TfNodeInfo n = tf_view_get_node(view, event->node);
    const bool is_ida = view->search->options.algorithm == TF_IDASTAR;
    if (event->kind == TF_EVENT_EXPAND && is_ida)
        SAY(_("Expanded the node at depth %u: its f = %s%s is within the bound of %u."), n.depth, WORKING(&n),
            SCORE(&n), view->bound);
    else if (event->kind == TF_EVENT_EXPAND)
        SAY(_("Expanded the node at depth %u, short of the limit of %u."), n.depth, view->bound);
    else if (event->kind == TF_EVENT_ADD)
        SAY(_("Went on by %s to depth %u."), MOVE(event->move), n.depth);
    else if (event->kind == TF_EVENT_OVER_BOUND)
        SAY(_("Turned back from %s: its f = %s exceeds the bound."), MOVE(event->move), SCORE(&n));
    else if (event->kind == TF_EVENT_AT_LIMIT)
        SAY(_("Turned back from %s: it is at the limit, and not the goal."), MOVE(event->move));
    else if (event->kind == TF_EVENT_BACKTRACK)
        SAY(_("With no moves left, went back to depth %u."), n.depth - 1);
    else if (event->kind == TF_EVENT_RAISE_BOUND)
        SAY(is_ida ? _("No goal lies within the bound. It rises to %u, the least f that exceeded it, and the "
                       "tree is grown anew.")
                   : _("No goal lies within the limit. It rises to %u, and the tree is grown anew."),
            event->amount);
}

static void say_event(GString *text, const TfView *view, const TfRanking *ranking, const TfEvent *event)
{
    const TfNodeInfo n = tf_view_get_node(view, event->node);
    const guint old_g = event->other == TF_NO_NODE ? 0 : tf_view_get_node(view, event->other).g;
    if (tf_view_is_of_path(view) && event->kind != TF_EVENT_START && event->kind != TF_EVENT_DROP) {
        say_path_event(text, view, event);
        return;
    }
    switch (event->kind) {
    case TF_EVENT_START: say_start(text, view); break;
    case TF_EVENT_PICK: say_pick(text, view, ranking, n.id); break;
    case TF_EVENT_NOT_GOAL: SAY(_("%s is not the goal."), TF_NODE(n.id)); break;
    case TF_EVENT_EXPAND: SAY(_("Moved %s from OPEN to CLOSED."), TF_NODE(n.id)); break;
    case TF_EVENT_ADD:
        SAY(_("%s leads to %s, which goes into OPEN."), MOVE(event->move), TF_NODE(n.id));
        break;
    case TF_EVENT_DROP: say_drop(text, view, event); break;
    case TF_EVENT_REPLACE:
        SAY(_("%s replaces %s in OPEN: the same board, with g = %u instead of %u."), TF_NODE(n.id),
            TF_NODE(event->other), n.g, old_g);
        break;
    case TF_EVENT_REOPEN:
        SAY(_("%s reopens %s from CLOSED: the same board, with g = %u instead of %u."), TF_NODE(n.id),
            TF_NODE(event->other), n.g, old_g);
        break;
    case TF_EVENT_DISCARD:
        SAY(ngettext("Threw away %s other node at depth %u, for good.",
                     "Threw away %s other nodes at depth %u, for good.", event->amount),
            TF_COUNT(event->amount), n.depth);
        break;
    default: break;
    }
}

char *tf_narrate_event(const TfView *view, const TfRanking *ranking)
{
    GString *text = g_string_new("");
    say_event(text, view, ranking, tf_view_get_last_event(view));
    return g_string_free(text, FALSE);
}

/* A path search can back out of many levels in one step. The start and the end of that tell enough. */
static void say_path_step(GString *text, const TfView *view)
{
    enum { MAX_BEFORE_BACKTRACK = 5 };
    guint last_backtrack = 0;
    for (guint i = 0; i < view->events->len; i++)
        last_backtrack = tf_view_get_event(view, i)->kind == TF_EVENT_BACKTRACK ? i : last_backtrack;
    bool is_backing_out = false;
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        is_backing_out |= event->kind == TF_EVENT_BACKTRACK || i >= MAX_BEFORE_BACKTRACK;
        if (event->kind != TF_EVENT_DROP && (!is_backing_out || i >= last_backtrack))
            say_event(text, view, NULL, event);
    }
}

static void say_graph_step(GString *text, const TfView *view, const TfRanking *ranking)
{
    g_autoptr(GString) added = g_string_new("");
    for (guint i = 0; i < view->events->len; i++)
        if (tf_view_get_event(view, i)->kind == TF_EVENT_ADD)
            tf_text_add_item(added, TF_NODE(tf_view_get_event(view, i)->node));
    say_event(text, view, ranking, tf_view_get_event(view, 0));
    if (added->len > 0)
        SAY(_("Added %s to OPEN."), added->str);
    for (guint i = 1; i < view->events->len; i++)
        if (tf_view_get_event(view, i)->kind > TF_EVENT_ADD)
            say_event(text, view, ranking, tf_view_get_event(view, i));
}

char *tf_narrate_step(const TfView *view, const TfRanking *ranking)
{
    GString *text = g_string_new("");
    if (tf_view_is_of_path(view))
        say_path_step(text, view);
    else
        say_graph_step(text, view, ranking);
    return g_string_free(text, FALSE);
}
