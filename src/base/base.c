#include "base/base.h"

G_DEFINE_QUARK(tf_error, tf_error)

bool tf_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(TF_ERROR, TF_ERROR_INPUT, format, arguments));
    va_end(arguments);
    return false;
}

bool tf_refuse_table_memory(GError **error)
{
    g_set_error_literal(error, TF_ERROR, TF_ERROR_MEMORY,
                        _("There is not enough memory for the heuristic’s tables."));
    return false;
}

bool tf_progress_is_cancelled(const TfProgress *progress)
{
    return progress && g_cancellable_is_cancelled(progress->cancellable);
}

bool tf_progress_report(TfProgress *progress, double fraction, GError **error)
{
    if (!progress)
        return true;
    g_atomic_int_set(&progress->permille, (int)(1000 * CLAMP(fraction, 0, 1)));
    return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}
