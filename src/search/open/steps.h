/* The lines of the loop in graph-search.c, in its order. They are inlined into it. */
#pragma once

#include "search/graph-successors.h"

static inline TfRun make_run(TfGraphSearch *search)
{
    g_assert(search->history.n_words > 0 && search->history.n_words <= TF_MAX_WORDS);
    return (TfRun){search, search->history.n_words, search->options->guide.tiles != NULL};
}

/* The newest node in the table with this board. Leaves `probe`, whose tag is set, where a new one goes. */
TF_INLINE TfNodeId look_up(TfRun run, TfProbe *probe, const guint64 *board)
{
    *probe = tf_id_table_probe(&run.search->history.boards, probe->tag);
    return tf_history_find(&run.search->history, probe, board, TF_NO_NODE, run.n_words);
}

TF_INLINE bool is_in_closed(TfRun run, TfPicked *n)
{
    if (!tf_options_skip_closed(run.search->options))
        return false;
    n->probe.tag = tf_packed_make_tag(n->board, run.n_words);
    return look_up(run, &n->probe, n->board) != TF_NO_NODE;
}

/* The node stays in OPEN. A guide does not name the copies that are skipped. */
TF_INLINE bool pick_from_open(TfRun run, TfPicked *n)
{
    if (!load_node(run, tf_open_list_peek(&run.search->open), n))
        return false;
    return !run.is_guided || is_in_closed(run, n) ||
           load_node(run, tf_graph_search_ask_guide(run.search, n->id), n);
}

/* Why there was nothing to pick. */
static inline TfStatus give_up(TfRun run)
{
    return run.search->counts.open > 0 ? TF_INTERRUPTED : TF_EXHAUSTED;
}

static inline void note_removal(TfGraphSearch *self, TfNodeId node, TfNodeId replacement)
{
    const TfCounts *counts = &self->counts;
    const guint32 from_open = (guint32)(self->history.nodes.length - counts->expanded - counts->open);
    *(TfRemoval *)tf_array_append(&self->history.removals) =
        (TfRemoval){(guint32)counts->expanded, node, replacement, from_open, (guint32)counts->reopened};
}

static inline void stamp_removed(TfGraphSearch *self, TfNode *node)
{
    node->fate = TF_FATE_REMOVED;
    node->left = (guint32)self->counts.expanded;
    self->counts.open--;
}

/* Takes out the node that was just peeked. All that a step takes out so form one list. */
static inline void remove_first(TfGraphSearch *self, TfNodeId id)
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

static inline void skip(TfRun run, const TfPicked *n)
{
    remove_first(run.search, n->id);
    run.search->counts.skipped++;
}

TF_INLINE bool is_goal(TfRun run, const TfNode *node, const guint64 *board)
{
    return tf_packed_equal(board, run.search->history.ends[1], run.n_words) && !node->is_backward;
}

static inline TfStatus end_at(TfRun run, TfNodeId goal)
{
    TfCounts *counts = &run.search->counts;
    run.search->found = goal;
    counts->max_open = MAX(counts->max_open, counts->open);
    return TF_SOLVED;
}

static inline bool is_stuck(TfRun run, const TfPicked *n)
{
    return tf_options_have(run.search->options, TF_TRAIT_CLIMBS) && n->node->generated_at &&
           n->node->h >= run.search->last_h;
}

/* In memory, or in the bits of g. */
static inline bool is_out_of_room(TfRun run, const TfPicked *n)
{
    return run.search->arena.is_exhausted || n->node->g > G_MAXUINT32 - TF_MAX_CELLS;
}

static inline void note_layer(TfGraphSearch *self, const TfPicked *n)
{
    guint64 level = n->depth;
    if (self->open.pick == TF_PICK_LOWEST_F)
        level = tf_options_get_f(self->options, n->node->g, n->node->h);
    else if (self->open.pick == TF_PICK_LOWEST_H)
        level = (guint64)(TF_MAX_H - n->node->h);
    if (level > self->layer.level || self->counts.expanded == 0) {
        self->layer = (TfLayer){self->counts.expanded, level};
        *(TfLayer *)tf_array_append(&self->layers) = self->layer;
    }
}

TF_INLINE void move_to_closed(TfRun run, const TfPicked *n)
{
    TfGraphSearch *self = run.search;
    TfHistory *history = &self->history;
    note_layer(self, n);
    if (!run.is_guided) /* its pick may lie anywhere, and OPEN passes over it later */
        tf_open_list_pop(&self->open);
    self->counts.open--;
    self->counts.closed++;
    self->last_h = n->node->h;
    n->node->fate = TF_FATE_EXPANDED;
    n->node->left = (guint32)++self->counts.expanded;

    TfExpansion *expansion = tf_array_append(&history->expansions);
    expansion->node = n->id;
    expansion->first_child = history->nodes.length;
    tf_packed_copy(expansion->board, n->board, run.n_words);
    if (self->options->cost != TF_COST_UNIT)
        *(guint32 *)tf_array_append(&history->depths) = n->depth;
    if (tf_options_skip_closed(self->options))
        tf_id_table_insert(&history->boards, &n->probe, n->id);
}

/* As far as the rule for duplicates looks. Finds the successor's twin on the way. */
TF_INLINE bool was_reached(TfRun run, TfSuccessor *s)
{
    const TfOptions *options = run.search->options;
    s->id = s->twin = TF_NO_NODE;
    if (s->is_move_back || !(tf_options_drop_reached(options) || options->duplicates == TF_DROP_CLOSED))
        return s->is_move_back;
    s->twin = look_up(run, &s->probe, s->board);
    if (s->twin == TF_NO_NODE)
        return false;
    /* A board that the beam threw away is new again, and so is one that only the other side has. */
    const TfNode *twin = tf_history_node(&run.search->history, s->twin);
    return twin->fate != TF_FATE_REMOVED && twin->is_backward == s->node.is_backward;
}

static inline bool is_cheaper(TfRun run, const TfSuccessor *s)
{
    const TfOptions *options = run.search->options;
    if (s->is_move_back || !tf_options_keep_cheaper(options))
        return false;
    const TfNode *twin = tf_history_node(&run.search->history, s->twin);
    return s->node.g < twin->g && (twin->fate == TF_FATE_OPEN || options->reopen);
}

static inline void add_node(TfGraphSearch *self, TfSuccessor *s)
{
    s->id = self->history.nodes.length;
    TfNode *node = tf_array_append(&self->history.nodes);
    *node = s->node;
    tf_open_list_push(&self->open, s->id, node);
    self->counts.open++;
    self->counts.max_depth = MAX(self->counts.max_depth, s->depth);
    if (tf_options_drop_reached(self->options))
        tf_id_table_insert(&self->history.boards, &s->probe, s->id);
}

static inline void put_in_open(TfRun run, TfSuccessor *s)
{
    run.search->counts.generated++;
    add_node(run.search, s);
}

/* The twin leaves OPEN, or is reopened from CLOSED. */
static inline void replace_twin(TfRun run, TfSuccessor *s)
{
    TfGraphSearch *self = run.search;
    TfNode *twin = tf_history_node(&self->history, s->twin);
    put_in_open(run, s);
    if (twin->fate == TF_FATE_OPEN) {
        stamp_removed(self, twin);
    } else {
        twin->fate = TF_FATE_REOPENED;
        twin->next = s->id;
        self->counts.closed--;
        self->counts.reopened++;
    }
    note_removal(self, s->twin, s->id);
}

static inline void drop(TfRun run, const TfSuccessor *s)
{
    run.search->counts.generated++;
    run.search->counts.duplicates++;
}

/* By meeting the other side, whose node it notes, or by a goal test on generation. */
TF_INLINE bool ends_search(TfRun run, const TfSuccessor *s)
{
    TfGraphSearch *self = run.search;
    if (s->id == TF_NO_NODE)
        return false;
    if (tf_options_have(self->options, TF_TRAIT_TWO_SIDED))
        self->met = s->twin;
    return self->met != TF_NO_NODE ||
           (self->options->goal_test == TF_TEST_ON_GENERATE && is_goal(run, &s->node, s->board));
}

/* Once the beam has expanded its width at a depth, it throws away the rest of that depth. */
static inline void narrow_beam(TfGraphSearch *self, guint32 depth)
{
    for (TfNodeId id = tf_open_list_peek(&self->open);
         id != TF_NO_NODE && tf_history_depth(&self->history, tf_history_node(&self->history, id)) == depth;
         id = tf_open_list_peek(&self->open)) {
        remove_first(self, id);
        self->counts.discarded++;
    }
}

static inline void note_counts(TfGraphSearch *self)
{
    TfCounts *counts = &self->counts;
    counts->max_open = MAX(counts->max_open, counts->open);
    if (counts->expanded % TF_MARK_INTERVAL == 0)
        *(TfMark *)tf_array_append(&self->history.marks) =
            (TfMark){counts->generated, (guint32)counts->max_open, (guint32)counts->max_depth};
}

static inline void end_step(TfRun run, const TfPicked *n)
{
    TfGraphSearch *self = run.search;
    if (self->open.pick == TF_PICK_BY_LAYER &&
        self->counts.expanded - self->layer.steps_before == self->options->width)
        narrow_beam(self, n->depth);
    note_counts(self);
}
