#include "support/student.h"

enum { MOST_PRINTED = 60 };

/* The lower, the sooner. */
static double get_key(const Student *self, const StudentNode *node)
{
    const double far = 1e6; /* above any finite h */
    const double h = MIN(tf_amount_to_double(node->h), far);
    switch (self->task->options.algorithm->pick) {
    /* The sides take turns, but a pick out of turn is too slight a fault to plant. */
    case TF_PICK_OLDEST: return node->depth + (node->is_backward ? 0.001 : 0);
    case TF_PICK_BY_LAYER: return h + 2 * far * node->depth;
    case TF_PICK_BEST_CHILD: return h - 2 * far * node->depth;
    case TF_PICK_DEEPEST: return -(double)node->depth;
    case TF_PICK_LOWEST_H: return tf_amount_to_double(node->h);
    default: return tf_amount_to_double(tf_amount_add(node->g, node->h));
    }
}

static bool wins_tie(const Student *self, const StudentNode *newer, const StudentNode *older)
{
    switch (self->ties) {
    case TIES_RANDOM: return g_rand_boolean(self->random);
    case TIES_NEWEST: return true;
    case TIES_LOW_H: return newer->h < older->h;
    default: return false;
    }
}

static bool is_closed(const Student *self, const TfState *state)
{
    for (guint i = 0; i < self->printed->len; i++)
        if (tf_state_equal(&student_get_node(self, g_array_index(self->printed, int, i))->state, state))
            return true;
    return false;
}

static bool is_unique(const Student *self, int index)
{
    for (int i = 0; i < (int)self->nodes->len; i++)
        if (i != index &&
            tf_state_equal(&student_get_node(self, i)->state, &student_get_node(self, index)->state))
            return false;
    return true;
}

/* -1 if OPEN is empty. */
static int pick(Student *self)
{
    int best = -1;
    int worst = -1;
    for (int i = 0; i < (int)self->nodes->len; i++) {
        const StudentNode *node = student_get_node(self, i);
        if (!node->is_open)
            continue;
        const double lead = best < 0 ? 1 : get_key(self, student_get_node(self, best)) - get_key(self, node);
        if (lead > 0 || (!(lead < 0) && wins_tie(self, node, student_get_node(self, best))))
            best = i;
        if (worst < 0 || get_key(self, node) > get_key(self, student_get_node(self, worst)))
            worst = i;
    }
    const bool may_err = best >= 0 && self->careless_step > 0 && !self->was_careless &&
                         self->printed->len >= self->careless_step;
    /* A search that tests for the goal when it generates it may well print it next. */
    if (!may_err || tf_problem_is_goal(self->task->problem, &student_get_node(self, worst)->state) ||
        !is_unique(self, best) || !is_unique(self, worst) ||
        !(get_key(self, student_get_node(self, worst)) > get_key(self, student_get_node(self, best)) + 0.01))
        return best;
    self->was_careless = true;
    return worst;
}

static int append_node(Student *self, TfState state, TfAmount g, int parent)
{
    const StudentNode node = {state,
                              g,
                              tf_heuristic_estimate(self->task->heuristic, &state),
                              parent < 0 ? 0 : student_get_node(self, parent)->depth + 1,
                              parent,
                              true,
                              .is_backward = parent >= 0 && student_get_node(self, parent)->is_backward};
    g_array_append_val(self->nodes, node);
    return (int)self->nodes->len - 1;
}

static void add_node(Student *self, TfState state, TfAmount g, int parent)
{
    const bool goes_by_cost = self->task->options.algorithm->pick == TF_PICK_LOWEST_F;
    for (int i = (int)self->nodes->len; self->habit == KEEPS_BEST && i-- > 0;) {
        StudentNode *known = student_get_node(self, i);
        if (known->is_discarded || !tf_state_equal(&known->state, &state))
            continue;
        if (!goes_by_cost || known->g <= g)
            return;
        known->is_open = false;
        break;
    }
    append_node(self, state, g, parent);
}

static void count_expansion(Student *self)
{
    self->n_expanded++;
    self->is_cut_short = self->printed->len >= MOST_PRINTED;
}

/* Once a beam has expanded its width at a depth, it throws away the rest of that depth. */
static void narrow_beam(Student *self, guint depth)
{
    guint n_taken = 0;
    for (guint i = 0; i < self->printed->len; i++)
        n_taken += student_get_node(self, g_array_index(self->printed, int, i))->depth == depth;
    for (int i = 0; n_taken == self->task->options.width && i < (int)self->nodes->len; i++) {
        StudentNode *node = student_get_node(self, i);
        if (node->is_open && node->depth == depth) {
            node->is_open = false;
            node->is_discarded = true;
        }
    }
}

static void search_with_open(Student *self)
{
    const TfSpace *space = self->task->space;
    const TfOptions *options = &self->task->options;
    for (int n = 0; !self->is_cut_short && (n = pick(self)) >= 0;) {
        student_get_node(self, n)->is_open = false;
        const StudentNode node = *student_get_node(self, n);
        const bool is_copy = self->habit != KEEPS_BEST && is_closed(self, &node.state);
        if (!is_copy || self->habit == PRINTS_COPIES)
            g_array_append_val(self->printed, n);
        if (is_copy)
            continue;
        if (tf_problem_is_goal(space->problem, &node.state)) {
            self->goal = n;
            return;
        }
        if (tf_options_have(options, TF_TRAIT_CLIMBS) && n > 0 &&
            node.h >= student_get_node(self, node.parent)->h)
            return;
        count_expansion(self);
        TfEdges edges;
        tf_space_list_edges(space, &node.state, TF_FORWARDS, &edges);
        for (guint i = 0; i < edges.count; i++)
            add_node(self, tf_space_follow(space, &node.state, edges.at[i]), node.g + edges.at[i].cost, n);
        if (options->algorithm->pick == TF_PICK_BY_LAYER)
            narrow_beam(self, node.depth);
    }
}

/* ---- From both ends ---- */

/* -1 if that side has not reached the state. */
static int find_on_side(const Student *self, const TfState *state, bool is_backward)
{
    for (int i = 0; i < (int)self->nodes->len; i++)
        if (student_get_node(self, i)->is_backward == is_backward &&
            tf_state_equal(&student_get_node(self, i)->state, state))
            return i;
    return -1;
}

/* Carries the path to `state` on to the goal from which the other side came. */
static void join_sides(Student *self, const TfState *state)
{
    self->goal = find_on_side(self, state, false);
    StudentNode node = *student_get_node(self, find_on_side(self, state, true));
    while (node.parent >= 0) {
        const StudentNode next = *student_get_node(self, node.parent);
        self->goal = append_node(self, next.state, student_get_node(self, self->goal)->g + node.g - next.g,
                                 self->goal);
        node = next;
    }
}

static void search_from_both_ends(Student *self)
{
    const TfSpace *space = self->task->space;
    for (guint i = 0; i < space->problem->goals->len; i++) {
        const int goal = append_node(self, *tf_problem_get_goal(space->problem, i), 0, -1);
        student_get_node(self, goal)->is_backward = true;
    }
    for (int n = 0; !self->is_cut_short && (n = pick(self)) >= 0;) {
        student_get_node(self, n)->is_open = false;
        const StudentNode node = *student_get_node(self, n);
        g_array_append_val(self->printed, n);
        count_expansion(self);
        TfEdges edges;
        tf_space_list_edges(space, &node.state, node.is_backward ? TF_BACKWARDS : TF_FORWARDS, &edges);
        for (guint i = 0; i < edges.count; i++) {
            const TfState state = tf_space_follow(space, &node.state, edges.at[i]);
            if (find_on_side(self, &state, node.is_backward) < 0)
                append_node(self, state, node.g + edges.at[i].cost, n);
            if (find_on_side(self, &state, !node.is_backward) >= 0) {
                join_sides(self, &state);
                return;
            }
        }
    }
}

/* ---- Keeping only a path ---- */

static bool has_ended(const Student *self)
{
    return self->goal >= 0 || self->is_cut_short;
}

static TfAmount get_f(const Student *self, int n)
{
    return tf_amount_add(student_get_node(self, n)->g, student_get_node(self, n)->h);
}

static bool is_on_path(const Student *self, int n, const TfState *state)
{
    for (; n >= 0; n = student_get_node(self, n)->parent)
        if (tf_state_equal(&student_get_node(self, n)->state, state))
            return true;
    return false;
}

/* Prints `n`, and appends its successors unless it is a goal. Returns the first of them. */
static int enter(Student *self, int n)
{
    const TfSpace *space = self->task->space;
    const StudentNode node = *student_get_node(self, n);
    const int first = (int)self->nodes->len;
    g_array_append_val(self->printed, n);
    if (tf_problem_is_goal(space->problem, &node.state)) {
        self->goal = n;
        return first;
    }
    count_expansion(self);
    TfEdges edges;
    tf_space_list_edges(space, &node.state, TF_FORWARDS, &edges);
    for (guint i = 0; i < edges.count; i++) {
        const TfState state = tf_space_follow(space, &node.state, edges.at[i]);
        if (!is_on_path(self, n, &state))
            append_node(self, state, node.g + edges.at[i].cost, n);
    }
    return first;
}

/* The bound is on f for IDA*, and else on the depth. Returns the least bound that would reach further. */
static TfAmount visit(Student *self, int n, TfAmount bound)
{
    const StudentNode node = *student_get_node(self, n);
    const bool uses_f = tf_options_use_f(&self->task->options);
    const TfAmount needed = uses_f ? get_f(self, n) : tf_amount_from_count(node.depth + 1);
    if (needed > bound && (uses_f || !tf_problem_is_goal(self->task->problem, &node.state))) {
        if (self->habit == PRINTS_COPIES)
            g_array_append_val(self->printed, n);
        return needed;
    }
    TfAmount least = TF_INFINITE;
    const int first = enter(self, n);
    for (int s = first, end = (int)self->nodes->len; s < end && !has_ended(self); s++) {
        const TfAmount next = visit(self, s, bound);
        least = MIN(least, next);
    }
    return least;
}

static void search_depth_first(Student *self)
{
    const TfOptions *options = &self->task->options;
    if (!tf_options_have(options, TF_TRAIT_ROUNDS)) {
        visit(self, 0, tf_amount_from_count(options->depth_limit));
        return;
    }
    TfAmount bound = get_f(self, 0);
    do
        bound = visit(self, 0, bound);
    while (bound != TF_INFINITE && !has_ended(self));
}

/* Recursive best-first search. Returns the f that is backed up to `n`. */
static TfAmount visit_best_first(Student *self, int n, TfAmount own_f, TfAmount limit)
{
    const int first = enter(self, n);
    const int count = (int)self->nodes->len - first;
    g_autofree TfAmount *f = g_new(TfAmount, count);
    for (int i = 0; i < count; i++)
        f[i] = MAX(get_f(self, first + i), own_f);
    while (count > 0 && !has_ended(self)) {
        int best = 0;
        TfAmount second_f = TF_INFINITE;
        for (int i = 1; i < count; i++) {
            second_f = MIN(second_f, MAX(f[i], f[best]));
            best = f[i] < f[best] ? i : best;
        }
        if (f[best] > limit || f[best] == TF_INFINITE)
            return f[best];
        f[best] = visit_best_first(self, first + best, f[best], MIN(limit, second_f));
    }
    return TF_INFINITE;
}

void student_search(Student *self)
{
    const TfOptions *options = &self->task->options;
    const TfState start = self->task->problem->start;
    self->nodes = g_array_new(FALSE, FALSE, sizeof(StudentNode));
    self->printed = g_array_new(FALSE, FALSE, sizeof(int));
    self->goal = -1;
    append_node(self, start, 0, -1);
    /* Copies would take up places in a beam. */
    if (options->algorithm->pick == TF_PICK_BY_LAYER)
        self->habit = KEEPS_BEST;
    if (options->algorithm->loop == TF_LOOP_DEPTH_FIRST)
        search_depth_first(self);
    else if (options->algorithm->loop == TF_LOOP_RECURSIVE)
        visit_best_first(self, 0, get_f(self, 0), TF_INFINITE);
    else if (tf_options_have(options, TF_TRAIT_TWO_SIDED) && !tf_problem_is_goal(self->task->problem, &start))
        search_from_both_ends(self);
    else
        search_with_open(self);
}

void student_clear(Student *self)
{
    g_clear_pointer(&self->nodes, g_array_unref);
    g_clear_pointer(&self->printed, g_array_unref);
}
