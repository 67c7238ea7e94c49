/* Reads the states and the moves of one problem, as people and programs write them. */
#pragma once

#include "check/read/print-line.h"
#include "check/read/route.h"

typedef struct _TfReader TfReader;
typedef struct _TfWork TfWork;

/* Why a list of states was not read to its end. */
typedef struct {
    char *text;   /* what stood in the place of a state */
    char *reason; /* if that is plainly meant as a state which the problem lacks, such as a wall; else NULL */
    guint n_further; /* with a reason, how many states are listed after that one */
} TfMisreading;

/* How one kind's states and moves are written. */
typedef struct {
    const TfKind *kind;
    /* For each further order in which the numbers of a state may be listed, a sentence that says so. It ends
     * in NULL, and is translated where it is used. */
    const char *const *other_listings;
    const char *state_code[TF_N_CODE_LANGUAGES]; /* the part of a print line that gives the state */
    /* Appends the states that `text` lists. Returns whether that was all of it. */
    bool (*read_states)(TfReader *reader, const char *text, GArray *states, TfMisreading *misreading);
    /* NULL unless `text` is a list of moves. */
    TfRoute *(*read_moves)(TfReader *reader, const char *text);
    /* A move's letters for a table of results. It may be NULL. */
    const char *(*name_move)(const TfSpace *space, TfAction action);
    /* Finds the expansions and the solution in a program's output that has no tags, and erases the states. It
     * is NULL where states cannot be told from other words and numbers. */
    void (*read_untagged)(TfReader *reader, char *text, TfWork *work);
} TfSpelling;

struct _TfReader {
    const TfSpelling *spelling;
    const TfSpace *space;
    guint listing;     /* 0, or one more than an index of `other_listings` */
    GHashTable *names; /* what a spelling has looked up in advance, or NULL */
    gsize longest_name;
    bool has_skipped_number; /* in a remark beside a state */
};

/* The first serves any kind whose states have numbers and names. */
extern const TfSpelling tf_name_spelling, tf_tile_spelling, tf_grid_spelling;

const TfSpelling *tf_spelling_find(const TfKind *kind);

/* It borrows `space`. */
TfReader tf_reader_make(const TfSpace *space);
void tf_reader_clear(TfReader *reader);

/* As tf_states_new() makes them; NULL unless all of `text` is states. */
GArray *tf_reader_read_states(TfReader *reader, const char *text);
/* From states or from moves; NULL if `text` is neither. */
TfRoute *tf_reader_read_path(TfReader *reader, const char *text);
/* Fills in the route's `moves`, if it lacks them. */
void tf_reader_name_moves(const TfReader *reader, TfRoute *route);

void tf_misreading_clear(TfMisreading *misreading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfReader, tf_reader_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfMisreading, tf_misreading_clear)
