/* The part of session.h that keeps what the user selects and hovers over. */
#include "session/session-private.h"

TfNodeRef tf_session_get_selected(const TfSession *self)
{
    return self->selected;
}

TfNodeRef tf_session_get_hovered(const TfSession *self)
{
    return self->hovered;
}

TfNodeRef tf_session_refer_to(const TfSession *self, guint lane, TfNodeId id)
{
    if (id == TF_NO_NODE)
        return (TfNodeRef){0};
    return (TfNodeRef){true, lane, tf_view_get_node(tf_session_get_lane(self, lane)->view, id).key};
}

TfNodeId tf_session_find_node(const TfSession *self, TfNodeRef ref, guint lane)
{
    return ref.is_set && ref.lane == lane ? tf_lane_find_node(tf_session_get_lane(self, lane), ref.key)
                                          : TF_NO_NODE;
}

void tf_session_hover(TfSession *self, guint lane, TfNodeId id)
{
    const TfNodeRef old = self->hovered;
    self->hovered = tf_session_refer_to(self, lane, id);
    if (!tf_node_ref_equal(old, self->hovered))
        tf_session_notify(self, TF_CHANGE_POINTING);
}

void tf_session_select(TfSession *self, guint lane, TfNodeId id)
{
    const bool moves_focus = lane != self->focus;
    self->selected = tf_session_refer_to(self, lane, id);
    self->hovered = (TfNodeRef){0};
    self->focus = lane;
    if (id != TF_NO_NODE && !self->look.is_predicting) /* turns to the list that holds it */
        self->look.list = tf_view_get_node(tf_session_get_lane(self, lane)->view, id).expanded_at
                              ? TF_LIST_CLOSED
                              : TF_LIST_OPEN;
    tf_session_notify(self, TF_CHANGE_POINTING | (moves_focus ? TF_CHANGE_MOMENT | TF_CHANGE_LOOK : 0));
}

void tf_session_choose(TfSession *self, guint lane, TfNodeId id)
{
    tf_session_select(self, lane, id);
    if (id != TF_NO_NODE)
        g_signal_emit_by_name(self, "chosen");
}

void tf_session_clear_pointing(TfSession *self)
{
    self->selected = self->hovered = (TfNodeRef){0};
}

void tf_session_select_row(TfSession *self, int offset)
{
    const TfLane *lane = tf_session_get_lane(self, self->focus);
    const TfNodeId selected = tf_session_find_node(self, self->selected, self->focus);
    const bool is_scrambled = tf_session_hides(self, TF_HIDE_ORDER);
    const guint row = tf_lane_find_row(lane, tf_look_get_list(self), is_scrambled, selected);
    const TfNodeId id =
        tf_lane_get_row(lane, tf_look_get_list(self), is_scrambled, row == G_MAXUINT ? 0 : row + offset);
    if (id != TF_NO_NODE)
        tf_session_select(self, self->focus, id);
}
