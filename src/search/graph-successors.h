/* Picked nodes and their successors as packed boards. Nothing here decides anything: it is where the
 * loop in graph-search.c gets its speed. */
#pragma once

#include "search/open/loop.h"

/* A search, with what the compiler is to fold as constants: the size of its packed boards, and whether it has
 * a guide. */
typedef struct {
    TfGraphSearch *search;
    guint n_words;
    bool is_guided;
} TfRun;

/* The node being expanded. */
typedef struct {
    TfNodeId id;
    TfNode *node;
    guint32 depth;
    TfProbe probe;
    guint64 board[TF_MAX_WORDS];
} TfPicked;

typedef struct {
    TfNode node;
    guint32 depth;
    bool is_move_back; /* to be dropped unseen, so nothing else is set */
    TfProbe probe;
    TfNodeId id;   /* once it is in OPEN */
    TfNodeId twin; /* the latest node with the same board */
    guint64 board[TF_MAX_WORDS];
} TfSuccessor;

TF_INLINE bool load_node(TfRun run, TfNodeId id, TfPicked *n)
{
    const TfHistory *history = &run.search->history;
    n->id = id;
    if (n->id == TF_NO_NODE)
        return false;
    n->node = tf_history_node(history, n->id);
    n->depth = tf_history_depth(history, n->node);
    tf_history_load(history, n->node, n->board, run.n_words);
    return true;
}

TF_INLINE void estimate_successors(const TfGraphSearch *self, const TfPicked *n, TfSuccessor *successors,
                                   guint count, guint n_words)
{
    TfBoard board;
    TfEstimate before;
    TfEstimate after;
    board.size = self->history.size;
    tf_packed_to_board(n->board, &board, n_words);
    tf_heuristic_resume(self->heuristic, &board, n->node->h, &before);
    for (TfSuccessor *s = successors; s < successors + count; s++) {
        if (!s->is_move_back) {
            tf_heuristic_slide(self->heuristic, &board, s->node.blank, &before, &after);
            tf_board_slide(&board, n->node->blank);
            s->node.h = after.h & TF_H_MASK;
        }
    }
}

/* Makes them all before any is looked up, so that their trips to memory overlap. */
TF_INLINE guint make_successors(const TfGraphSearch *self, const TfPicked *n, TfSuccessor *successors,
                                guint n_words)
{
    const TfOptions *options = self->options;
    const TfNode parent = *n->node;
    const TfMove back = parent.generated_at && !tf_options_keep_move_back(options)
                            ? tf_move_opposite(parent.move)
                            : TF_NO_MOVE;
    TfSuccessor *s = successors;
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const TfMove move = options->order[i];
        const guint cell = self->history.neighbours[parent.blank][move];
        if (cell == TF_NO_CELL)
            continue;
        s->is_move_back = move == back;
        s->depth = n->depth + 1;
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

/* Only for speed: guesses the next pick, and prefetches the memory that its expansion will need. */
TF_INLINE void look_ahead(TfGraphSearch *self, const TfPicked *n, const TfSuccessor *successors, guint count,
                          guint n_words)
{
    const bool goes_by_h = self->open.pick == TF_PICK_LOWEST_F || self->open.pick == TF_PICK_LOWEST_H;
    for (const TfSuccessor *s = successors; goes_by_h && s < successors + count; s++) {
        if (!s->is_move_back && s->node.h < n->node->h) {
            prefetch_successors(&self->history, &s->node, s->board, n_words);
            return;
        }
    }
    TfPicked next;
    if (load_node((TfRun){self, n_words}, tf_open_list_peek(&self->open), &next))
        prefetch_successors(&self->history, next.node, next.board, n_words);
}

TF_INLINE guint list_successors(TfRun run, const TfPicked *n, TfSuccessor *successors)
{
    const guint count = make_successors(run.search, n, successors, run.n_words);
    look_ahead(run.search, n, successors, count, run.n_words);
    return count;
}
