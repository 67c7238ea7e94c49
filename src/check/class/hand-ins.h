/* The files that a class has handed in, from folders and zip files. Nothing is unpacked to disk. */
#pragma once

#include "base/base.h"

/* Limits for one marking. What is beyond them is listed, and not read. */
enum {
    TF_MAX_HAND_INS = 20000,
    TF_MAX_UNPACKED = 512 << 20, /* bytes, from all zip files */
    TF_MAX_INNER_ZIP = 64 << 20, /* bytes of a zip file within another */
    TF_MAX_ZIP_DEPTH = 2,
    TF_MAX_FOLDER_DEPTH = 8,
};

typedef enum {
    TF_HAND_IN_TEXT,
    TF_HAND_IN_BY_HAND, /* a photo, a PDF or the like */
    TF_HAND_IN_PROGRAM,
    TF_HAND_IN_UNREADABLE,
} TfHandInKind;

typedef struct {
    char *path;    /* a zip file stands in it as a folder does */
    gsize n_given; /* the bytes of it that are folders which the user named */
    TfHandInKind kind;
    GBytes *contents; /* or NULL, if they are still on disk */
    char *reason;     /* why it is not read, for all but a text */
} TfHandIn;

/* A list of TfHandIns. */
GArray *tf_hand_ins_new(void);
/* Adds a file, "-", or all that a folder or a zip file holds, in the order of their names. Returns whether it
 * was a folder or a zip file. */
bool tf_hand_ins_add(GArray *hand_ins, const char *path, const TfProgress *progress);
/* The text of one. That of a web page, which is how platforms keep what was typed, comes without its tags. */
GBytes *tf_hand_in_read(const TfHandIn *hand_in, GError **error);
