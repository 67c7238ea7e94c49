/* The successors of a board. Nothing here decides anything: it is where the loop gets its speed on tiles. */
#pragma once

#include "search/open/successors.h"
#include "search/open/tile-history.h"
#include "space/tiles/heuristics/tile-heuristic.h"

G_STATIC_ASSERT((int)TF_N_MOVES <= (int)TF_SUCCESSORS_AT_ONCE && (int)TF_MAX_TILE_H <= (int)TF_H_MASK);

static inline void make_tile_root(const TfOpenSearch *self, const TfState *state, TfSuccessor *root)
{
    const TfBoard board = tf_board_from_state(self->history.space->problem, state);
    root->tile_node.tile.h =
        tf_tile_heuristic_evaluate(tf_tile_heuristic(self->heuristic), &board) & TF_H_MASK;
    root->tile_node.tile.blank = (guint)board.cell_of[0] & TF_CELL_MASK;
    root->probe.tag = tf_board_make_tag(state->words, self->history.layout.n_words);
}

TF_INLINE void estimate_boards(const TfOpenSearch *self, const TfPicked *n, TfSuccessors *all, guint n_words)
{
    const TfTileHeuristic *heuristic = tf_tile_heuristic(self->heuristic);
    TfBoard board;
    TfTileEstimate before;
    TfTileEstimate after;
    board.size = heuristic->goal.size;
    tf_packed_to_board(n->state.words, &board, n_words);
    tf_tile_heuristic_resume(heuristic, &board, n->node->tile.h, &before);
    for (TfSuccessor *s = all->made; s < all->made + all->count; s++) {
        if (!s->is_move_back) {
            tf_tile_heuristic_slide(heuristic, &board, s->tile_node.tile.blank, &before, &after);
            tf_board_slide(&board, n->node->tile.blank);
            s->tile_node.tile.h = after.h & TF_H_MASK;
        }
    }
}

/* Makes them all before any is looked up, so that their trips to memory overlap. */
TF_INLINE void make_boards(const TfOpenSearch *self, const TfPicked *n, TfSuccessors *all, guint n_words)
{
    const TfTileSpace *space = tf_tile_space(self->history.space);
    const TfTileHeuristic *heuristic = tf_tile_heuristic(self->heuristic);
    const TfNode parent = *n->node;
    const guint blank = parent.tile.blank;
    const TfMove back = parent.generated_at && !tf_options_keep_move_back(self->options)
                            ? tf_move_opposite(parent.tile.move)
                            : TF_NO_MOVE;
    TfSuccessor *s = all->made;
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const TfMove move = space->order[i];
        const guint cell = space->neighbours[blank][move];
        if (cell == TF_NO_CELL)
            continue;
        s->is_move_back = move == back;
        if (!s->is_move_back) {
            const guint tile = tf_packed_slide(s->state.words, n->state.words, cell, blank, n_words);
            s->probe.tag = tf_board_make_tag(s->state.words, n_words);
            tf_id_table_prefetch(&self->history.by_hash, s->probe.tag);
            s->tile_node =
                (TfNode){.generated_at = parent.left,
                         .tile = {.is_backward = parent.is_backward,
                                  .move = move & TF_MOVE_MASK,
                                  .blank = cell & TF_CELL_MASK,
                                  .h = tf_tile_heuristic_shift(heuristic, parent.tile.h, tile, cell, blank) &
                                       TF_H_MASK,
                                  .g = parent.tile.g + tf_cost_of(space->cost, tile)}};
        }
        s++;
    }
    all->count = (guint)(s - all->made);
    if (!heuristic->is_tile_sum)
        estimate_boards(self, n, all, n_words);
}

TF_INLINE void prefetch_successors(const TfHistory *history, const TfNode *node, const guint64 *board,
                                   guint n_words)
{
    for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
        const guint cell = tf_tile_space(history->space)->neighbours[node->tile.blank][move];
        guint64 next[TF_STATE_WORDS];
        if (cell != TF_NO_CELL && move != tf_move_opposite(node->tile.move)) {
            tf_packed_slide(next, board, cell, node->tile.blank, n_words);
            tf_id_table_prefetch(&history->by_hash, tf_board_make_tag(next, n_words));
        }
    }
}

/* Only for speed: guesses the next pick, and prefetches the memory that its expansion will need. */
TF_INLINE void look_ahead(TfOpenSearch *self, const TfPicked *n, const TfSuccessors *all, guint n_words)
{
    const bool goes_by_h = self->open.pick == TF_PICK_LOWEST_F || self->open.pick == TF_PICK_LOWEST_H;
    for (const TfSuccessor *s = all->made; goes_by_h && s < all->made + all->count; s++) {
        if (!s->is_move_back && s->tile_node.tile.h < n->node->tile.h) {
            prefetch_successors(&self->history, &s->tile_node, s->state.words, n_words);
            return;
        }
    }
    const TfNodeId next = tf_open_list_peek(&self->open);
    if (next != TF_NO_NODE) {
        const TfNode *node = TF_AT(&self->history.nodes, TfNode, next);
        guint64 board[TF_STATE_WORDS];
        tf_history_load_board(&self->history, node, board, n_words);
        prefetch_successors(&self->history, node, board, n_words);
    }
}
