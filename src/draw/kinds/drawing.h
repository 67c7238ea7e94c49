/* How each kind of problem is drawn: the drawing's side of the seam. A kind without a row in the table gets
 * `tf_named_drawing`, which writes the names of its states. */
#pragma once

#include "draw/pictures/picture.h"
#include "draw/slide.h"

typedef struct {
    /* The size of a card of this shape whose text is just large enough. Its height is the same for all nodes,
     * and hidden texts take their room, so that nothing moves when they are shown. */
    TfPoint (*measure_card)(const TfTheme *theme, const TfScene *scene, const TfNodeInfo *node,
                            TfShape shape);
    /* What is inside the frame, at `scale` times that size. */
    void (*draw_card)(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, TfColour colour,
                      double scale);
    /* The room for a state in a row of a table that is `width` wide. Its height does not depend on that. */
    TfPoint (*measure_in_row)(const TfProblem *problem, double width);
    void (*draw_in_row)(const TfCanvas *canvas, const TfProblem *problem, const TfState *state, TfBox box,
                        TfHidden hidden);
    /* A state by itself, just large enough to read. These are NULL where its name says it all. */
    TfPoint (*measure_alone)(const TfProblem *problem);
    void (*draw_alone)(const TfCanvas *canvas, const TfProblem *problem, const TfState *state,
                       TfHidden hidden);
} TfStateDrawing;

/* The top of a slide's side column. */
typedef struct {
    double (*get_least_width)(const TfProblem *problem);
    double (*draw)(const TfCanvas *canvas, const TfSlide *slide); /* returns where it ends */
    /* The same in a row, for a narrow page: its height at a width, its drawing, and its words. */
    double (*measure_row)(const TfSlide *slide, double width);
    void (*draw_row)(const TfCanvas *canvas, const TfSlide *slide);
    char *(*describe)(const TfSlide *slide);
} TfSideDrawing;

/* The figures are drawn on a canvas of the size that was measured for them. */
typedef struct {
    TfPoint (*measure)(const TfTheme *theme, const TfProblem *problem);
    void (*draw)(const TfCanvas *canvas, const TfProblem *problem);
} TfEndsDrawing;

typedef struct {
    const char *label; /* of the export; translated where it is used */
    TfPoint (*measure)(const TfTheme *theme, const TfSummary *solved);
    void (*draw)(const TfCanvas *canvas, const TfSummary *solved);
} TfSolutionDrawing;

/* What the plane plots a search without a heuristic against: a whole number for each node. */
typedef struct {
    const char *title; /* of the axis; translated where it is used */
    /* Of a node that has just appeared. `of_parent` is 0 for a root. */
    guint16 (*measure)(const TfView *view, const TfNodeChange *change, guint16 of_parent);
} TfPlaneDistance;

/* All but `state` may be NULL. */
typedef struct {
    const TfStateDrawing *state;
    const TfSideDrawing *side;
    const TfEndsDrawing *ends; /* the start and the goal, for an exam */
    const TfSolutionDrawing *solution;
    const TfPlaneDistance *distance;
    const TfPictureInfo *pictures[TF_N_PICTURES]; /* its own, such as TF_PICTURE_SPACE */
    TfPictureKind
        automatic; /* what TF_PICTURE_AUTO stands for, where that is offered; by default, the tree */
} TfDrawing;

const TfDrawing *tf_drawing_get(const TfProblem *problem);
