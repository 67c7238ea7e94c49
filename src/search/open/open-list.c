#include "search/open/open-list.h"

/* A queue and a stack are one bucket. A board's g and h are small enough to share one key. */
static bool suits_buckets(const TfOpenList *self)
{
    if (self->history->options->guide.states)
        return false;
    if (self->pick == TF_PICK_OLDEST || self->pick == TF_PICK_DEEPEST)
        return true;
    return self->history->layout.is_tiles && self->pick != TF_PICK_BEST_CHILD && self->ties < TF_TIES_BOARD;
}

static void weigh_keys(TfOpenList *self)
{
    enum { H_BITS = 20 }; /* at the low end of a key, where h breaks ties */
    if (self->pick == TF_PICK_BY_LAYER) {
        self->per_g = 1 << H_BITS;
        self->per_h = 1;
    } else if (self->pick == TF_PICK_LOWEST_F) {
        self->per_g = (guint64)TF_PLAIN_WEIGHT << H_BITS;
        self->per_h = ((guint64)self->history->options->weight << H_BITS) + (self->ties == TF_TIES_LOW_H);
    } else if (self->pick == TF_PICK_LOWEST_H) {
        self->per_h = 1;
    }
}

void tf_open_list_init(TfOpenList *self, TfArena *arena, TfHistory *history)
{
    const TfOptions *options = history->options;
    *self = (TfOpenList){.history = history, .pick = options->algorithm->pick, .ties = options->ties};
    self->has_buckets = suits_buckets(self);
    self->has_bands = !self->has_buckets && self->pick == TF_PICK_LOWEST_F && !options->guide.states;
    /* Under a consistent h, one edge raises f by twice its cost at most. The ring spans that. */
    self->ring.shift = g_bit_storage(2 * history->space->greatest_cost / TF_BANDS);
    self->ring.lowest = G_MAXUINT64;
    tf_array_init(&self->heap, arena, sizeof(TfHeapEntry));
    tf_array_init(&self->front, arena, sizeof(TfHeapEntry));
    if (self->has_buckets) {
        weigh_keys(self);
        tf_array_init(&self->buckets, arena, sizeof(TfBucket));
        tf_id_table_init(&self->bucket_ids, arena);
    }
}

void tf_open_list_clear(TfOpenList *self)
{
    tf_array_clear(&self->buckets);
    tf_array_clear(&self->heap);
    tf_array_clear(&self->front);
    tf_id_table_clear(&self->bucket_ids);
}

void tf_open_list_reserve(TfOpenList *self, guint count)
{
    tf_array_reserve(&self->heap, count);
    tf_array_reserve(&self->front, count);
}

static int compare_names(const TfHistory *history, TfNodeId a, TfNodeId b)
{
    const TfState first = tf_history_get_state(history, a);
    const TfState second = tf_history_get_state(history, b);
    return history->options->kind->compare_states(history->space->problem, &first, &second);
}

/* Name by name from the start. A path comes before those that go on from it. */
static int compare_paths(const TfHistory *history, TfNodeId a, TfNodeId b)
{
    guint32 depths[] = {tf_history_depth(history, tf_history_node(history, a)),
                        tf_history_depth(history, tf_history_node(history, b))};
    int difference = (depths[0] > depths[1]) - (depths[0] < depths[1]);
    for (; depths[0] > depths[1]; depths[0]--)
        a = tf_history_parent(history, tf_history_node(history, a));
    for (; depths[1] > depths[0]; depths[1]--)
        b = tf_history_parent(history, tf_history_node(history, b));
    for (; a != b; a = tf_history_parent(history, tf_history_node(history, a)),
                   b = tf_history_parent(history, tf_history_node(history, b))) {
        const int here = compare_names(history, a, b);
        difference = here != 0 ? here : difference;
    }
    return difference;
}

static inline bool wins_tie(const TfOpenList *self, TfNodeId a, TfNodeId b)
{
    if (self->ties < TF_TIES_BOARD)
        return self->ties == TF_TIES_NEWEST ? a > b : a < b;
    const int difference =
        self->ties == TF_TIES_PATH ? compare_paths(self->history, a, b) : compare_names(self->history, a, b);
    return difference != 0 ? difference < 0 : a < b;
}

/* No two buckets have the same rank. */
TF_INLINE bool entry_precedes(const TfOpenList *self, const TfHeapEntry *a, const TfHeapEntry *b)
{
    if (a->rank.first != b->rank.first)
        return a->rank.first < b->rank.first;
    return a->rank.second != b->rank.second ? a->rank.second < b->rank.second
                                            : wins_tie(self, (TfNodeId)a->node, (TfNodeId)b->node);
}

TF_INLINE TfHeapEntry make_entry(const TfOpenList *self, TfNodeId id)
{
    return (TfHeapEntry){tf_open_list_get_rank(self, tf_history_node(self->history, id),
                                               self->history->layout, self->history->options),
                         .node = id};
}

bool tf_open_list_precedes(const TfOpenList *self, TfNodeId a, TfNodeId b)
{
    const TfHeapEntry first = make_entry(self, a);
    const TfHeapEntry second = make_entry(self, b);
    return entry_precedes(self, &first, &second);
}

static inline TfHeapEntry *entry_at(const TfOpenList *self, guint32 index)
{
    return TF_AT(&self->heap, TfHeapEntry, index);
}

/* Returns the place for `entry`. */
TF_INLINE TfHeapEntry *make_room_in_heap(TfOpenList *self, const TfHeapEntry *entry)
{
    guint32 hole = self->heap.length;
    TF_APPEND(&self->heap, TfHeapEntry);
    for (; hole > 0 && entry_precedes(self, entry, entry_at(self, (hole - 1) / 2)); hole = (hole - 1) / 2)
        *entry_at(self, hole) = *entry_at(self, (hole - 1) / 2);
    return entry_at(self, hole);
}

static void heap_pop(TfOpenList *self)
{
    const TfHeapEntry last = *entry_at(self, --self->heap.length);
    guint32 hole = 0;
    for (guint32 child = 1; child < self->heap.length; hole = child, child = 2 * hole + 1) {
        child += child + 1 < self->heap.length &&
                 entry_precedes(self, entry_at(self, child + 1), entry_at(self, child));
        if (!entry_precedes(self, entry_at(self, child), &last))
            break;
        *entry_at(self, hole) = *entry_at(self, child);
    }
    *entry_at(self, hole) = last;
}

/* NULL if there is none. */
static inline TfHeapEntry *get_front(const TfOpenList *self)
{
    return self->front.length ? TF_AT(&self->front, TfHeapEntry, self->front.length - 1) : NULL;
}

/* A search that is closing in adds the best entry at each step and takes it out at the next. A stack
 * does that for nothing, where the heap would sift it all the way up and down again. */
TF_INLINE void add_entry(TfOpenList *self, TfHeapEntry entry)
{
    const TfHeapEntry *front = get_front(self);
    TfHeapEntry *place = !front || entry_precedes(self, &entry, front) ? TF_APPEND(&self->front, TfHeapEntry)
                                                                       : make_room_in_heap(self, &entry);
    *place = entry;
}

/* NULL if there is none. */
static inline const TfHeapEntry *get_first_entry(const TfOpenList *self)
{
    const TfHeapEntry *front = get_front(self);
    if (self->heap.length == 0 || (front && entry_precedes(self, front, entry_at(self, 0))))
        return front;
    return entry_at(self, 0);
}

static TfBucket *look_up_bucket(TfOpenList *self, guint64 key)
{
    TfProbe probe = tf_id_table_probe(&self->bucket_ids, tf_id_table_make_tag(key));
    for (guint32 id = tf_probe_next(&probe); id != TF_NO_ID; id = tf_probe_next(&probe))
        if (TF_AT(&self->buckets, TfBucket, id)->key == key)
            return TF_AT(&self->buckets, TfBucket, id);
    tf_id_table_insert(&self->bucket_ids, &probe, self->buckets.length);
    TfBucket *bucket = TF_APPEND(&self->buckets, TfBucket);
    *bucket = (TfBucket){key, TF_NO_NODE, TF_NO_NODE};
    return bucket;
}

static inline TfBucket *get_bucket(TfOpenList *self, guint64 key)
{
    TfBucket **recent = &self->recent[key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 56];
    if (!*recent || (*recent)->key != key)
        *recent = look_up_bucket(self, key);
    return *recent;
}

void tf_open_list_push_to_heap(TfOpenList *self, TfNodeId id, TfRank rank)
{
    add_entry(self, (TfHeapEntry){rank, .node = id});
}

void tf_open_list_push_to_bucket(TfOpenList *self, TfNodeId id, TfNode *node)
{
    const guint64 g = self->pick == TF_PICK_BY_LAYER ? tf_history_depth(self->history, node) : node->tile.g;
    const guint64 key = self->per_g * g + self->per_h * node->tile.h; /* 0 for a queue or a stack */
    TfBucket *bucket = get_bucket(self, key);
    TfNodeId *link = &bucket->head;
    if (bucket->head == TF_NO_NODE)
        add_entry(self, (TfHeapEntry){{key}, .bucket = bucket});
    else if (self->pick == TF_PICK_DEEPEST) /* at the front, but behind its elder siblings */
        link = tf_history_node(self->history, id - 1)->generated_at == node->generated_at
                   ? &tf_history_node(self->history, id - 1)->next
                   : link;
    else if (self->ties != TF_TIES_NEWEST)
        link = &tf_history_node(self->history, bucket->tail)->next;
    node->next = *link;
    *link = bucket->tail = id;
}

static guint64 find_lowest_band(const TfBandRing *ring)
{
    for (guint64 band = ring->current + 1; band < ring->current + TF_BANDS; band = (band | 63) + 1) {
        const guint64 bits = ring->is_used[band % TF_BANDS / 64] >> band % 64;
        if (bits)
            return band + (guint)__builtin_ctzll(bits);
    }
    return G_MAXUINT64;
}

/* Moves the lowest band into the heap. It stops short, and returns false, if memory has run out. */
static bool pour_band(TfOpenList *self)
{
    TfBandRing *ring = &self->ring;
    const guint slot = ring->lowest % TF_BANDS;
    for (TfNodeId *head = &ring->heads[slot]; *head != TF_NO_NODE;) {
        const TfNode *node = tf_history_node(self->history, *head);
        if (!tf_array_has_room(&self->heap) || !tf_array_has_room(&self->front))
            return false;
        if (node->fate == TF_FATE_OPEN)
            add_entry(self, make_entry(self, *head));
        *head = node->next;
    }
    ring->is_used[slot / 64] &= ~((guint64)1 << slot % 64);
    ring->current = ring->lowest;
    ring->lowest = find_lowest_band(ring);
    return true;
}

static inline bool find_first_entry(TfOpenList *self)
{
    TfBandRing *ring = &self->ring;
    self->first = get_first_entry(self);
    if (!self->has_bands)
        return self->first != NULL;
    while (!self->first || self->first->rank.first >> ring->shift >= ring->lowest) {
        if (ring->lowest == G_MAXUINT64 || !pour_band(self))
            return false;
        self->first = get_first_entry(self);
    }
    ring->current = MAX(ring->current, self->first->rank.first >> ring->shift);
    return true;
}

TfNodeId tf_open_list_peek(TfOpenList *self)
{
    while (find_first_entry(self)) {
        const TfNodeId id = self->has_buckets ? self->first->bucket->head : (TfNodeId)self->first->node;
        if (tf_history_node(self->history, id)->fate == TF_FATE_OPEN)
            return id;
        tf_open_list_pop(self);
    }
    return TF_NO_NODE;
}

void tf_open_list_pop(TfOpenList *self)
{
    TfBucket *bucket = self->has_buckets ? self->first->bucket : NULL;
    if (bucket)
        bucket->head = tf_history_node(self->history, bucket->head)->next;
    if (!bucket || bucket->head == TF_NO_NODE) {
        if (self->first == get_front(self))
            self->front.length--;
        else
            heap_pop(self);
        return;
    }
    /* The coming picks lie anywhere in memory: have them on their way, each a step before it is read. */
    const TfNodeId second_id = tf_history_node(self->history, bucket->head)->next;
    const TfNode *second = second_id == TF_NO_NODE ? NULL : tf_history_node(self->history, second_id);
    if (second && second->generated_at)
        __builtin_prefetch(tf_history_expansion(self->history, second->generated_at)->words);
    if (second && second->next != TF_NO_NODE)
        __builtin_prefetch(tf_history_node(self->history, second->next));
}
