#include "search/path/replayed-tree.h"

#include "search/path/path-search.h"

enum { RECENT_STEPS = 500, MAX_SAMPLED_NODES = 6000 };

static TfNodeInfo *info_of(const TfReplayedTree *self, TfNodeId id)
{
    return &tf_replayed_tree_node(self, id)->info;
}

static const TfPathSearch *get_search(const TfReplayedTree *self)
{
    return tf_view_inside(self->view)->search->engine;
}

static void add_child(TfReplayedTree *self, TfEdge edge, TfNodeId child)
{
    TfReplayedNode *node = tf_replayed_tree_node(self, self->top);
    const guint index = self->children->len;
    g_array_append_vals(self->children, &(TfReplayedChild){{edge, child}, TF_NO_NODE}, 1);
    if (node->first_child == TF_NO_NODE)
        node->first_child = index;
    else
        tf_replayed_tree_child(self, node->last_child)->next = index;
    node->last_child = index;
}

static TfNodeId find_child(const TfReplayedTree *self, TfAction action)
{
    for (guint i = tf_replayed_tree_node(self, self->top)->first_child; i != TF_NO_NODE;
         i = tf_replayed_tree_child(self, i)->next)
        if (tf_replayed_tree_child(self, i)->child.edge.action == action)
            return tf_replayed_tree_child(self, i)->child.node;
    return TF_NO_NODE;
}

/* From the end of the path to a successor. */
static TfEdge get_edge(const TfReplayedTree *self, const TfFrame *frame)
{
    return (TfEdge){frame->action, frame->place,
                    self->top == TF_NO_NODE ? 0 : frame->g - info_of(self, self->top)->g};
}

static guint64 mix_key(guint64 key, guint64 more)
{
    key = (key + more + 1) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return key ^ key >> 31;
}

/* A child of the end of the path, or a root if there is no path. */
static TfNodeId add_node(TfReplayedTree *self, const TfFrame *frame, TfNodeState state, guint64 step)
{
    const TfNodeInfo *parent = self->top == TF_NO_NODE ? NULL : info_of(self, self->top);
    const TfReplayedNode node = {
        .info = {.id = self->nodes->len,
                 .parent = self->top,
                 .key = parent ? mix_key(parent->key, frame->action) : mix_key(0, self->round),
                 .depth = parent ? parent->depth + 1 : 0,
                 .g = frame->g,
                 .h = frame->h,
                 .score = tf_options_get_f(self->walk->options, frame->g, frame->h),
                 .generated_at = step,
                 .action = frame->action,
                 .state = state},
        .edge = get_edge(self, frame),
        .first_child = TF_NO_NODE};
    if (parent)
        add_child(self, node.edge, node.info.id);
    else
        g_array_append_val(self->roots, node.info.id);
    g_array_append_val(self->nodes, node);
    return node.info.id;
}

static TfNodeId add_waiting(TfReplayedTree *self, const TfFrame *frame, TfAmount f, guint64 step)
{
    const TfNodeId id = add_node(self, frame, TF_NODE_WAITING, step);
    info_of(self, id)->score = f;
    return id;
}

/* All the successors that recursive best-first search has of the node at `depth`, whose state this is. */
static void add_successors(TfReplayedTree *self, guint32 depth, const TfState *state)
{
    const TfWalk *walk = self->walk;
    const TfFrame *n = &walk->frames[depth];
    const TfBackup *backup = &walk->backups[depth];
    TfEdges edges;
    tf_space_list_edges(walk->space, state, TF_FORWARDS, &edges);
    for (guint i = 0, kept = backup->first; i < edges.count; i++) {
        const TfEdge edge = edges.at[i];
        if (kept == backup->end || walk->siblings[kept].edge.action != edge.action) {
            add_child(self, edge, TF_NO_NODE);
            continue;
        }
        const TfSibling *sibling = &walk->siblings[kept++];
        add_waiting(
            self, &(TfFrame){.g = n->g + edge.cost, .h = sibling->h, .action = edge.action, .place = edge.to},
            sibling->f, n->step);
    }
}

/* Merges the walk's path into the tree of its round. */
static void add_path(TfReplayedTree *self, TfNodeState state)
{
    const TfWalk *walk = self->walk;
    TfState place = walk->space->problem->start;
    self->top = TF_NO_NODE;
    for (guint32 depth = 0; depth <= walk->depth; depth++) {
        const TfFrame *frame = &walk->frames[depth];
        const bool is_expanded = depth < walk->depth;
        const guint64 step = is_expanded ? frame->step : walk->state.counts.expanded + 1;
        const TfNodeId known = depth > 0              ? find_child(self, frame->action)
                               : self->nodes->len > 0 ? 0
                                                      : TF_NO_NODE;
        self->top = known != TF_NO_NODE ? known : add_node(self, frame, state, step - 1);
        info_of(self, self->top)->state = state;
        info_of(self, self->top)->expanded_at = is_expanded || state == TF_NODE_CLOSED ? step : 0;
        if (walk->backups && is_expanded) {
            add_successors(self, depth, &place);
            place = tf_space_follow(walk->space, &place, get_edge(self, frame + 1));
        }
    }
}

static void add_samples(TfReplayedTree *self, guint64 after, guint64 before)
{
    const TfPathSearch *path = get_search(self);
    const guint64 wanted = MAX(1, MAX_SAMPLED_NODES / path->walk->state.counts.max_open);
    guint64 spacing = path->interval;
    while ((before - after) / spacing > wanted)
        spacing *= 2;
    for (guint64 step = (after / spacing + 1) * spacing; step < before; step += spacing) {
        tf_path_search_replay(path, self->walk, step);
        add_path(self, TF_NODE_CLOSED);
    }
}

static void count_event(TfCounts *counts, const TfEvent *event, guint32 depth)
{
    const TfEventKind kind = event->kind;
    counts->expanded += kind == TF_EVENT_EXPAND;
    counts->generated += tf_event_adds_node(event) || kind == TF_EVENT_DROP || kind == TF_EVENT_OVER_BOUND ||
                         kind == TF_EVENT_AT_LIMIT;
    counts->duplicates += kind == TF_EVENT_DROP;
    counts->open = depth + 1;
    counts->max_depth = MAX(counts->max_depth, depth + (kind == TF_EVENT_AT_LIMIT));
    counts->max_open = counts->max_depth + 1;
}

/* Its children have been forgotten, and theirs before them. */
static void back_up(TfReplayedTree *self, TfAmount f)
{
    TfReplayedNode *node = tf_replayed_tree_node(self, self->top);
    for (guint i = node->first_child; i != TF_NO_NODE; i = tf_replayed_tree_child(self, i)->next)
        if (tf_replayed_tree_child(self, i)->child.node != TF_NO_NODE)
            info_of(self, tf_replayed_tree_child(self, i)->child.node)->state = TF_NODE_DISCARDED;
    node->info.state = TF_NODE_WAITING;
    node->info.score = f;
    self->top = node->info.parent;
    self->view->bound = self->walk->backups[node->info.depth - 1].limit;
}

/* Changes the tree, and returns the event as the view has it. */
static TfEvent apply(TfReplayedTree *self, TfEventKind kind, const TfFrame *frame, TfAmount amount)
{
    TfView *view = self->view;
    TfNodeInfo *top = info_of(self, self->top);
    TfEvent event = {kind, self->top, TF_NO_NODE, get_edge(self, frame), amount};
    switch (kind) {
    case TF_EVENT_EXPAND:
        top->expanded_at = frame->step;
        view->current = self->top;
        break;
    case TF_EVENT_DROP:
        event.other = self->top;
        while (info_of(self, event.other)->depth > amount)
            event.other = info_of(self, event.other)->parent;
        event.amount = frame->g;
        add_child(self, event.edge, TF_NO_NODE);
        break;
    case TF_EVENT_BACKTRACK:
        top->state = TF_NODE_CLOSED;
        self->top = top->parent;
        break;
    case TF_EVENT_BACK_UP: back_up(self, amount); break;
    case TF_EVENT_KEEP: event.node = add_waiting(self, frame, amount, view->counts.expanded); break;
    case TF_EVENT_ENTER:
        event.node = self->top = find_child(self, frame->action);
        info_of(self, self->top)->state = TF_NODE_OPEN;
        view->bound = amount;
        break;
    case TF_EVENT_ADD:
        event.node = self->top = add_node(self, frame, TF_NODE_OPEN, view->counts.expanded);
        break;
    default: event.node = add_node(self, frame, TF_NODE_DISCARDED, view->counts.expanded); /* turned back */
    }
    return event;
}

static void hear(gpointer data, TfEventKind kind, const TfFrame *frame, TfAmount amount)
{
    TfReplayedTree *self = data;
    TfView *view = self->view;
    if (self->is_in_shown_step && view->moment.event > 0 && view->events->len >= view->moment.event) {
        tf_view_add_event(view, tf_event_make(kind, TF_NO_NODE)); /* still to come */
        return;
    }
    const TfEvent event = apply(self, kind, frame, amount);
    count_event(&view->counts, &event, info_of(self, self->top)->depth);
    if (self->is_in_shown_step)
        tf_view_add_event(view, event);
}

/* Leaves the trees of the rounds that end by `step` behind, and plants the next. */
static void reach_round(TfReplayedTree *self, guint64 step)
{
    while (self->round + 1 < self->view->n_rounds &&
           tf_view_get_layer(self->view, self->round + 1).steps_before <= step) {
        TfNodeInfo *root = info_of(self, self->top);
        root->state = root->expanded_at ? TF_NODE_CLOSED : TF_NODE_DISCARDED;
        self->round++;
        self->top = TF_NO_NODE;
        self->top = add_node(self, self->walk->frames, TF_NODE_OPEN, step);
    }
}

/* Begins the tree, and returns the step after which it does. A step that ends a round still shows that
 * round; the next one starts afresh. */
static guint64 begin(TfReplayedTree *self, guint64 step)
{
    TfView *view = self->view;
    const bool is_recursive = self->walk->backups != NULL;
    const guint64 before = step ? step - 1 : 0;
    const guint layer = tf_view_count_layers_by(view, before) - 1;
    const guint slowness = self->walk->heuristic->slowness + view->space->most_edges / (2 * TF_EDGE_ROOM);
    const guint64 recent =
        tf_view_inside(view)->is_brief || is_recursive ? 1 : MAX(2, RECENT_STEPS / slowness);
    const bool is_whole = recent > 1 && step <= recent;
    const guint64 round_began = is_recursive || is_whole ? 0 : tf_view_get_layer(view, layer).steps_before;
    const guint64 first = MAX(round_began, step > recent ? step - recent : 0);
    view->n_rounds = tf_options_have(view->options, TF_TRAIT_ROUNDS) ? layer + 1 : 0;
    view->is_sampled = first > round_began && !is_recursive;
    self->round = is_whole || is_recursive ? 0 : layer;
    g_array_set_size(self->nodes, 0);
    g_array_set_size(self->children, 0);
    g_array_set_size(self->roots, 0);
    if (recent > 1)
        add_samples(self, round_began, first);
    tf_path_search_replay(get_search(self), self->walk, first);
    add_path(self, TF_NODE_OPEN);
    view->counts = self->walk->state.counts;
    view->bound =
        is_recursive ? self->walk->backups[self->walk->depth].limit : tf_view_get_layer(view, layer).level;
    reach_round(self, first);
    view->current = self->top;
    return first;
}

static void add_ending(TfReplayedTree *self, guint64 step)
{
    TfView *view = self->view;
    const TfStatus ending = tf_view_is_in_last_step(view) ? view->summary->status : TF_RUNNING;
    TfEvent event = {TF_EVENT_RAISE_BOUND, self->top, TF_NO_NODE, {TF_NO_ACTION}, self->walk->state.bound};
    if (step > 0 && view->n_rounds > 0 && self->walk->state.bound != view->bound)
        tf_view_add_event(view, event);
    event.kind = ending == TF_SOLVED ? TF_EVENT_FOUND : TF_EVENT_GIVE_UP;
    const bool gives_up = ending == TF_CUTOFF || ending == TF_EXHAUSTED;
    if (ending == TF_SOLVED || gives_up)
        tf_view_add_event(view, event);
    if (gives_up && view->moment.event == 0) {
        view->counts.open = 0;
        info_of(self, self->top)->state = step ? TF_NODE_CLOSED : TF_NODE_DISCARDED;
    }
}

void tf_replayed_tree_seek(TfView *view)
{
    TfReplayedTree *self = tf_view_inside(view)->store;
    const TfObserver observer = {hear, self};
    const guint64 step = tf_view_get_step(view);
    self->view = view;
    for (guint64 done = begin(self, step); done < step; done++) {
        reach_round(self, done);
        self->is_in_shown_step = done + 1 == step;
        tf_walk_advance(self->walk, 1, &observer);
    }
    if (step == 0)
        tf_view_add_event(view, tf_event_make(TF_EVENT_START, self->top));
    add_ending(self, step);
    view->here = self->top;
    view->n_nodes = self->nodes->len;
    view->n_roots = self->roots->len;
}
