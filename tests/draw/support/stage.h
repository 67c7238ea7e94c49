/* Searches set up from a command line, and drawn. Each drawing gives its report. */
#pragma once

#include "draw/report.h"
#include "draw/viewport.h"
#include "export/draft.h"
#include "export/view-set.h"
#include "support/support.h"

#define SMALL "--board '2 8 3/1 6 4/7 0 5' --goal '1 2 3/8 0 4/7 6 5' "
#define DEEP "--board '7 2 4/5 0 6/8 3 1' --goal '0 1 2/3 4 5/6 7 8' "
#define FIFTEEN "--board '5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12' "
#define LARGE                                                                                                \
    "--board '9 8 2 3 11 5/1 7 16 15 10 6/13 14 21 4 17 12/19 20 27 22 23 18/25 26 28 29 0 24/31 32 33 34 "  \
    "35 30' "

/* The A* figure of Nilsson's book. These are its nodes, with the step that expands each:
 *
 *   #0 0+4 (1) ─ L #1 1+5
 *              ─ U #2 1+3 (2) ─ L #4 2+3 (3) ─ U #7 3+3, D #8 3+4
 *                             ─ U #5 2+3 (4) ─ L #9 3+2 (5) ─ D #11 4+1 (6) ─ R #12 5+0, D #13 5+2
 *                                            ─ R #10 3+4
 *                             ─ R #6 2+4
 *              ─ R #3 1+5 */
#define BOOK SMALL "--algorithm astar --heuristic misplaced --conventions nilsson "

#define ROOMY ((TfPoint){900, 640})

typedef struct {
    TfLesson *lesson;
    TfHandout handout;
    TfDraft draft;
    TfViewSet view_set;
    TfScene model, scenes[TF_MAX_SEARCHES];
    char *pointed;
    TfViewport viewport; /* of the first search */
} TestStage;

/* test_init(), with the translations at hand. */
void test_drawing_init(int *argc, char ***argv);

/* Takes the arguments of `export`, and --show and --point as a lesson's stop has them. Unless --what names
 * a handout, the searches run to their end, and are then wound back to --step. */
TestStage *test_stage_new(const char *format, ...) G_GNUC_PRINTF(1, 2);
void test_stage_free(TestStage *stage);
void test_stage_seek(TestStage *stage, guint64 step);
/* Gives the path of a lesson file with this text, for the arguments. */
char *test_write_lesson(const char *text);

/* A canvas without pixels, in the look for print. There is one at a time. */
const TfCanvas *test_canvas_begin(TfPoint size);
GArray *test_canvas_end(void);

/* The first search's picture, as the window has it. */
GArray *test_stage_draw(TestStage *stage, TfPoint size);
/* The node that a click there would find. */
TfNodeId test_stage_find_node(TestStage *stage, TfPoint size, TfPoint point);

/* These set the stage, draw it and clear it. */
GArray *test_draw_picture(const char *arguments);
GArray *test_draw_figure(const char *arguments);
/* The reports of all slides, which are `width` wide. */
GPtrArray *test_draw_slides(const char *arguments, double width);
/* The slide of --step. */
GArray *test_draw_slide(const char *arguments, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestStage, test_stage_free)
