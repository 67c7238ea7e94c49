#include "lesson/staging.h"

#include "base/text.h"

const char *const tf_colouring_names[] = {
    [TF_COLOUR_BY_STATE] = "state", [TF_COLOUR_BY_F] = "f", [TF_COLOUR_BY_TIME] = "time", NULL};

const char *const tf_picture_names[] = {[TF_PICTURE_AUTO] = "auto",     [TF_PICTURE_TREE] = "tree",
                                        [TF_PICTURE_MAP] = "map",       [TF_PICTURE_PLANE] = "plane",
                                        [TF_PICTURE_PARITY] = "parity", [TF_PICTURE_SPACE] = "space",
                                        [TF_PICTURE_BOTH] = "both",     NULL};

bool tf_picture_kind_parse(const char *name, TfPictureKind *kind, GError **error)
{
    const int choice = tf_parse_choice(name, "view", tf_picture_names, error);
    *kind = MAX(choice, 0);
    return choice >= 0;
}

bool tf_colouring_parse(const char *name, TfColouring *colouring, GError **error)
{
    const int choice = tf_parse_choice(name, "colour", tf_colouring_names, error);
    *colouring = MAX(choice, 0);
    return choice >= 0;
}
