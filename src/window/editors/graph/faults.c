#include "window/editors/graph/faults.h"

#include "lab/heuristic-check.h"

static void add_first_fault(GString *text, const TfHeuristicCheck *check, TfClaim claim)
{
    g_auto(GStrv) sentences = tf_heuristic_check_list_faults(check, claim, true);
    if (!sentences[0])
        return;
    tf_text_add_sentence(text,
                         claim == TF_CLAIM_ADMISSIBLE ? _("%s overestimates.") : _("%s is not consistent."),
                         check->plan.heuristic);
    tf_text_add_sentence(text, "%s", sentences[0]);
}

static char *word_faults(const TfHeuristicCheck *check)
{
    GString *text = g_string_new("");
    const guint64 n_overestimates = check->overestimates.count;
    const guint64 n_inconsistent = check->inconsistent_moves.count;
    const guint64 n_more =
        n_overestimates - MIN(n_overestimates, 1) + n_inconsistent - MIN(n_inconsistent, 1);
    add_first_fault(text, check, TF_CLAIM_ADMISSIBLE);
    add_first_fault(text, check, TF_CLAIM_CONSISTENT);
    if (n_more > 0)
        tf_text_add_sentence(text, _("Further faults that are marked: %s."), TF_COUNT(n_more));
    if (text->len == 0)
        tf_text_add_sentence(text, _("%s is admissible and consistent."), check->plan.heuristic);
    return g_string_free(text, FALSE);
}

TfGraphFaults *tf_graph_faults_find(const TfProblem *problem, guint table)
{
    const TfGraph *graph = tf_graph_problem_get_graph(problem);
    g_autoptr(TfSpace) space = tf_space_new(problem, &(TfRules){"listed"});
    g_autoptr(TfHeuristicCheck) check = tf_heuristic_check_run(
        &(TfCheckPlan){tf_graph_get_table(graph, table)->name, NULL, space}, NULL, NULL);
    if (!check)
        return NULL;
    TfGraphFaults *self = g_new(TfGraphFaults, 1);
    *self =
        (TfGraphFaults){g_new0(bool, graph->nodes->len), g_new0(bool, graph->edges->len),
                        check->overestimates.count + check->inconsistent_moves.count > 0, word_faults(check)};
    const GArray *nodes = check->overestimates.named;
    const GArray *edges = check->inconsistent_moves.named;
    for (guint i = 0; nodes && i < nodes->len; i++)
        self->overestimates[g_array_index(nodes, TfExample, i).state.number] = true;
    for (guint i = 0; edges && i < edges->len; i++)
        self->is_inconsistent[tf_graph_action_get_edge(g_array_index(edges, TfExample, i).edge.action)] =
            true;
    return self;
}

void tf_graph_faults_free(TfGraphFaults *self)
{
    g_free(self->overestimates);
    g_free(self->is_inconsistent);
    g_free(self->words);
    g_free(self);
}
