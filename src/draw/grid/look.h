/* How one cell is painted, under its numbers: as a speck, as a square or as a card. */
#pragma once

#include "draw/grid/shot.h"

static inline bool tf_grid_is_dark(const TfTheme *theme)
{
    return theme->paper.green < theme->ink.green;
}

/* Of a square or a speck. */
TfColour tf_cell_look_get_fill(const TfTheme *theme, TfShading shading, TfCellLook look);
/* Of the outline and the numbers of a card. */
TfColour tf_cell_look_get_ink(const TfTheme *theme, TfShading shading, TfCellLook look);

/* The card within the box of a cell. */
TfBox tf_cell_get_card(TfBox box);
/* On `canvas`, which need not be the shot's. Nothing is drawn outside `box`. */
void tf_draw_cell_look(const TfCanvas *canvas, const TfGridShot *shot, TfCellLook look, TfBox box);
