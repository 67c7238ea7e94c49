/* A panel in a small window of its own, over the main one. Escape closes it. */
#pragma once

#include "window/widgets/panel.h"

/* Makes a panel of `type`, and returns it. */
gpointer tf_sheet_present(GtkWindow *parent, const TfModel *model, GType type, const char *title);
void tf_sheet_close(gpointer panel);
/* The sheet that is open over `parent`, or NULL. */
GtkWindow *tf_sheet_find(GtkWindow *parent);
/* A sheet of plain text over a row of buttons, whose `labels` end in NULL. Closing it is as the first button.
 */
typedef void (*TfAnswered)(gpointer owner, guint button);
void tf_sheet_ask(GtkWindow *parent, const char *title, const char *text, const char *const *labels,
                  TfAnswered on_answered);
/* Closes the sheet once `path` is saved, or shows in `message` why it is not. */
void tf_sheet_report_saving(gpointer panel, GtkLabel *message, const char *path, const GError *error);
