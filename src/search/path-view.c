/* Views of a path search. Its tree was never stored, so a view replays an excerpt of it: the
 * iteration so far if that is short, else its latest steps and the paths of some checkpoints. */
#include "search/view-private.h"

enum { RECENT_STEPS = 500, MAX_SAMPLED_NODES = 6000 };

typedef struct {
    TfNodeInfo info;
    guint n_children;
    TfChild children[TF_N_MOVES];
} Node;

struct _TfExcerpt {
    const TfSearch *search;
    TfWalk *walk;
    GArray *nodes;
    TfView *view;
    TfNodeId top; /* the end of the path */
    bool is_in_shown_step;
};

TfExcerpt *tf_excerpt_new(const TfSearch *search)
{
    TfExcerpt *self = g_new(TfExcerpt, 1);
    *self = (TfExcerpt){.search = search,
                        .walk = tf_walk_new(&search->puzzle, &search->options, search->heuristic),
                        .nodes = g_array_new(FALSE, FALSE, sizeof(Node))};
    return self;
}

void tf_excerpt_free(TfExcerpt *self)
{
    g_free(self->walk);
    g_array_unref(self->nodes);
    g_free(self);
}

static Node *node_at(const TfExcerpt *self, TfNodeId id)
{
    return &g_array_index(self->nodes, Node, id);
}

static void add_child(TfExcerpt *self, TfNodeId parent, TfMove move, TfNodeId child)
{
    Node *node = node_at(self, parent);
    node->children[node->n_children++] = (TfChild){move, child};
}

static TfNodeId add_node(TfExcerpt *self, TfNodeId parent, const TfFrame *frame, TfNodeState state,
                         guint64 step)
{
    Node node = {.info = {.id = self->nodes->len,
                          .parent = parent,
                          .g = frame->g,
                          .h = frame->estimate.h,
                          .generated_at = step,
                          .move = frame->move,
                          .state = state}};
    if (parent != TF_NO_NODE) {
        node.info.depth = node_at(self, parent)->info.depth + 1;
        node.info.key =
            (node_at(self, parent)->info.key + frame->move + 1) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
        node.info.key ^= node.info.key >> 31;
        add_child(self, parent, frame->move, node.info.id);
    }
    g_array_append_val(self->nodes, node);
    return node.info.id;
}

/* Merges the walk's path into the tree. Paths come in the walk's order, so only a last child can match. */
static void add_path(TfExcerpt *self, TfNodeState state)
{
    const TfWalk *walk = self->walk;
    self->top = TF_NO_NODE;
    for (guint32 depth = 0; depth <= walk->depth; depth++) {
        const TfFrame *frame = &walk->frames[depth];
        const guint64 step = depth < walk->depth ? frame->step : walk->state.counts.expanded + 1;
        const Node *parent = depth > 0 ? node_at(self, self->top) : NULL;
        if (parent && parent->n_children > 0 && parent->children[parent->n_children - 1].move == frame->move)
            self->top = parent->children[parent->n_children - 1].node;
        else
            self->top =
                !parent && self->nodes->len > 0 ? 0 : add_node(self, self->top, frame, state, step - 1);
        node_at(self, self->top)->info.state = state;
        node_at(self, self->top)->info.expanded_at =
            depth < walk->depth || state == TF_NODE_CLOSED ? step : 0;
    }
}

static void add_samples(TfExcerpt *self, guint64 after, guint64 before)
{
    const TfPathSearch *path = self->search->path;
    const guint64 wanted = MAX(1, MAX_SAMPLED_NODES / tf_search_get_counts(self->search)->max_open);
    guint64 spacing = path->interval;
    while ((before - after) / spacing > wanted)
        spacing *= 2;
    for (guint64 step = (after / spacing + 1) * spacing; step < before; step += spacing) {
        tf_path_search_replay(path, self->walk, step);
        add_path(self, TF_NODE_CLOSED);
    }
}

static void count_event(TfCounts *counts, TfEventKind kind, guint32 depth)
{
    counts->expanded += kind == TF_EVENT_EXPAND;
    counts->generated += kind != TF_EVENT_EXPAND && kind != TF_EVENT_BACKTRACK;
    counts->duplicates += kind == TF_EVENT_DROP;
    counts->open = depth + 1;
    counts->max_depth = MAX(counts->max_depth, depth + (kind == TF_EVENT_AT_LIMIT));
    counts->max_open = counts->max_depth + 1;
}

static void observe(TfEventKind kind, const TfFrame *frame, void *data)
{
    TfExcerpt *self = data;
    TfView *view = self->view;
    if (self->is_in_shown_step && view->moment.beat > 0 && view->events->len >= view->moment.beat) {
        tf_view_add_event(view, kind, TF_NO_NODE, TF_NO_NODE, TF_NO_MOVE, 0); /* still to come */
        return;
    }
    TfNodeInfo *top = &node_at(self, self->top)->info;
    TfEvent event = {kind, self->top, TF_NO_NODE, frame->move, 0};
    if (kind == TF_EVENT_EXPAND) {
        top->expanded_at = frame->step;
        view->current = self->top;
    } else if (kind == TF_EVENT_DROP) {
        event = (TfEvent){kind, self->top, top->parent, tf_move_opposite(frame->move), 0};
        add_child(self, self->top, event.move, TF_NO_NODE);
    } else if (kind == TF_EVENT_BACKTRACK) {
        top->state = TF_NODE_CLOSED;
        self->top = top->parent;
    } else {
        event.node = add_node(self, self->top, frame, kind == TF_EVENT_ADD ? TF_NODE_OPEN : TF_NODE_DISCARDED,
                              view->counts.expanded);
        self->top = kind == TF_EVENT_ADD ? event.node : self->top;
    }
    count_event(&view->counts, kind, node_at(self, self->top)->info.depth);
    if (self->is_in_shown_step)
        g_array_append_val(view->events, event);
}

/* A step that ends an iteration still shows that iteration's tree. The next one starts afresh. */
void tf_path_view_seek(TfView *view)
{
    TfExcerpt *self = view->excerpt;
    const TfPathSearch *path = view->search->path;
    const guint64 step = tf_view_get_step(view);
    const TfIteration *iteration = tf_path_search_find_iteration(path, step ? step - 1 : 0);
    const guint64 recent = view->is_brief ? 1 : RECENT_STEPS;
    const guint64 first = MAX(iteration->steps_before, step > recent ? step - recent : 0);
    self->view = view;
    g_array_set_size(self->nodes, 0);
    if (!view->is_brief)
        add_samples(self, iteration->steps_before, first);
    tf_path_search_replay(path, self->walk, first);
    add_path(self, TF_NODE_OPEN);
    view->is_sampled = first > iteration->steps_before;
    view->counts = self->walk->state.counts;
    view->bound = iteration->bound;
    view->current = 0;

    if (step == 0)
        tf_view_add_event(view, TF_EVENT_START, 0, TF_NO_NODE, TF_NO_MOVE, 0);
    for (guint64 next = first + 1; next <= step; next++) {
        self->is_in_shown_step = next == step;
        tf_walk_advance(self->walk, 1, observe, self);
    }
    if (step > 0 && self->walk->state.bound != iteration->bound)
        tf_view_add_event(view, TF_EVENT_RAISE_BOUND, 0, TF_NO_NODE, TF_NO_MOVE, self->walk->state.bound);
    const TfStatus ending = tf_view_is_in_last_step(view) ? view->search->status : TF_RUNNING;
    if (ending == TF_SOLVED || ending == TF_CUTOFF)
        tf_view_add_event(view, ending == TF_SOLVED ? TF_EVENT_FOUND : TF_EVENT_GIVE_UP, self->top,
                          TF_NO_NODE, TF_NO_MOVE, 0);
    if (ending == TF_CUTOFF && view->moment.beat == 0) {
        view->counts.open = 0;
        node_at(self, 0)->info.state = step ? TF_NODE_CLOSED : TF_NODE_DISCARDED;
    }
    view->n_nodes = self->nodes->len;
    view->n_roots = 1;
}

TfNodeInfo tf_excerpt_get_node(const TfExcerpt *self, TfNodeId id)
{
    return node_at(self, id)->info;
}

TfBoard tf_excerpt_get_board(const TfExcerpt *self, TfNodeId id)
{
    guint8 moves[TF_MAX_PATH_DEPTH + 1];
    guint count = 0;
    for (; id != 0; id = node_at(self, id)->info.parent)
        moves[count++] = (guint8)node_at(self, id)->info.move;
    TfBoard board = self->search->puzzle.start;
    while (count > 0)
        tf_board_move(&board, moves[--count]);
    return board;
}

guint tf_excerpt_get_children(const TfExcerpt *self, TfNodeId id, TfChild *children)
{
    memcpy(children, node_at(self, id)->children, sizeof node_at(self, id)->children);
    return node_at(self, id)->n_children;
}
