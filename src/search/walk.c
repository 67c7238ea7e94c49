/* Read this file from advance(): it is the pseudo-code in the window, with the recursion unrolled. */
#include "search/walk.h"

struct _TfCheckpoint {
    TfWalkState state;
    guint32 depth;
    guint64 frames[]; /* step × 4 + move */
};

static void list_turns(TfWalk *self, guint blank, TfMove arrival)
{
    TfTurn *turn = self->turns[blank][arrival];
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const TfMove move = self->options->order[i];
        const guint cell = tf_size_neighbour(self->board.size, blank, move);
        if (tf_move_opposite(move) == arrival) {
            turn->passes_move_back = 1;
        } else if (cell != TF_NO_CELL) {
            turn->cell = (guint8)cell;
            turn->move = (guint8)move;
            turn++;
        }
    }
    turn->cell = TF_NO_CELL;
}

static void return_to_start(TfWalk *self)
{
    self->board = self->puzzle->start;
    self->depth = 0;
    self->frames[0].turn = self->turns[self->board.cell_of[0]][TF_NO_MOVE];
}

TfWalk *tf_walk_new(const TfPuzzle *puzzle, const TfOptions *options, const TfHeuristic *heuristic)
{
    TfWalk *self = g_new0(TfWalk, 1);
    self->options = options;
    self->heuristic = heuristic;
    self->puzzle = puzzle;
    return_to_start(self);
    for (guint blank = 0; blank < tf_size_cells(self->board.size); blank++)
        for (TfMove arrival = TF_UP; arrival <= TF_NO_MOVE; arrival++)
            list_turns(self, blank, arrival);

    TfFrame *start = self->frames;
    start->blank = self->board.cell_of[0];
    start->move = TF_NO_MOVE;
    tf_heuristic_resume(heuristic, &self->board, tf_heuristic_evaluate(heuristic, &self->board),
                        &start->estimate);
    self->state =
        (TfWalkState){.counts = {.open = 1, .max_open = 1},
                      .next_bound = G_MAXUINT32,
                      .bound = options->algorithm == TF_DLS ? options->depth_limit : start->estimate.h};
    return self;
}

/* Describes, in `child`, where `turn` leads. A tile sum needs no board, so the slide can wait. */
TF_INLINE void generate(TfWalk *self, const TfFrame *n, TfTurn turn, TfFrame *child, bool is_tile_sum)
{
    const guint tile = self->board.tile_at[turn.cell];
    child->g = n->g + tf_cost_of(self->options->cost, tile);
    child->move = turn.move;
    if (is_tile_sum)
        child->estimate.h = tf_heuristic_shift(self->heuristic, n->estimate.h, tile, turn.cell, n->blank);
    else
        tf_heuristic_slide(self->heuristic, &self->board, turn.cell, &n->estimate, &child->estimate);
}

TF_INLINE void enter(TfWalk *self, TfTurn turn, TfFrame *child, bool is_tile_sum)
{
    if (is_tile_sum)
        tf_board_slide(&self->board, turn.cell);
    child->blank = turn.cell;
    child->turn = self->turns[turn.cell][turn.move];
}

/* Takes `n` off the path, and returns its parent. */
TF_INLINE TfFrame *go_back(TfWalk *self, TfFrame *n)
{
    TfFrame *parent = n - 1;
    tf_board_slide(&self->board, parent->blank);
    return parent;
}

/* Forgets a child that was generated but not entered. */
TF_INLINE void turn_back(TfWalk *self, TfFrame *child, bool is_tile_sum)
{
    if (!is_tile_sum)
        go_back(self, child);
}

static inline bool is_goal(const TfWalk *self, const TfFrame *n, guint32 goal_h)
{
    const TfBoard *goal = &self->puzzle->goal;
    return n->estimate.h == goal_h && n->blank == goal->cell_of[0] && tf_board_equal(&self->board, goal);
}

#define TELL(kind, frame) (observer ? observer(kind, frame, data) : (void)0)

/* Returns TF_EXHAUSTED at the end of an iteration. */
TF_INLINE TfStatus advance(TfWalk *self, guint64 n_steps, TfWalkObserver observer, void *data,
                           bool is_tile_sum)
{
    TfWalkState state = self->state; /* a local copy stays in registers */
    const bool bounds_f = self->options->algorithm == TF_IDASTAR;
    const guint32 f_bound = bounds_f ? state.bound : G_MAXUINT32;
    const TfFrame *limit = self->frames + (bounds_f ? TF_MAX_PATH_DEPTH : state.bound);
    const guint32 goal_h = tf_heuristic_evaluate(self->heuristic, &self->puzzle->goal);
    TfFrame *n = self->frames + self->depth;
    TfStatus status = TF_RUNNING;

    for (; n_steps > 0 && status == TF_RUNNING; n_steps--) {
        n->step = ++state.counts.expanded;
        TELL(TF_EVENT_EXPAND, n);
        while (true) { /* until the next node to expand is reached */
            const TfTurn turn = *n->turn++;
            state.counts.duplicates += turn.passes_move_back;
            state.counts.generated += turn.passes_move_back;
            if (turn.passes_move_back)
                TELL(TF_EVENT_DROP, n);
            if (turn.cell == TF_NO_CELL) {
                if (n == self->frames) {
                    status = TF_EXHAUSTED;
                    break;
                }
                TELL(TF_EVENT_BACKTRACK, n);
                n = go_back(self, n);
                continue;
            }

            state.counts.generated++;
            TfFrame *child = n + 1;
            generate(self, n, turn, child, is_tile_sum);
            const guint32 f = child->g + child->estimate.h;
            if (f > f_bound) {
                TELL(TF_EVENT_OVER_BOUND, child);
                state.next_bound = MIN(state.next_bound, f);
                turn_back(self, child, is_tile_sum);
                continue;
            }
            enter(self, turn, child, is_tile_sum);
            n = child;
            state.counts.max_depth = MAX(state.counts.max_depth, (guint64)(n - self->frames));
            if (is_goal(self, n, goal_h)) {
                status = TF_SOLVED;
            } else if (n == limit && bounds_f) {
                status = TF_MEMORY_LIMIT; /* there are no more frames */
            } else if (n == limit) {
                TELL(TF_EVENT_AT_LIMIT, n);
                n = go_back(self, n);
                continue;
            }
            TELL(TF_EVENT_ADD, n);
            break;
        }
    }
    self->state = state;
    self->depth = (guint32)(n - self->frames);
    return status;
}

static TfStatus raise_bound(TfWalk *self)
{
    TfWalkState *state = &self->state;
    const TfAlgorithm algorithm = self->options->algorithm;
    if (algorithm == TF_DLS || (algorithm == TF_IDDFS && state->bound == TF_MAX_PATH_DEPTH))
        return TF_CUTOFF;
    state->bound = algorithm == TF_IDASTAR ? state->next_bound : state->bound + 1;
    state->next_bound = G_MAXUINT32;
    return_to_start(self);
    return TF_RUNNING;
}

TfStatus tf_walk_advance(TfWalk *self, guint64 n_steps, TfWalkObserver observer, void *data)
{
    TfStatus status = TF_EXHAUSTED; /* a limit of 0 turns back at the start */
    if (tf_board_equal(&self->board, &self->puzzle->goal))
        status = TF_SOLVED;
    else if (self->state.bound > 0 || self->options->algorithm == TF_IDASTAR)
        status = observer                       ? advance(self, n_steps, observer, data, false)
                 : self->heuristic->is_tile_sum ? advance(self, n_steps, NULL, NULL, true)
                                                : advance(self, n_steps, NULL, NULL, false);
    if (status == TF_EXHAUSTED)
        status = raise_bound(self);
    self->state.counts.open = status == TF_CUTOFF ? 0 : self->depth + 1;
    self->state.counts.max_open = self->state.counts.max_depth + 1;
    return status;
}

static gsize size_at_depth(guint32 depth)
{
    return sizeof(TfCheckpoint) + (depth + 1) * sizeof(guint64);
}

TfCheckpoint *tf_walk_save(const TfWalk *self)
{
    TfCheckpoint *checkpoint = g_try_malloc(size_at_depth(self->depth));
    if (!checkpoint)
        return NULL;
    checkpoint->state = self->state;
    checkpoint->depth = self->depth;
    for (guint32 depth = 0; depth <= self->depth; depth++)
        checkpoint->frames[depth] = self->frames[depth].step * 4 + self->frames[depth].move % 4;
    return checkpoint;
}

void tf_walk_restore(TfWalk *self, const TfCheckpoint *checkpoint)
{
    return_to_start(self);
    self->state = checkpoint->state;
    self->depth = checkpoint->depth;
    self->frames[0].step = checkpoint->frames[0] / 4;
    for (guint32 depth = 1; depth <= checkpoint->depth; depth++) {
        TfFrame *parent = &self->frames[depth - 1];
        while (parent->turn->move != checkpoint->frames[depth] % 4)
            parent->turn++;
        const TfTurn turn = *parent->turn++;
        generate(self, parent, turn, parent + 1, false);
        enter(self, turn, parent + 1, false);
        parent[1].step = checkpoint->frames[depth] / 4;
    }
}

gsize tf_checkpoint_get_size(const TfCheckpoint *checkpoint)
{
    return size_at_depth(checkpoint->depth);
}

const TfWalkState *tf_checkpoint_get_state(const TfCheckpoint *checkpoint)
{
    return &checkpoint->state;
}
