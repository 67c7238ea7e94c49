/* The window as its user reads it, and its controls by the names that the user knows. */
#pragma once

#include "support/window.h"

/* A line for each thing in sight:
 *
 *   A* expands the node…         a label
 *   Right. {good}                with its tone: good, bad, question, lit or error
 *   A* | 26 | 1,480              a row of a table
 *   [Next] {disabled}            a control, by its words or its accessible name
 *   [Algorithm] A*               with its value, its description, or {on} */
char *test_screen_read(gpointer top);
/* The control in sight of this name, or NULL. "Name#2" is the second of that name, and * is any text. */
GtkWidget *test_screen_find(gpointer top, const char *name);

/* Draws all from `top` down again at the next frame. */
void test_screen_redraw(gpointer top);
/* The first controller of `type` that the widget or one around it has. */
gpointer test_screen_get_controller(GtkWidget *widget, GType type);
