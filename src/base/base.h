/* What every module needs: GLib, translation, and the one error domain. */
#pragma once

#include "config.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdbool.h>
#include <string.h>

/* For a function whose constant arguments the compiler should specialise it on. */
#define TF_INLINE static inline __attribute__((always_inline))

#define TF_ERROR (tf_error_quark())

typedef enum { TF_ERROR_INPUT, TF_ERROR_NO_BOARD, TF_ERROR_TWO_KINDS, TF_ERROR_MEMORY } TfErrorCode;

GQuark tf_error_quark(void);

/* Reports bad input and returns false, so that a check is one statement. */
bool tf_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for memory that a heuristic's tables cannot get. */
bool tf_refuse_table_memory(GError **error);

/* How long work, possibly on another thread, reports and is stopped. */
typedef struct {
    int permille; /* atomic */
    GCancellable *cancellable;
} TfProgress;

/* `progress` may be NULL. */
bool tf_progress_is_cancelled(const TfProgress *progress);
/* Records `fraction`; false, with G_IO_ERROR_CANCELLED, once cancelled. `progress` may be NULL. */
bool tf_progress_report(TfProgress *progress, double fraction, GError **error);
