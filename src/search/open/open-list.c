#include "search/open/open-list.h"

void tf_open_list_init(TfOpenList *self, TfArena *arena, TfHistory *history)
{
    *self =
        (TfOpenList){.history = history,
                     .pick = history->options->algorithm->pick,
                     .ties = history->options->ties,
                     .is_unlinked = history->options->ties == TF_TIES_BOARD || history->options->guide.tiles};
    enum { H_BITS = 20 }; /* at the low end of a key, where h breaks ties */
    if (self->pick == TF_PICK_BY_LAYER) {
        self->per_g = 1 << H_BITS;
        self->per_h = 1;
    } else if (self->pick == TF_PICK_LOWEST_F || self->pick == TF_PICK_LOWEST_H) {
        self->per_g = tf_options_get_f(history->options, 1, 0) << H_BITS;
        self->per_h = (tf_options_get_f(history->options, 0, 1) << H_BITS) + (self->ties == TF_TIES_LOW_H);
    }
    tf_array_init(&self->buckets, arena, sizeof(TfBucket));
    tf_array_init(&self->heap, arena, sizeof(TfHeapEntry));
    tf_array_init(&self->front, arena, sizeof(TfHeapEntry));
    tf_id_table_init(&self->bucket_ids, arena);
}

void tf_open_list_clear(TfOpenList *self)
{
    tf_array_clear(&self->buckets);
    tf_array_clear(&self->heap);
    tf_array_clear(&self->front);
    tf_id_table_clear(&self->bucket_ids);
}

static int compare_boards(const TfHistory *history, const TfNode *a, const TfNode *b)
{
    guint64 words[2][TF_MAX_WORDS] = {0};
    tf_history_load(history, a, words[0], history->n_words);
    tf_history_load(history, b, words[1], history->n_words);
    int difference = 0;
    for (guint cell = 0; cell < tf_size_cells(history->size) && difference == 0; cell++)
        difference = (int)tf_packed_get(words[0], cell, history->n_words) -
                     (int)tf_packed_get(words[1], cell, history->n_words);
    return difference;
}

bool tf_open_list_precedes(const TfOpenList *self, TfNodeId a, TfNodeId b)
{
    const TfNode *first = tf_history_node(self->history, a);
    const TfNode *second = tf_history_node(self->history, b);
    const guint64 key = tf_open_list_get_key(self, first);
    const guint64 other_key = tf_open_list_get_key(self, second);
    if (key != other_key)
        return key < other_key;
    if (self->pick == TF_PICK_DEEPEST && first->generated_at != second->generated_at)
        return first->generated_at > second->generated_at;
    const int difference = self->ties == TF_TIES_BOARD ? compare_boards(self->history, first, second) : 0;
    if (difference != 0)
        return difference < 0;
    return self->ties == TF_TIES_NEWEST ? a > b : a < b;
}

static inline TfHeapEntry *entry_at(const TfOpenList *self, guint32 index)
{
    return TF_AT(&self->heap, TfHeapEntry, index);
}

static inline bool entry_precedes(const TfOpenList *self, const TfHeapEntry *a, const TfHeapEntry *b)
{
    return a->key != b->key ? a->key < b->key : tf_open_list_precedes(self, a->node, b->node);
}

static void heap_push(TfOpenList *self, TfHeapEntry entry)
{
    guint32 hole = self->heap.length;
    tf_array_append(&self->heap);
    for (; hole > 0 && entry_precedes(self, &entry, entry_at(self, (hole - 1) / 2)); hole = (hole - 1) / 2)
        *entry_at(self, hole) = *entry_at(self, (hole - 1) / 2);
    *entry_at(self, hole) = entry;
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
static inline void add_entry(TfOpenList *self, TfHeapEntry entry)
{
    const TfHeapEntry *front = get_front(self);
    if (!front || entry_precedes(self, &entry, front))
        *(TfHeapEntry *)tf_array_append(&self->front) = entry;
    else
        heap_push(self, entry);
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
    TfBucket *bucket = tf_array_append(&self->buckets);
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

void tf_open_list_push(TfOpenList *self, TfNodeId id, TfNode *node)
{
    const guint64 key = tf_open_list_get_key(self, node);
    if (self->is_unlinked) {
        add_entry(self, (TfHeapEntry){key, NULL, id});
        return;
    }
    TfBucket *bucket = get_bucket(self, key);
    TfNodeId *link = &bucket->head;
    if (bucket->head == TF_NO_NODE)
        add_entry(self, (TfHeapEntry){key, bucket, id});
    else if (self->pick == TF_PICK_DEEPEST) /* at the front, but behind its elder siblings */
        link = tf_history_node(self->history, id - 1)->generated_at == node->generated_at
                   ? &tf_history_node(self->history, id - 1)->next
                   : link;
    else if (self->ties != TF_TIES_NEWEST)
        link = &tf_history_node(self->history, bucket->tail)->next;
    node->next = *link;
    *link = bucket->tail = id;
}

TfNodeId tf_open_list_peek(TfOpenList *self)
{
    while ((self->first = get_first_entry(self))) {
        const TfNodeId id = self->first->bucket ? self->first->bucket->head : self->first->node;
        if (tf_history_node(self->history, id)->fate == TF_FATE_OPEN)
            return id;
        tf_open_list_pop(self);
    }
    return TF_NO_NODE;
}

void tf_open_list_pop(TfOpenList *self)
{
    TfBucket *bucket = self->first->bucket;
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
        __builtin_prefetch(tf_history_expansion(self->history, second->generated_at)->board);
    if (second && second->next != TF_NO_NODE)
        __builtin_prefetch(tf_history_node(self->history, second->next));
}
