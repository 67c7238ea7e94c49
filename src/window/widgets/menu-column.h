/* The columns of a popover that shows a whole menu at once, so that no entry is behind a submenu. */
#pragma once

#include <gtk/gtk.h>

/* Returns the new column, which `columns` owns. */
GtkBox *tf_menu_column_add(GtkBox *columns);
void tf_menu_column_add_heading(GtkBox *column, const char *heading);
/* A button for each entry, which closes the popover that it is in. */
void tf_menu_column_add_entries(GtkBox *column, GMenuModel *model);
