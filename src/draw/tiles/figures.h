/* Plain boards for an exam or a report. Each drawing needs the size that is measured for it. */
#pragma once

#include "draw/canvas.h"

TfPoint tf_puzzle_figure_measure(const TfPuzzle *puzzle);
/* The start beside the goal. */
void tf_draw_puzzle_figure(const TfCanvas *canvas, const TfPuzzle *puzzle);

TfPoint tf_solution_strip_measure(const TfSearch *search);
/* The boards of a solved search from the start to the goal, in rows, with the moves between them. */
void tf_draw_solution_strip(const TfCanvas *canvas, const TfSearch *search);
