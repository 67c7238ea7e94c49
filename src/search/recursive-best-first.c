/* Russell and Norvig's recursive best-first search. The recursion is a loop, with the path as its stack. */
#include "search/path/walk.h"

typedef struct {
    const TfTurn *best; /* the first in the order of moves, among equals */
    guint32 best_f, second_f;
} Choice;

static void expand(TfWalk *walk, const TfObserver *observer);
static Choice choose_successor(const TfWalk *walk);
static void back_up(TfWalk *walk, guint32 f, const TfObserver *observer);
static void enter(TfWalk *walk, Choice choice, const TfObserver *observer);

/* Expands the end of the path, and goes on to the next node to expand. The start has no limit. */
static TfStatus take_step(TfWalk *walk, const TfObserver *observer)
{
    expand(walk, observer);
    Choice choice = choose_successor(walk);
    while (choice.best_f > walk->backups[walk->depth].limit) {
        back_up(walk, choice.best_f, observer);
        choice = choose_successor(walk);
    }
    enter(walk, choice, observer);
    if (tf_walk_is_at_goal(walk, &walk->frames[walk->depth]))
        return TF_SOLVED;
    return walk->depth == TF_MAX_PATH_DEPTH ? TF_MEMORY_LIMIT : TF_RUNNING;
}

TfStatus tf_recursive_best_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer)
{
    TfStatus status = TF_RUNNING;
    for (const guint32 bound = walk->state.bound;
         n_steps > 0 && status == TF_RUNNING && walk->state.bound == bound; n_steps--)
        status = take_step(walk, observer);
    return status;
}

/* A successor's f is no lower than its parent's, which may have been backed up from it before. */
static void expand(TfWalk *walk, const TfObserver *observer)
{
    TfCounts *counts = &walk->state.counts;
    TfFrame *n = &walk->frames[walk->depth];
    TfBackup *backup = &walk->backups[walk->depth];
    n->step = ++counts->expanded;
    tf_observer_tell(observer, TF_EVENT_EXPAND, n, 0);
    for (const TfTurn *turn = tf_walk_list_turns(walk, n);; turn++) {
        counts->generated += turn->passes_move_back;
        counts->duplicates += turn->passes_move_back;
        if (turn->passes_move_back)
            tf_observer_tell(observer, TF_EVENT_DROP, n, 0);
        if (turn->cell == TF_NO_CELL)
            return;
        const TfFrame s = tf_walk_slide(walk, &walk->board, n, *turn);
        tf_board_slide(&walk->board, n->blank);
        counts->generated++;
        backup->child_h[turn->move] = s.estimate.h;
        backup->child_f[turn->move] = MAX(s.g + s.estimate.h, backup->f);
        tf_observer_tell(observer, TF_EVENT_KEEP, &s, backup->child_f[turn->move]);
    }
}

static Choice choose_successor(const TfWalk *walk)
{
    const TfTurn *first = tf_walk_list_turns(walk, &walk->frames[walk->depth]);
    Choice choice = {first, TF_NO_LIMIT, TF_NO_LIMIT};
    for (const TfTurn *turn = first; turn->cell != TF_NO_CELL; turn++) {
        const guint32 f = walk->backups[walk->depth].child_f[turn->move];
        if (f < choice.best_f)
            choice = (Choice){turn, f, choice.best_f};
        else
            choice.second_f = MIN(choice.second_f, f);
    }
    return choice;
}

/* Forgets all below the end of the path but `f`, and goes back to its parent. */
static void back_up(TfWalk *walk, guint32 f, const TfObserver *observer)
{
    const TfFrame *n = &walk->frames[walk->depth--];
    tf_observer_tell(observer, TF_EVENT_BACK_UP, n, f);
    walk->backups[walk->depth].child_f[n->move] = f;
    tf_board_slide(&walk->board, walk->frames[walk->depth].blank);
}

static void enter(TfWalk *walk, Choice choice, const TfObserver *observer)
{
    const guint32 limit = MIN(walk->backups[walk->depth].limit, choice.second_f);
    TfFrame *n = &walk->frames[++walk->depth];
    *n = tf_walk_slide(walk, &walk->board, n - 1, *choice.best);
    walk->backups[walk->depth] = (TfBackup){choice.best_f, limit};
    walk->state.bound = MAX(walk->state.bound, choice.best_f);
    walk->state.counts.max_depth = MAX(walk->state.counts.max_depth, walk->depth);
    tf_observer_tell(observer, TF_EVENT_ENTER, n, limit);
}
