/* Read this file from advance(): it is the pseudo-code in the window. */
#include "search/graph-search.h"

/* The node being expanded. */
typedef struct {
    TfNodeId id;
    TfNode *node;
    guint32 depth;
    guint64 board[TF_MAX_WORDS];
} Picked;

typedef struct {
    TfNode node;
    bool is_move_back;
    TfProbe probe;
    TfNodeId twin; /* the latest node with the same board */
    guint64 board[TF_MAX_WORDS];
} Successor;

TF_INLINE bool pick(TfGraphSearch *self, Picked *n, guint n_words)
{
    n->id = tf_open_list_peek(&self->open);
    if (n->id == TF_NO_NODE)
        return false;
    n->node = tf_history_node(&self->history, n->id);
    n->depth = tf_history_depth(&self->history, n->node);
    tf_history_load(&self->history, n->node, n->board, n_words);
    return true;
}

TF_INLINE bool is_goal(const TfGraphSearch *self, const TfNode *node, const guint64 *board, guint n_words)
{
    return tf_packed_equal(board, self->history.ends[1], n_words) && !node->is_backward;
}

static inline bool is_stuck(const TfGraphSearch *self, const Picked *n)
{
    return self->options->algorithm == TF_HILL && n->node->generated_at && n->node->h >= self->last_h;
}

/* In memory, or in the bits of g. */
static inline bool is_out_of_room(const TfGraphSearch *self, const Picked *n)
{
    return self->arena.is_exhausted || n->node->g > G_MAXUINT32 - TF_MAX_CELLS;
}

static inline void note_layer(TfGraphSearch *self, const Picked *n)
{
    const guint64 level = self->open.pick == TF_PICK_LOWEST_F
                              ? tf_options_get_f(self->options, n->node->g, n->node->h)
                          : self->open.pick == TF_PICK_LOWEST_H ? (guint64)(TF_MAX_H - n->node->h)
                                                                : n->depth;
    if (level > self->layer.level || self->counts.expanded == 0) {
        self->layer = (TfLayer){(guint32)self->counts.expanded, level};
        *(TfLayer *)tf_array_append(&self->layers) = self->layer;
    }
}

TF_INLINE void move_to_closed(TfGraphSearch *self, const Picked *n, guint n_words)
{
    TfHistory *history = &self->history;
    note_layer(self, n);
    tf_open_list_pop(&self->open);
    self->counts.open--;
    self->counts.closed++;
    self->last_h = n->node->h;
    n->node->fate = TF_FATE_EXPANDED;
    n->node->left = (guint32)++self->counts.expanded;

    TfExpansion *expansion = tf_array_append(&history->expansions);
    expansion->node = n->id;
    expansion->first_child = history->nodes.length;
    tf_packed_copy(expansion->board, n->board, n_words);
    if (self->options->cost != TF_COST_UNIT)
        *(guint32 *)tf_array_append(&history->depths) = n->depth;
}

TF_INLINE void estimate_successors(const TfGraphSearch *self, const Picked *n, Successor *successors,
                                   guint count, guint n_words)
{
    TfBoard board;
    TfEstimate before;
    TfEstimate after;
    board.size = self->history.size;
    tf_packed_to_board(n->board, &board, n_words);
    tf_heuristic_resume(self->heuristic, &board, n->node->h, &before);
    for (Successor *s = successors; s < successors + count; s++) {
        if (!s->is_move_back) {
            tf_heuristic_slide(self->heuristic, &board, s->node.blank, &before, &after);
            tf_board_slide(&board, n->node->blank);
            s->node.h = after.h & TF_H_MASK;
        }
    }
}

/* Makes them all before any is looked up, so that their trips to memory overlap. */
TF_INLINE guint list_successors(const TfGraphSearch *self, const Picked *n, Successor *successors,
                                guint n_words)
{
    const TfOptions *options = self->options;
    const TfNode parent = *n->node;
    const TfMove back = parent.generated_at && options->duplicates != TF_DROP_NONE
                            ? tf_move_opposite(parent.move)
                            : TF_NO_MOVE;
    Successor *s = successors;
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const TfMove move = options->order[i];
        const guint cell = self->history.neighbours[parent.blank][move];
        if (cell == TF_NO_CELL)
            continue;
        s->is_move_back = move == back;
        if (!s->is_move_back) {
            const guint tile = tf_packed_slide(s->board, n->board, cell, parent.blank, n_words);
            s->probe.tag = tf_packed_make_tag(s->board, n_words);
            tf_id_table_prefetch(&self->history.boards, s->probe.tag);
            s->node = (TfNode){.generated_at = parent.left,
                               .g = parent.g + tf_cost_of(options->cost, tile),
                               .h = tf_heuristic_shift(self->heuristic, parent.h, tile, cell, parent.blank) &
                                    TF_H_MASK,
                               .blank = cell & TF_CELL_MASK,
                               .move = move & TF_MOVE_MASK,
                               .is_backward = parent.is_backward};
        }
        s++;
    }
    if (!self->heuristic->is_tile_sum)
        estimate_successors(self, n, successors, (guint)(s - successors), n_words);
    return (guint)(s - successors);
}

TF_INLINE void prefetch_successors(const TfHistory *history, const TfNode *node, const guint64 *board,
                                   guint n_words)
{
    for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
        const guint cell = history->neighbours[node->blank][move];
        guint64 next[TF_MAX_WORDS];
        if (cell != TF_NO_CELL && move != tf_move_opposite(node->move)) {
            tf_packed_slide(next, board, cell, node->blank, n_words);
            tf_id_table_prefetch(&history->boards, tf_packed_make_tag(next, n_words));
        }
    }
}

/* Only for speed: guesses the next pick, and sends for the memory that its expansion will need. */
TF_INLINE void look_ahead(TfGraphSearch *self, const Picked *n, const Successor *successors, guint count,
                          guint n_words)
{
    const bool goes_by_h = self->open.pick == TF_PICK_LOWEST_F || self->open.pick == TF_PICK_LOWEST_H;
    for (const Successor *s = successors; goes_by_h && s < successors + count; s++) {
        if (!s->is_move_back && s->node.h < n->node->h) {
            prefetch_successors(&self->history, &s->node, s->board, n_words);
            return;
        }
    }
    Picked next;
    if (pick(self, &next, n_words))
        prefetch_successors(&self->history, next.node, next.board, n_words);
}

TF_INLINE bool is_duplicate(const TfGraphSearch *self, Successor *s, guint n_words)
{
    s->twin = TF_NO_NODE;
    if (s->is_move_back || self->options->duplicates != TF_DROP_SEEN)
        return s->is_move_back;
    s->probe = tf_id_table_probe(&self->history.boards, s->probe.tag);
    s->twin = tf_history_find(&self->history, &s->probe, s->board, TF_NO_NODE, n_words);
    if (s->twin == TF_NO_NODE)
        return false;

    const TfNode *twin = tf_history_node(&self->history, s->twin);
    if (self->open.pick == TF_PICK_LOWEST_F) /* a cheaper path is no duplicate */
        return s->node.g >= twin->g || (twin->fate != TF_FATE_OPEN && !self->options->reopen);
    /* Nor is a board that the beam threw away, or one that the other side of bibfs has reached. */
    return twin->fate != TF_FATE_REMOVED && twin->is_backward == s->node.is_backward;
}

static void note_removal(TfGraphSearch *self, TfNodeId node, TfNodeId replacement)
{
    const TfCounts *counts = &self->counts;
    const guint32 from_open = (guint32)(self->history.nodes.length - counts->expanded - counts->open);
    *(TfRemoval *)tf_array_append(&self->history.removals) =
        (TfRemoval){(guint32)counts->expanded, node, replacement, from_open, (guint32)counts->reopened};
}

static void remove_from_open(TfGraphSearch *self, TfNode *node)
{
    node->fate = TF_FATE_REMOVED;
    node->left = (guint32)self->counts.expanded;
    self->counts.open--;
}

static void supersede(TfGraphSearch *self, TfNodeId old, TfNodeId replacement)
{
    TfNode *node = tf_history_node(&self->history, old);
    if (node->fate == TF_FATE_OPEN) {
        remove_from_open(self, node);
    } else {
        node->fate = TF_FATE_REOPENED;
        node->next = replacement;
        self->counts.closed--;
        self->counts.reopened++;
    }
    note_removal(self, old, replacement);
}

static inline TfNodeId put_in_open(TfGraphSearch *self, const Successor *s, guint32 depth)
{
    const TfNodeId id = self->history.nodes.length;
    TfNode *node = tf_array_append(&self->history.nodes);
    *node = s->node;
    tf_open_list_push(&self->open, id, node);
    self->counts.open++;
    self->counts.max_depth = MAX(self->counts.max_depth, depth);
    if (self->options->duplicates == TF_DROP_SEEN)
        tf_id_table_insert(&self->history.boards, &s->probe, id);
    if (s->twin != TF_NO_NODE && self->open.pick == TF_PICK_LOWEST_F)
        supersede(self, s->twin, id);
    return id;
}

/* For bibfs, this also notes the node of the other side. */
TF_INLINE bool ends_search(TfGraphSearch *self, const Successor *s, guint n_words)
{
    if (self->options->algorithm == TF_BIBFS)
        self->meeting = s->twin;
    return self->meeting != TF_NO_NODE ||
           (self->options->goal_test == TF_TEST_ON_GENERATE && is_goal(self, &s->node, s->board, n_words));
}

/* Once the beam has expanded its width at a depth, it throws away the rest of that depth. */
static void narrow_beam(TfGraphSearch *self, guint32 depth)
{
    const guint64 before = self->counts.discarded;
    for (TfNodeId id = tf_open_list_peek(&self->open); id != TF_NO_NODE;
         id = tf_open_list_peek(&self->open)) {
        TfNode *node = tf_history_node(&self->history, id);
        if (tf_history_depth(&self->history, node) != depth)
            break;
        remove_from_open(self, node);
        self->counts.discarded++;
    }
    if (self->counts.discarded > before)
        note_removal(self, TF_NO_NODE, TF_NO_NODE);
}

static inline void note_counts(TfGraphSearch *self)
{
    TfCounts *counts = &self->counts;
    counts->max_open = MAX(counts->max_open, counts->open);
    if (counts->expanded % TF_MARK_INTERVAL == 0)
        *(TfMark *)tf_array_append(&self->history.marks) =
            (TfMark){counts->generated, (guint32)counts->max_open, (guint32)counts->max_depth};
}

static inline void end_step(TfGraphSearch *self, const Picked *n)
{
    if (self->open.pick == TF_PICK_BY_LAYER &&
        self->counts.expanded - self->layer.steps_before == self->options->width)
        narrow_beam(self, n->depth);
    note_counts(self);
}

static TfStatus note_goal(TfGraphSearch *self, TfNodeId goal)
{
    self->found = goal;
    self->counts.max_open = MAX(self->counts.max_open, self->counts.open);
    return TF_SOLVED;
}

TF_INLINE TfStatus advance(TfGraphSearch *self, guint64 n_steps, guint n_words)
{
    Picked n;
    while (pick(self, &n, n_words)) {
        if (is_goal(self, n.node, n.board, n_words))
            return note_goal(self, n.id);
        if (is_stuck(self, &n))
            return TF_STUCK;
        if (n_steps-- == 0)
            return TF_RUNNING;
        if (is_out_of_room(self, &n))
            return TF_MEMORY_LIMIT;

        move_to_closed(self, &n, n_words);
        Successor successors[TF_N_MOVES];
        const guint count = list_successors(self, &n, successors, n_words);
        look_ahead(self, &n, successors, count, n_words);
        for (Successor *s = successors; s < successors + count; s++) {
            self->counts.generated++;
            if (is_duplicate(self, s, n_words)) {
                self->counts.duplicates++;
                continue;
            }
            const TfNodeId id = put_in_open(self, s, n.depth + 1);
            if (ends_search(self, s, n_words))
                return note_goal(self, id);
        }
        end_step(self, &n);
    }
    return TF_EXHAUSTED;
}

TfStatus tf_graph_search_advance(TfGraphSearch *self, guint64 n_steps)
{
    const guint n_words = self->history.n_words;
    g_assert(n_words > 0 && n_words <= TF_MAX_WORDS);
    /* The compiler makes a faster copy for the boards up to 4×4, and another for 6×6. */
    return n_words == 1   ? advance(self, n_steps, 1)
           : n_words == 5 ? advance(self, n_steps, 5)
                          : advance(self, n_steps, n_words);
}

static void put_root_in_open(TfGraphSearch *self, const TfBoard *board, bool is_backward)
{
    Successor root = {.node = {.h = tf_heuristic_evaluate(self->heuristic, board) & TF_H_MASK,
                               .blank = (guint)board->cell_of[0] & TF_CELL_MASK,
                               .is_backward = is_backward}};
    tf_packed_from_board(root.board, board);
    root.probe =
        tf_id_table_probe(&self->history.boards, tf_packed_make_tag(root.board, self->history.n_words));
    if (!is_duplicate(self, &root, self->history.n_words))
        self->history.n_roots = put_in_open(self, &root, 0) + 1;
}

TfGraphSearch *tf_graph_search_new(const TfPuzzle *puzzle, const TfOptions *options,
                                   const TfHeuristic *heuristic)
{
    TfGraphSearch *self = g_new(TfGraphSearch, 1);
    *self = (TfGraphSearch){
        .options = options, .heuristic = heuristic, .found = TF_NO_NODE, .meeting = TF_NO_NODE};
    tf_arena_init(&self->arena, options->max_memory);
    tf_history_init(&self->history, &self->arena, puzzle, options);
    tf_open_list_init(&self->open, &self->arena, &self->history);
    tf_array_init(&self->layers, &self->arena, sizeof(TfLayer));

    /* With both ends in one queue, the two sides take turns a whole layer at a time. */
    put_root_in_open(self, &puzzle->start, false);
    if (options->algorithm == TF_BIBFS && !tf_board_equal(&puzzle->start, &puzzle->goal))
        put_root_in_open(self, &puzzle->goal, true);
    note_counts(self);
    return self;
}

void tf_graph_search_free(TfGraphSearch *self)
{
    tf_array_clear(&self->layers);
    tf_open_list_clear(&self->open);
    tf_history_clear(&self->history);
    tf_arena_clear(&self->arena);
    g_free(self);
}

void tf_graph_search_trace_solution(const TfGraphSearch *self, GByteArray *moves)
{
    const TfHistory *history = &self->history;
    const TfNode *ends[2] = {NULL, NULL};
    for (guint i = 0; i < (self->meeting == TF_NO_NODE ? 1U : 2U); i++) {
        const TfNode *node = tf_history_node(history, i == 0 ? self->found : self->meeting);
        ends[node->is_backward] = node;
    }
    g_assert(ends[0] != NULL);
    guint place = tf_history_depth(history, ends[0]);
    g_byte_array_set_size(moves, place);
    for (const TfNode *node = ends[0]; node->generated_at;
         node = tf_history_node(history, tf_history_parent(history, node)))
        moves->data[--place] = node->move;
    for (const TfNode *node = ends[1]; node && node->generated_at;
         node = tf_history_node(history, tf_history_parent(history, node)))
        g_byte_array_append(moves, &(guint8){(guint8)tf_move_opposite(node->move)}, 1);
}
