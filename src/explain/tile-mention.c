/* A move of the sliding puzzle is told by the tile that slides, which the picture marks. */
#include "explain/mention.h"
#include "space/tiles/tile-kind.h"

TfName tf_mention_move(const TfView *view, TfNodeId id, TfEdge edge)
{
    /* An action is the blank's move, and the tile goes the other way. */
    static const char *const slides[] = {[TF_UP] = N_("sliding tile %u down"),
                                         [TF_DOWN] = N_("sliding tile %u up"),
                                         [TF_LEFT] = N_("sliding tile %u right"),
                                         [TF_RIGHT] = N_("sliding tile %u left")};
    if (!tf_problem_has_tiles(view->problem))
        return tf_word_move(view->space, edge);
    const TfState before = tf_view_get_state(view, tf_view_get_node(view, id).parent);
    const guint tile = tf_board_from_state(view->problem, &before).tile_at[edge.to];
    TfName name;
    g_snprintf(name.text, sizeof name.text, _(slides[edge.action]), tile);
    return name;
}
