#include "check/read/reader.h"

static const TfSpelling *const SPELLINGS[] = {&tf_tile_spelling, &tf_grid_spelling};

const TfSpelling *tf_spelling_find(const TfKind *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SPELLINGS); i++)
        if (SPELLINGS[i]->kind == kind)
            return SPELLINGS[i];
    return &tf_name_spelling;
}

TfReader tf_reader_make(const TfSpace *space)
{
    return (TfReader){tf_spelling_find(space->problem->kind), space};
}

void tf_reader_clear(TfReader *self)
{
    g_clear_pointer(&self->names, g_hash_table_unref);
}

GArray *tf_reader_read_states(TfReader *self, const char *text)
{
    g_autoptr(GArray) states = tf_states_new(self->space->problem->n_words);
    g_auto(TfMisreading) misreading = {0};
    return self->spelling->read_states(self, text, states, &misreading) ? g_steal_pointer(&states) : NULL;
}

static TfRoute *read_path_of_states(TfReader *self, const char *text)
{
    g_autoptr(GArray) states = tf_states_new(self->space->problem->n_words);
    g_auto(TfMisreading) misreading = {0};
    const bool is_whole = self->spelling->read_states(self, text, states, &misreading);
    if (states->len == 0 || (!is_whole && !misreading.reason))
        return NULL;
    TfRoute *route = tf_route_from_states(self->space, states);
    if (!is_whole && !route->fault) {
        GString *fault = g_string_new("");
        tf_text_add_sentence(fault, _("Move %s of your path is not legal."), TF_COUNT(route->n_moves + 1));
        tf_text_add_sentence(fault, "%s", misreading.reason);
        route->fault = g_string_free(fault, FALSE);
        route->stray_name = g_steal_pointer(&misreading.text);
    }
    if (!is_whole)
        route->n_moves += 1 + misreading.n_further;
    return route;
}

/* A text can be both, as nine tiles to slide can look like a board. The reading that solves is then the one.
 */
TfRoute *tf_reader_read_path(TfReader *self, const char *text)
{
    const TfProblem *problem = self->space->problem;
    g_autoptr(TfRoute) by_states = read_path_of_states(self, text);
    g_autoptr(TfRoute) by_moves =
        by_states && tf_route_solves(by_states, problem) ? NULL : self->spelling->read_moves(self, text);
    return by_moves && (!by_states || tf_route_solves(by_moves, problem)) ? g_steal_pointer(&by_moves)
                                                                          : g_steal_pointer(&by_states);
}

void tf_reader_name_moves(const TfReader *self, TfRoute *route)
{
    if (route->moves || !self->spelling->name_move)
        return;
    g_autofree const char **names = g_new0(const char *, route->edges->len + 1);
    bool are_letters = true;
    for (guint i = 0; i < route->edges->len; i++) {
        names[i] = self->spelling->name_move(self->space, g_array_index(route->edges, TfEdge, i).action);
        are_letters &= strlen(names[i]) == 1;
    }
    route->moves = g_strjoinv(are_letters ? "" : " ", (char **)names);
}

void tf_misreading_clear(TfMisreading *self)
{
    g_clear_pointer(&self->text, g_free);
    g_clear_pointer(&self->reason, g_free);
}
