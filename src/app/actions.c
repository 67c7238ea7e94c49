#include "app/actions.h"

TfSession *tf_context_get_session(gpointer self)
{
    return ((TfContext *)self)->model.session;
}

TfPlayer *tf_context_get_player(gpointer self)
{
    return ((TfContext *)self)->model.player;
}

void tf_context_add_actions(TfContext *self, const GActionEntry *entries, gsize n_entries)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self->window), entries, (int)n_entries, self);
}

void tf_context_enable_while(TfContext *self, const char *action, const char *property)
{
    g_object_bind_property(self->model.session, property,
                           g_action_map_lookup_action(G_ACTION_MAP(self->window), action), "enabled",
                           G_BINDING_SYNC_CREATE);
}
