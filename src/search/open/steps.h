/* The lines of the loop in loop.c, in its order. They are inlined into it. */
#pragma once

#include "search/open/states.h"
#include "search/open/trail.h"

static inline TfRun make_run(TfOpenSearch *search)
{
    const TfLayout layout = search->history.layout;
    g_assert(layout.is_tiles == (layout.n_words > 0) && layout.n_words <= TF_STATE_WORDS);
    return (TfRun){search, layout, search->options->guide.states != NULL, search->history.notes_least_g,
                   search->options};
}

TF_INLINE bool is_in_closed(TfRun run, TfPicked *n)
{
    return tf_options_skip_closed(run.options) && look_up_pick(run, n) != TF_NO_NODE;
}

/* The node stays in OPEN. A guide does not name the copies that are skipped. */
TF_INLINE bool pick_from_open(TfRun run, TfPicked *n)
{
    if (!load_node(run, tf_open_list_peek(&run.search->open), n))
        return false;
    return !run.is_guided || is_in_closed(run, n) ||
           load_node(run, tf_open_search_ask_guide(run.search, n->id), n);
}

/* Why there was nothing to pick. */
static inline TfStatus give_up(TfRun run)
{
    if (run.search->counts.open == 0)
        return TF_EXHAUSTED;
    return run.is_guided ? TF_INTERRUPTED : TF_MEMORY_LIMIT;
}

static inline void note_removal(TfOpenSearch *self, TfNodeId node, TfNodeId replacement)
{
    const TfCounts *counts = &self->counts;
    const guint32 from_open = (guint32)(self->history.nodes.length - counts->expanded - counts->open);
    *TF_APPEND(&self->history.removals, TfRemoval) =
        (TfRemoval){(guint32)counts->expanded, node, replacement, from_open, (guint32)counts->reopened};
}

static inline void stamp_removed(TfOpenSearch *self, TfNode *node)
{
    node->fate = TF_FATE_REMOVED;
    node->left = (guint32)self->counts.expanded;
    self->counts.open--;
}

/* Takes out the node that was just peeked. All that a step takes out so form one list. */
static inline void remove_first(TfOpenSearch *self, TfNodeId id)
{
    TfArray *removals = &self->history.removals;
    TfRemoval *latest = removals->length ? TF_AT(removals, TfRemoval, removals->length - 1) : NULL;
    TfNode *node = tf_history_node(&self->history, id);
    tf_open_list_pop(&self->open);
    stamp_removed(self, node);
    node->next = TF_NO_NODE;
    if (latest && latest->step == self->counts.expanded) {
        tf_history_node(&self->history, self->last_removed)->next = id;
        latest->total_from_open++;
    } else {
        note_removal(self, id, TF_NO_NODE);
    }
    self->last_removed = id;
}

TF_INLINE void skip(TfRun run, const TfPicked *n)
{
    remove_first(run.search, n->id);
    run.search->counts.skipped++;
}

static inline TfStatus end_at(TfRun run, TfNodeId goal)
{
    TfCounts *counts = &run.search->counts;
    run.search->found = goal;
    counts->max_open = MAX(counts->max_open, counts->open);
    return TF_SOLVED;
}

TF_INLINE bool is_stuck(TfRun run, const TfPicked *n)
{
    return tf_options_have(run.options, TF_TRAIT_CLIMBS) && n->node->generated_at &&
           tf_node_get_h(n->node, run.layout) >= run.search->last_h;
}

/* A step that has begun always ends, so it asks first for the room that its successors could take. */
static inline void reserve_room(TfOpenSearch *self, guint n_nodes)
{
    tf_array_reserve(&self->history.nodes, n_nodes);
    tf_array_reserve(&self->history.removals, n_nodes);
    tf_open_list_reserve(&self->open, n_nodes);
}

/* In memory, or in the bits of g. */
TF_INLINE bool is_out_of_room(TfRun run, const TfPicked *n)
{
    const guint most_edges = run.search->history.space->most_edges;
    if (!run.layout.is_tiles && most_edges > TF_ARRAY_SLACK / 2)
        reserve_room(run.search, most_edges);
    return run.search->arena.is_exhausted || is_too_costly(run, n->node);
}

/* A layer begins with each higher f or depth, or for greedy search with each lower h. */
TF_INLINE void note_layer(TfRun run, const TfPicked *n)
{
    TfOpenSearch *self = run.search;
    const bool is_greedy = run.options->algorithm->pick == TF_PICK_LOWEST_H;
    const TfAmount level = is_greedy || run.options->algorithm->pick == TF_PICK_LOWEST_F
                               ? tf_options_get_f(run.options, tf_node_get_g(n->node, run.layout),
                                                  tf_node_get_h(n->node, run.layout))
                               : tf_amount_from_count(n->depth);
    if ((is_greedy ? level < self->layer.level : level > self->layer.level) || self->counts.expanded == 0) {
        self->layer = (TfLayer){self->counts.expanded, level};
        *TF_APPEND(&self->layers, TfLayer) = self->layer;
    }
}

TF_INLINE void move_to_closed(TfRun run, const TfPicked *n)
{
    TfOpenSearch *self = run.search;
    TfHistory *history = &self->history;
    note_layer(run, n);
    if (!run.is_guided) /* its pick may lie anywhere, and OPEN passes over it later */
        tf_open_list_pop(&self->open);
    self->counts.open--;
    self->counts.closed++;
    self->last_h = tf_node_get_h(n->node, run.layout);
    n->node->fate = TF_FATE_EXPANDED;
    n->node->left = (guint32)++self->counts.expanded;

    TfExpansion *expansion = tf_array_append(&history->expansions);
    expansion->node = n->id;
    expansion->first_child = history->nodes.length;
    memcpy(expansion->words, n->state.words, run.layout.n_words * sizeof(guint64));
    if (!history->is_g_depth)
        *TF_APPEND(&history->depths, guint32) = n->depth;
    if (tf_options_skip_closed(run.options))
        put_in_table(run, &n->probe, &n->state, n->id, tf_node_get_g(n->node, run.layout));
    else if (run.options->duplicates == TF_DROP_ON_PATH)
        tf_trail_move(&self->trail, history, n->id);
}

/* As far as the rule for duplicates looks. Finds the successor's duplicate on the way. */
TF_INLINE bool was_reached(TfRun run, const TfPicked *n, TfSuccessor *s)
{
    const TfOpenSearch *self = run.search;
    const TfDuplicates rule = run.options->duplicates;
    s->id = s->duplicate = TF_NO_NODE;
    if (s->is_move_back || rule == TF_DROP_PARENT || tf_options_keep_move_back(run.options))
        return s->is_move_back;
    s->duplicate = look_up(run, &s->probe, &s->state);
    if (s->duplicate == TF_NO_NODE)
        return false;
    if (rule == TF_DROP_ON_PATH)
        return tf_trail_holds(&self->trail, &self->history, s->duplicate);
    /* A state that the beam threw away is new again, and so is one that only the other side has. */
    const TfNode *duplicate = get_node(run, s->duplicate);
    return duplicate->fate != TF_FATE_REMOVED && duplicate->is_backward == n->node->is_backward;
}

TF_INLINE bool is_cheaper(TfRun run, const TfSuccessor *s)
{
    const TfOptions *options = run.options;
    if (s->is_move_back || !tf_options_keep_cheaper(options))
        return false;
    const TfNode *duplicate = get_node(run, s->duplicate);
    return get_successor_g(run, s) < tf_node_get_g(duplicate, run.layout) &&
           (duplicate->fate == TF_FATE_OPEN || options->reopen);
}

TF_INLINE void add_node(TfRun run, TfSuccessor *s, TfNode *stored)
{
    TfOpenSearch *self = run.search;
    s->id = self->history.nodes.length - 1;
    tf_open_list_push(&self->open, s->id, stored, run.layout, run.options);
    self->counts.open++;
    if (tf_options_drop_reached(run.options))
        put_in_table(run, &s->probe, &s->state, s->id, get_successor_g(run, s));
}

TF_INLINE void put_in_open(TfRun run, const TfPicked *n, TfSuccessor *s)
{
    TfCounts *counts = &run.search->counts;
    counts->generated++;
    counts->max_depth = MAX(counts->max_depth, n->depth + 1);
    add_node(run, s, store_node(run, s, n->node->left, n->node->is_backward));
}

/* The duplicate leaves OPEN, or is reopened from CLOSED. */
TF_INLINE void replace_duplicate(TfRun run, const TfPicked *n, TfSuccessor *s)
{
    TfOpenSearch *self = run.search;
    TfNode *duplicate = get_node(run, s->duplicate);
    put_in_open(run, n, s);
    if (duplicate->fate == TF_FATE_OPEN) {
        stamp_removed(self, duplicate);
    } else {
        duplicate->fate = TF_FATE_REOPENED;
        duplicate->next = s->id;
        self->counts.closed--;
        self->counts.reopened++;
    }
    note_removal(self, s->duplicate, s->id);
}

TF_INLINE void drop(TfRun run, const TfSuccessor *s)
{
    run.search->counts.generated++;
    run.search->counts.duplicates++;
}

/* By meeting the other side, whose node it notes, or by a goal test on generation. */
TF_INLINE bool ends_search(TfRun run, const TfPicked *n, const TfSuccessor *s)
{
    TfOpenSearch *self = run.search;
    if (s->id == TF_NO_NODE)
        return false;
    if (tf_options_have(run.options, TF_TRAIT_TWO_SIDED))
        self->met = s->duplicate;
    return self->met != TF_NO_NODE ||
           (run.options->goal_test == TF_TEST_ON_GENERATE && is_goal(run, n->node, &s->state));
}

/* Once the beam has expanded its width at a depth, it throws away the rest of that depth. */
static inline void narrow_beam(TfOpenSearch *self, guint32 depth)
{
    for (TfNodeId id = tf_open_list_peek(&self->open);
         id != TF_NO_NODE && tf_history_depth(&self->history, tf_history_node(&self->history, id)) == depth;
         id = tf_open_list_peek(&self->open)) {
        remove_first(self, id);
        self->counts.discarded++;
    }
}

static inline void note_counts(TfOpenSearch *self)
{
    TfCounts *counts = &self->counts;
    counts->max_open = MAX(counts->max_open, counts->open);
    if (counts->expanded % TF_TALLY_INTERVAL == 0)
        *TF_APPEND(&self->history.tallies, TfTally) =
            (TfTally){counts->generated, (guint32)counts->max_open, (guint32)counts->max_depth};
}

TF_INLINE void end_step(TfRun run, const TfPicked *n)
{
    TfOpenSearch *self = run.search;
    if (run.options->algorithm->pick == TF_PICK_BY_LAYER &&
        self->counts.expanded - self->layer.steps_before == run.options->width)
        narrow_beam(self, n->depth);
    note_counts(self);
}
