/* The sentences under a picture, which must fit on two lines. Where there is more to say than fits, the least
 * needed sentences are shortened or left out. So a sentence may lean only on one that is needed more. */
#pragma once

#include "space/kind.h"

typedef enum { TF_DETAIL, TF_USEFUL, TF_IMPORTANT, TF_ESSENTIAL } TfNeed;

typedef struct _TfParagraph TfParagraph;

/* The columns that a paragraph may take, as tf_text_width() counts them. */
guint tf_paragraph_get_room(const TfKind *kind);

TfParagraph *tf_paragraph_new(const TfKind *kind);
void tf_paragraph_add(TfParagraph *paragraph, TfNeed need, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* What to say in place of the latest sentence if room is short. */
void tf_paragraph_offer_shorter(TfParagraph *paragraph, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Frees the paragraph, and gives its text. */
char *tf_paragraph_finish(TfParagraph *paragraph);
