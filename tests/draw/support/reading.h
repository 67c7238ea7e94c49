/* Reads the report of a drawing as a person reads the picture. The strings that come back are interned. */
#pragma once

#include "draw/report.h"

#define EVERYWHERE ((TfBox){-1e9, -1e9, 2e9, 2e9})

#define for_each_drawn(drawn, report)                                                                        \
    for (const TfDrawn *(drawn) = (TfDrawn *)(report)->data;                                                 \
         (drawn) < (TfDrawn *)(report)->data + (report)->len; (drawn)++)

/* Fails the test, and lets it go on. */
#define assert_text(text, expected) test_assert_text(G_STRLOC, text, expected)
#define assert_reads(report, role, expected) assert_text(test_read(report, role, EVERYWHERE), expected)
#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1.5)
void test_assert_text(const char *place, const char *text, const char *expected);

/* The texts of one role whose middle is in `box`, in the order of drawing, with " | " between them. */
const char *test_read(const GArray *report, TfTextRole role, TfBox box);
/* The one board in `box`, by where its numbers stand: "2 8 3/1 6 4/7 0 5". */
const char *test_read_board(const GArray *report, TfBox box);
/* The shapes whose middle is in `box`, counted by their look: "2 closed lines, 1 dashed open line". */
const char *test_read_shapes(const GArray *report, TfBox box);
/* Its name in the theme for print, such as "open", "pale open", "series 1" or "band 0". */
const char *test_name_colour(TfColour colour);

/* These give the first that there is, and there must be one. */
const TfDrawn *test_find_text(const GArray *report, TfTextRole role, const char *text);
const TfDrawn *test_find_node(const GArray *report, TfNodeId node);
/* The TfDrawns of one kind whose colour has this name; or all of the kind, for NULL. */
GPtrArray *test_select(const GArray *report, TfDrawnKind kind, const char *colour);
/* The last fill that was drawn under `point`, or NULL. */
const TfDrawn *test_find_fill(const GArray *report, TfPoint point);

TfPoint test_get_corner(const TfDrawn *shape, int index); /* -1 is the last */
/* The value that a chart's ticks give to a place along their axis, which must be linear. */
double test_read_axis(const GArray *report, TfTextRole ticks, double place);
bool test_boxes_overlap(TfBox a, TfBox b, double tolerance);

/* Fails the test if a text is clipped, cut short, covered, or of the colour of its ground. */
void test_assert_legible(const GArray *report, const char *what);
