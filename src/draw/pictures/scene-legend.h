/* The legend of a search's picture. Colours that mean something new are always explained. */
#pragma once

#include "draw/pictures/picture.h"

/* For a picture's add_legend(): what the colours of the nodes mean, with these keys for those that wait and
 * for the rest. TF_KEY_DASHES stands for a tree, which may have crosses too. */
void tf_legend_add_colours(TfLegend *legend, const TfScene *scene, TfLegendKey waiting, TfLegendKey key);

/* Returns the height that it takes, which may be 0. Without a cairo context it only measures. */
double tf_draw_scene_legend(const TfCanvas *canvas, const TfScene *scene, const TfPictureInfo *picture);
