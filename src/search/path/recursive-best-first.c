/* Russell and Norvig's recursive best-first search. The recursion is a loop, with the path as its stack. */
#include "search/path/steps.h"

typedef struct {
    guint best; /* among the walk's siblings; the first in the order of moves, among equals */
    TfAmount best_f, second_f;
} Choice;

TF_INLINE TfBackup *get_backup(const TfDescent *path)
{
    return &path->walk->backups[get_depth(path)];
}

/* A successor's f is no lower than its parent's, which may have been backed up from it before. */
TF_INLINE void keep_successors(TfDescent *path)
{
    TfWalk *walk = path->walk;
    TfBackup *backup = get_backup(path);
    if (backup->first + walk->space->most_edges > walk->n_siblings)
        tf_walk_reserve_siblings(walk, backup->first + walk->space->most_edges);
    for (backup->end = backup->first; generate_next_successor(path); forget_successor(path)) {
        const TfFrame *s = path->n + 1;
        const TfAmount f = MAX(get_successor_f(path), backup->f);
        walk->siblings[backup->end++] = (TfSibling){{s->action, s->place, s->g - path->n->g}, s->h, f};
        tf_observer_tell(path->observer, TF_EVENT_KEEP, s, f);
    }
}

TF_INLINE Choice choose_successor(const TfDescent *path)
{
    const TfBackup *backup = get_backup(path);
    Choice choice = {backup->first, TF_INFINITE, TF_INFINITE};
    for (guint i = backup->first; i < backup->end; i++) {
        const TfAmount f = path->walk->siblings[i].f;
        if (f < choice.best_f)
            choice = (Choice){i, f, choice.best_f};
        else
            choice.second_f = MIN(choice.second_f, f);
    }
    return choice;
}

/* Forgets all below the end of the path but `f`, and goes back to its parent. */
TF_INLINE void back_up(TfDescent *path, TfAmount f)
{
    go_back(path, TF_EVENT_BACK_UP, f);
    path->walk->siblings[get_backup(path)->entered].f = f;
}

TF_INLINE void enter(TfDescent *path, Choice choice)
{
    TfBackup *backup = get_backup(path);
    backup->entered = choice.best;
    backup[1] = (TfBackup){choice.best_f, MIN(backup->limit, choice.second_f), backup->end, backup->end};
    recall_successor(path, &path->walk->siblings[choice.best]);
    enter_successor(path);
    path->state.bound = MAX(path->state.bound, choice.best_f);
    tf_observer_tell(path->observer, TF_EVENT_ENTER, path->n, backup[1].limit);
}

/* Expands the end of the path, and goes on to the next node to expand. The start has no limit, and a dead end
 * backs up an infinite f. */
TF_INLINE TfStatus take_step(TfDescent *path)
{
    expand(path);
    keep_successors(path);
    Choice choice = choose_successor(path);
    while (choice.best_f > get_backup(path)->limit || choice.best_f == TF_INFINITE) {
        if (is_at_start(path))
            return TF_EXHAUSTED;
        back_up(path, choice.best_f);
        choice = choose_successor(path);
    }
    enter(path, choice);
    if (is_at_goal(path))
        return TF_SOLVED;
    return is_at_depth_limit(path) ? TF_MEMORY_LIMIT : TF_RUNNING;
}

TfStatus tf_recursive_best_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer)
{
    TfDescent path = resume_descent(walk, observer, get_ground(walk));
    TfStatus status = TF_RUNNING;
    for (; n_steps > 0 && status == TF_RUNNING && path.state.bound == walk->state.bound; n_steps--)
        status = take_step(&path);
    pause_descent(&path);
    return status;
}
