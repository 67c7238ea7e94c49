#include "search/path/walk.h"

static void list_turns(TfWalk *self, guint blank, TfMove arrival)
{
    TfTurn *turn = self->turns[blank][arrival];
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const TfMove move = self->options->order[i];
        const guint cell = tf_size_neighbour(self->board.size, blank, move);
        if (tf_move_opposite(move) == arrival && !tf_options_keep_move_back(self->options)) {
            turn->passes_move_back = 1;
        } else if (cell != TF_NO_CELL) {
            turn->cell = (guint8)cell;
            turn->move = (guint8)move;
            turn++;
        }
    }
    turn->cell = TF_NO_CELL;
}

void tf_walk_return_to_start(TfWalk *self)
{
    self->board = self->puzzle->start;
    self->depth = 0;
    self->frames[0].turn = tf_walk_list_turns(self, self->frames);
}

TfWalk *tf_walk_new(const TfSearch *search)
{
    TfWalk *self = g_new0(TfWalk, 1);
    self->options = &search->options;
    self->heuristic = search->heuristic;
    self->puzzle = &search->puzzle;
    self->goal_h = tf_heuristic_evaluate(self->heuristic, &self->puzzle->goal);

    TfFrame *start = self->frames;
    start->blank = self->puzzle->start.cell_of[0];
    start->move = TF_NO_MOVE;
    tf_walk_return_to_start(self);
    tf_heuristic_resume(self->heuristic, &self->board, tf_heuristic_evaluate(self->heuristic, &self->board),
                        &start->estimate);
    for (guint blank = 0; blank < tf_size_cells(self->board.size); blank++)
        for (TfMove arrival = TF_UP; arrival <= TF_NO_MOVE; arrival++)
            list_turns(self, blank, arrival);

    self->state = (TfWalkState){.counts = {.open = 1, .max_open = 1},
                                .bound = tf_options_use_f(self->options) ? start->estimate.h
                                                                         : self->options->depth_limit,
                                .next_bound = TF_NO_LIMIT};
    if (self->options->algorithm->loop == TF_LOOP_RECURSIVE) {
        self->backups = g_new0(TfBackup, G_N_ELEMENTS(self->frames));
        self->backups[0] = (TfBackup){start->estimate.h, TF_NO_LIMIT};
    }
    return self;
}

void tf_walk_free(TfWalk *self)
{
    g_free(self->backups);
    g_free(self);
}

TfStatus tf_walk_advance(TfWalk *self, guint64 n_steps, const TfObserver *observer)
{
    TfStatus status = TF_RUNNING;
    if (tf_board_equal(&self->board, &self->puzzle->goal))
        status = TF_SOLVED;
    else if (self->backups)
        status = tf_recursive_best_first_advance(self, n_steps, observer);
    else
        status = tf_depth_first_advance(self, n_steps, observer);
    self->state.counts.open = status == TF_CUTOFF ? 0 : self->depth + 1;
    self->state.counts.max_open = self->state.counts.max_depth + 1;
    return status;
}

static TfFrame begin_child(const TfWalk *self, const TfBoard *board, const TfFrame *n, TfTurn turn)
{
    return (TfFrame){.turn = self->turns[turn.cell][turn.move],
                     .g = n->g + tf_cost_of(self->options->cost, board->tile_at[turn.cell]),
                     .blank = turn.cell,
                     .move = turn.move};
}

TfFrame tf_walk_slide(const TfWalk *self, TfBoard *board, const TfFrame *n, TfTurn turn)
{
    TfFrame child = begin_child(self, board, n, turn);
    tf_heuristic_slide(self->heuristic, board, turn.cell, &n->estimate, &child.estimate);
    return child;
}

TfFrame tf_walk_retrace(const TfWalk *self, TfBoard *board, const TfFrame *n, TfTurn turn, guint32 h)
{
    TfFrame child = begin_child(self, board, n, turn);
    tf_board_slide(board, turn.cell);
    tf_heuristic_resume(self->heuristic, board, h, &child.estimate);
    return child;
}

TfCheckpoint *tf_walk_save(const TfWalk *self)
{
    const gsize length = self->depth + 1;
    const gsize size =
        sizeof(TfCheckpoint) + length * (sizeof(TfSavedFrame) + (self->backups ? sizeof(TfBackup) : 0));
    TfCheckpoint *checkpoint = g_try_malloc(size);
    if (!checkpoint)
        return NULL;
    *checkpoint = (TfCheckpoint){self->state, self->depth, size};
    for (gsize depth = 0; depth < length; depth++) {
        const TfFrame *frame = &self->frames[depth];
        checkpoint->frames[depth] = (TfSavedFrame){frame->step, frame->estimate.h, frame->move};
    }
    if (self->backups)
        memcpy(checkpoint->frames + length, self->backups, length * sizeof(TfBackup));
    return checkpoint;
}

void tf_walk_restore(TfWalk *self, const TfCheckpoint *checkpoint)
{
    const gsize length = checkpoint->depth + 1;
    tf_walk_return_to_start(self);
    self->state = checkpoint->state;
    self->depth = checkpoint->depth;
    self->frames[0].step = checkpoint->frames[0].step;
    for (gsize depth = 1; depth < length; depth++) {
        const TfSavedFrame *saved = &checkpoint->frames[depth];
        TfFrame *parent = &self->frames[depth - 1];
        while (parent->turn->move != saved->move)
            parent->turn++;
        parent[1] = tf_walk_retrace(self, &self->board, parent, *parent->turn++, saved->h);
        parent[1].step = saved->step;
    }
    if (self->backups)
        memcpy(self->backups, checkpoint->frames + length, length * sizeof(TfBackup));
}
