#include "session/look.h"

#include "draw/kinds/drawing.h"
#include "session/session-private.h"

enum { LANE_WIDTH = 340, STAGE_WIDTH = 560 };

const TfLook *tf_session_get_look(const TfSession *self)
{
    return &self->look;
}

void tf_look_set_screen(TfSession *self, const TfTheme *theme, double scale, int room)
{
    self->look.theme = *theme;
    self->look.scale = scale;
    self->look.room = room;
    tf_session_notify(self, TF_CHANGE_LOOK);
}

void tf_look_set_picture(TfSession *self, TfPictureKind picture)
{
    self->look.picture = self->document.present.lesson->picture = picture;
    self->look.shows_overlay &= picture == TF_PICTURE_AUTO || picture == TF_PICTURE_MAP;
    tf_session_notify(self, TF_CHANGE_LOOK);
}

void tf_look_stage(TfSession *self, TfStaging staging)
{
    static const struct {
        TfPanels panel;
        TfPart part;
    } parts[] = {{TF_SHOW_OPEN, TF_PART_LISTS},
                 {TF_SHOW_CODE, TF_PART_CODE},
                 {TF_SHOW_DUPLICATES, TF_PART_DUPLICATES}};
    TfLook *look = &self->look;
    look->picture = staging.picture;
    look->colouring = staging.colouring;
    look->shows_shares = staging.panels & TF_SHOW_SHARES;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        look->in_present[parts[i].part] =
            staging.panels & parts[i].panel ? TF_VISIBILITY_SHOWN : TF_VISIBILITY_HIDDEN;
    tf_session_notify(self, TF_CHANGE_LOOK);
}

TfList tf_look_get_list(const TfSession *self)
{
    const TfView *view = tf_session_get_lane(self, self->focus)->view;
    return view && !tf_view_has_open(view) ? TF_LIST_OPEN : self->look.list;
}

void tf_look_set_list(TfSession *self, TfList list)
{
    self->look.list = list;
    tf_session_select(self, self->focus, TF_NO_NODE);
}

void tf_look_show_lab(TfSession *self, bool is_shown)
{
    if (self->look.is_in_lab == is_shown)
        return;
    self->look.is_in_lab = is_shown;
    tf_session_notify(self, TF_CHANGE_LOOK);
}

bool tf_look_shows_part(const TfSession *self, TfPart part)
{
    const TfLook *look = &self->look;
    const TfVisibility visibility = look->is_presenting ? look->in_present[part] : look->at_desk[part];

    const double spare = look->room / look->scale - (look->is_writing ? TF_RIGHT_WIDTH : 0) -
                         MAX(STAGE_WIDTH, LANE_WIDTH * tf_session_count_columns(self));
    if (visibility != TF_VISIBILITY_AUTOMATIC)
        return visibility == TF_VISIBILITY_SHOWN;
    if (look->is_presenting)
        return part == TF_PART_BOARD || part == TF_PART_LISTS || part == TF_PART_NARRATION;
    if (part == TF_PART_BOARD)
        return spare >= TF_LEFT_WIDTH && tf_drawing_get(self->document.present.lesson->problem)->side;
    if (part == TF_PART_CODE)
        return tf_look_shows_part(self, TF_PART_BOARD);
    return part != TF_PART_LISTS;
}

void tf_look_set_visibility(TfSession *self, TfPart part, TfVisibility visibility)
{
    TfVisibility *chosen = self->look.is_presenting ? self->look.in_present : self->look.at_desk;
    if (chosen[part] == visibility)
        return;
    chosen[part] = visibility;
    tf_session_notify(self, TF_CHANGE_LOOK);
}
