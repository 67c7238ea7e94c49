/* Two buttons for any table: one copies it so that it pastes as a table, and one saves it. */
#pragma once

#include "base/table.h"
#include "window/widgets/panel.h"

#define TF_TYPE_TABLE_TOOLS (tf_table_tools_get_type())
G_DECLARE_FINAL_TYPE(TfTableTools, tf_table_tools, TF, TABLE_TOOLS, TfPanel)

/* Keeps a copy. NULL makes the buttons insensitive. `name` is suggested for its file. */
void tf_table_tools_set(TfTableTools *tools, const TfTable *table, const char *name);
/* As choosing this file does. It never replaces the key of a worksheet. */
void tf_table_tools_save(TfTableTools *tools, const char *path);
/* As HTML for word processors, and with tabs for spreadsheets and editors. */
void tf_table_copy_to_clipboard(const TfTable *table, gpointer panel);
