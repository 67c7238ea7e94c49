/* Small things that several widgets do. */
#pragma once

#include "window/widgets/panel.h"

/* A widget that is hidden gives up the focus at once. Left to itself, GTK 4.8 can leak it. */
void tf_widget_show(gpointer widget, bool is_shown);
void tf_widget_set_class(gpointer widget, const char *name, bool is_set);
/* The name that a screen reader says. */
void tf_widget_set_name(gpointer widget, const char *name);
/* Names the controls from `top` down that GTK leaves nameless, after their label or their tooltip. */
void tf_widgets_name_controls(GtkWidget *top);

/* These leave an unchanged label alone, which saves laying the window out. They free `text`. */
void tf_label_take(GtkLabel *label, char *text);
/* A bold `heading`, which may be NULL, and then `text`. Both are plain text. */
void tf_label_take_headed(GtkLabel *label, const char *heading, char *text);
/* Hides the label for NULL or "". */
void tf_label_show(GtkLabel *label, const char *text);
/* The outcome of a request: `text`, or else the error in red. */
void tf_label_report(GtkLabel *label, const char *text, const GError *error);
/* Has a screen reader say `text`, or what the label now holds. */
void tf_widget_announce(gpointer widget, const char *text);
void tf_label_announce(GtkLabel *label);

char *tf_text_view_get_text(GtkTextView *view);
void tf_drop_down_add(GtkDropDown *drop_down, const char *label);
void tf_drop_down_clear(GtkDropDown *drop_down);

/* `text` is shown as it stands. `target` may be NULL, and is taken if it is floating. */
void tf_menu_add(GMenu *menu, const char *text, const char *action, GVariant *target);
/* Leaves an unchanged label alone, and gives a screen reader the new one. */
void tf_menu_button_set_label(GtkMenuButton *button, const char *label);

/* An animation from 0 to 1 that redraws `area`, and is skipped where the user wants none. */
AdwAnimation *tf_glide_new(GtkWidget *area);
void tf_glide_start(AdwAnimation *glide, double seconds);

/* Calls `on_drop` (data, const GValue *) with a file or a text, before any child can take it. */
void tf_widget_take_drops(gpointer widget, GCallback on_drop, gpointer data);
