#include "explain/narration.h"

#include "explain/wording.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)
#define MOVE(move) (tf_word_move(move, &view->search->options).text)

static void say(GString *text, const char *sentence, const TfView *view, const TfEvent *event)
{
    g_autofree char *filled = tf_word_sentence(sentence, view, event);
    SAY("%s", filled);
}

static bool climbs(const TfView *view)
{
    return tf_options_have(&view->search->options, TF_TRAIT_CLIMBS);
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
            (best == TF_NO_NODE || tf_view_precedes(view, event->other, best)))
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
    const bool competes = options->algorithm->pick != TF_PICK_BY_LAYER || rival.depth == n->depth;
    if (competes && rival.score == n->score)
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

static void say_pick(GString *text, const TfView *view, const TfRanking *ranking, const TfEvent *event)
{
    const TfAlgorithm *algorithm = view->search->options.algorithm;
    const TfNodeInfo n = tf_view_get_node(view, event->node);
    if (n.id == 0 && view->n_roots == 1) {
        say(text,
            climbs(view) ? algorithm->on_start : N_("Picked the start, #0: it was the only node in OPEN."),
            view, event);
        return;
    }
    const guint64 pick = n.expanded_at ? n.expanded_at : view->counts.expanded + 1;
    if (pick <= tf_search_count_guided(view->search)) {
        say(text, N_("Picked {node}, as the work does. Its score is {f}."), view, event);
        return;
    }
    say(text, algorithm->on_pick, view, event);
    if (ranking && n.id == view->current && algorithm->pick != TF_PICK_OLDEST &&
        algorithm->pick != TF_PICK_DEEPEST)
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
    if (!tf_view_has_open(view))
        SAY(_("Dropped %s, the move straight back."), MOVE(event->move));
    else if (twin.id == n.parent)
        SAY(_("Dropped %s, which leads straight back to %s."), MOVE(event->move), TF_NODE(twin.id));
    else if (options->algorithm->pick == TF_PICK_LOWEST_F && options->duplicates == TF_DROP_ALL_BUT_FIRST &&
             g < twin.g)
        SAY(_("Dropped %s although its g = %u is lower: %s reached that board first."), MOVE(event->move), g,
            TF_NODE(twin.id));
    else if (!tf_options_keep_cheaper(options))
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

static void say_skip(GString *text, const TfEvent *event)
{
    SAY(_("Skipped %s: its board is already in CLOSED as %s."), TF_NODE(event->node), TF_NODE(event->other));
    if (event->amount > 1)
        SAY(ngettext("Skipped %s more for the same reason.", "Skipped %s more for the same reason.",
                     event->amount - 1),
            TF_COUNT(event->amount - 1));
}

static void say_kept(GString *text, const TfView *view, const TfEvent *event)
{
    const TfNodeInfo n = tf_view_get_node(view, event->node);
    if (event->amount > n.g + n.h)
        SAY(_("%s takes its parent’s f of %u, which is above its own %u + %u."), MOVE(event->move),
            event->amount, n.g, n.h);
    else
        SAY(_("%s has f = %u + %u = %u."), MOVE(event->move), n.g, n.h, event->amount);
}

static void say_replaced(GString *text, const TfView *view, const TfEvent *event)
{
    SAY(event->kind == TF_EVENT_REPLACE
            ? _("%s replaces %s in OPEN: the same board, with g = %u instead of %u.")
            : _("%s reopens %s from CLOSED: the same board, with g = %u instead of %u."),
        TF_NODE(event->node), TF_NODE(event->other), tf_view_get_node(view, event->node).g,
        tf_view_get_node(view, event->other).g);
}

static void say_event(GString *text, const TfView *view, const TfRanking *ranking, const TfEvent *event)
{
    const TfAlgorithm *algorithm = view->search->options.algorithm;
    const guint depth = tf_view_get_node(view, event->node).depth;
    const bool has_open = tf_view_has_open(view);
    switch (event->kind) {
    case TF_EVENT_START: say(text, algorithm->on_start, view, event); break;
    case TF_EVENT_PICK: say_pick(text, view, ranking, event); break;
    case TF_EVENT_NOT_GOAL: say(text, N_("{node} is not the goal."), view, event); break;
    case TF_EVENT_EXPAND:
        say(text, has_open ? N_("Moved {node} from OPEN to CLOSED.") : algorithm->on_pick, view, event);
        break;
    case TF_EVENT_ADD:
        say(text,
            has_open ? N_("{move} leads to {node}, which goes into OPEN.")
                     : N_("Went on by {move} to depth {depth}."),
            view, event);
        break;
    case TF_EVENT_REPLACE:
    case TF_EVENT_REOPEN: say_replaced(text, view, event); break;
    case TF_EVENT_DROP: say_drop(text, view, event); break;
    case TF_EVENT_DISCARD:
        SAY(ngettext("Threw away %s other node at depth %u, for good.",
                     "Threw away %s other nodes at depth %u, for good.", event->amount),
            TF_COUNT(event->amount), depth);
        break;
    case TF_EVENT_SKIP: say_skip(text, event); break;
    case TF_EVENT_OVER_BOUND:
        say(text, N_("Turned back from {move}: its f = {f} exceeds the bound."), view, event);
        break;
    case TF_EVENT_AT_LIMIT:
        say(text, N_("Turned back from {move}: it is at the limit, and not the goal."), view, event);
        break;
    case TF_EVENT_BACKTRACK: SAY(_("With no moves left, went back to depth %u."), depth - 1); break;
    case TF_EVENT_RAISE_BOUND: say(text, algorithm->on_round, view, event); break;
    case TF_EVENT_KEEP: say_kept(text, view, event); break;
    case TF_EVENT_ENTER:
        say(text,
            event->amount == TF_NO_LIMIT ? N_("Went on by {move}, whose f = {f} is the lowest.")
                                         : N_("Went on by {move}, whose f = {f} is the lowest, under a limit "
                                              "of {amount}: the best f elsewhere."),
            view, event);
        break;
    case TF_EVENT_BACK_UP:
        say(text,
            N_("Every f below the node at depth {depth} exceeds its limit. It keeps the lowest, {amount}, "
               "and forgets the rest."),
            view, event);
        break;
    case TF_EVENT_FOUND:
    case TF_EVENT_GIVE_UP: break; /* the verdict says it */
    }
}

char *tf_narrate_event(const TfView *view, const TfRanking *ranking)
{
    GString *text = g_string_new("");
    say_event(text, view, ranking, tf_view_get_last_event(view));
    return g_string_free(text, FALSE);
}

static bool goes_back(const TfEvent *event)
{
    return event->kind == TF_EVENT_BACKTRACK || event->kind == TF_EVENT_BACK_UP;
}

/* Siblings that are turned back from share one sentence. Returns the index of the last event that it tells.
 */
static guint say_turns(GString *text, const TfView *view, guint first)
{
    const TfEventKind kind = tf_view_get_event(view, first)->kind;
    g_autoptr(GString) moves = g_string_new("");
    guint last = first;
    for (guint i = first; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (event->kind == TF_EVENT_DROP)
            continue;
        if (event->kind != kind)
            break;
        g_autofree char *move =
            tf_word_sentence(kind == TF_EVENT_AT_LIMIT ? "{move}" : N_("{move} (f = {f})"), view, event);
        tf_text_add_item(moves, move);
        last = i;
    }
    if (last == first)
        say_event(text, view, NULL, tf_view_get_event(view, first));
    else
        SAY(kind == TF_EVENT_AT_LIMIT ? _("Turned back from %s: they are at the limit, and none is the goal.")
                                      : _("Turned back from %s: each f exceeds the bound."),
            moves->str);
    return last;
}

/* A path search can back out of many levels in one step. The start and the end of that tell enough. */
static void say_path_step(GString *text, const TfView *view)
{
    enum { MAX_BEFORE_BACKTRACK = 5 };
    guint last_backtrack = 0;
    for (guint i = 0; i < view->events->len; i++)
        last_backtrack = goes_back(tf_view_get_event(view, i)) ? i : last_backtrack;
    bool is_backing_out = false;
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        is_backing_out |= goes_back(event) || i >= MAX_BEFORE_BACKTRACK;
        if (event->kind == TF_EVENT_DROP || (is_backing_out && i < last_backtrack))
            continue;
        if (event->kind == TF_EVENT_AT_LIMIT || event->kind == TF_EVENT_OVER_BOUND)
            i = say_turns(text, view, i);
        else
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
        SAY(climbs(view) ? _("Its new neighbours: %s.") : _("Added %s to OPEN."), added->str);
    for (guint i = 1; i < view->events->len; i++) {
        const TfEventKind kind = tf_view_get_event(view, i)->kind;
        if (kind != TF_EVENT_PICK && kind != TF_EVENT_NOT_GOAL && kind != TF_EVENT_EXPAND &&
            kind != TF_EVENT_ADD)
            say_event(text, view, ranking, tf_view_get_event(view, i));
    }
}

char *tf_narrate_step(const TfView *view, const TfRanking *ranking)
{
    GString *text = g_string_new("");
    if (!tf_view_has_open(view))
        say_path_step(text, view);
    else
        say_graph_step(text, view, ranking);
    return g_string_free(text, FALSE);
}
