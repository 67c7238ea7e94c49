/* The pictures of a web page. Each is drawn twice, for the room that it gets on a wide screen and on a
 * phone, and the style shows the one that suits. A unit of the drawing is then at least a CSS pixel. */
#pragma once

#include "export/deck.h"
#include "export/image-store.h"

/* On a phone, a search that is shown both as its space and as its tree has a picture for each. */
typedef enum { TF_SLOT_WIDE, TF_SLOT_PHONE, TF_SLOT_PHONE_TREE, TF_N_SLOTS } TfPictureSlot;

typedef struct {
    TfDeck *deck;
    TfImageStore *images;
    TfTreePlan plans[TF_MAX_SEARCHES][TF_N_SLOTS];
    GError *error; /* the first failure to draw */
} TfPagePictures;

TfPagePictures tf_page_pictures_make(TfDeck *deck);
void tf_page_pictures_clear(TfPagePictures *pictures);

/* Stages the deck's frames, which must be taken in their order. */
bool tf_page_pictures_turn(TfPagePictures *pictures, guint index, GError **error);

/* These add <img> elements for the frame that was turned to. */
void tf_page_pictures_add_search(TfPagePictures *pictures, GString *out, guint search);
/* The present state and the goal, for a kind that shows them beside its searches. */
void tf_page_pictures_add_side(TfPagePictures *pictures, GString *out);
/* The size of a small picture of one state. It is 0 by 0 for a kind whose names say it all. */
TfPoint tf_page_pictures_measure_state(const TfProblem *problem);
void tf_page_pictures_add_state(TfPagePictures *pictures, GString *out, const TfScene *scene, TfNodeId id);

/* All the images, as tf_image_store_pack() gives them. Fails if one could not be drawn. */
char *tf_page_pictures_pack(const TfPagePictures *pictures, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfPagePictures, tf_page_pictures_clear)
