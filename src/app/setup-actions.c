/* Changing what is searched. */
#include "app/actions.h"
#include "session/setup.h"

enum { MOVES_FOR_A_NEW_SIZE = 16 };

static void shuffle(GSimpleAction *action, GVariant *moves, gpointer context)
{
    tf_setup_shuffle(tf_context_get_session(context),
                     tf_session_get_lesson(tf_context_get_session(context))->puzzle.goal.size,
                     CLAMP(g_variant_get_int32(moves), 0, 1000));
}

static void resize(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    const guint8 side = (guint8)CLAMP(g_variant_get_int32(parameter), TF_MIN_SIDE, TF_MAX_SIDE);
    tf_setup_shuffle(tf_context_get_session(context), (TfSize){side, side}, MOVES_FOR_A_NEW_SIZE);
}

static void add_search(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_setup_add_search(tf_context_get_session(context));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    TfHand *hand = ((TfContext *)context)->model.hand;
    if (tf_hand_get_board(hand))
        tf_hand_undo(hand);
    else
        tf_setup_undo(tf_context_get_session(context));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_setup_redo(tf_context_get_session(context));
}

static void undo_move(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_hand_undo(((TfContext *)context)->model.hand);
}

void tf_setup_actions_install(TfContext *context)
{
    static const GActionEntry actions[] = {
        {"shuffle", shuffle, "i"},
        {"resize", resize, "i"},
        {"add-search", add_search},
        {"undo", undo},
        {"redo", redo},
        {"undo-move", undo_move},
    };
    tf_context_add_actions(context, actions, G_N_ELEMENTS(actions));
    tf_context_enable_while(context, "add-search", "can-add-search");
    tf_context_enable_while(context, "undo", "can-undo");
}
