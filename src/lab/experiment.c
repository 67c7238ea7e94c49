#include "lab/experiment.h"

#include "explain/wording.h"
#include "lab/sampler.h"
#include "search/search.h"

enum { MAX_TILE_DEPTH = 55, MAX_DEPTH = 100000, N_USUAL_DEPTHS = 12 };

const char *tf_experiment_get_usual_searches(const TfProblem *problem)
{
    return tf_heuristic_find(problem, "misplaced") ? "bfs; astar:misplaced; astar:manhattan"
                                                   : "bfs; ucs; greedy; astar";
}

/* A range goes in twos, as the textbook's table does. */
static bool parse_depths(const char *text, guint most, GArray *depths, GError **error)
{
    g_autofree char *plain = g_strstrip(tf_text_normalize(text, -1));
    g_auto(GStrv) items = g_regex_split_simple("[,、;\\s]+", plain, 0, 0);
    g_autofree bool *wanted = g_new0(bool, most + 1);
    for (char **item = items; *item; item++) {
        g_auto(GStrv) ends = g_strsplit(*item, "-", 2);
        guint64 first = 0;
        guint64 last = 0;
        if (ends[0] && (!tf_parse_count(ends[0], _("A depth"), 1, most, &first, error) ||
                        !tf_parse_count(ends[ends[1] != NULL], _("A depth"), first, most, &last, error)))
            return false;
        for (; first <= last; first += 2)
            wanted[first] = true;
    }
    for (guint depth = 1; depth <= most; depth++)
        if (wanted[depth])
            g_array_append_val(depths, depth);
    return depths->len > 0 || tf_refuse(error, _("Give at least one depth, as in 8,12,16."));
}

static bool add_search(TfExperiment *self, const char *spelling, const TfSpec *common, GError **error)
{
    TfSpec *spec = tf_spec_new_rival(common);
    g_ptr_array_add(self->searches, spec);
    g_ptr_array_add(self->names, g_utf8_make_valid(spelling, -1));
    if (!spec->given[TF_OPTION_MAX_STEPS])
        tf_spec_set(spec, self->problem, TF_OPTION_MAX_STEPS, TF_COUNT(TF_EXPERIMENT_STEP_LIMIT), NULL);
    return tf_spec_apply_spelling(spec, self->problem, spelling, error) &&
           tf_spec_resolve(spec, self->problem, &(TfOptions){0}, error);
}

TfExperiment *tf_experiment_new(const TfProblem *problem, const char *depths, const char *const *spellings,
                                const TfSpec *common, GError **error)
{
    g_autoptr(TfExperiment) self = g_new(TfExperiment, 1);
    *self = (TfExperiment){tf_problem_ref(problem),
                           tf_spec_copy(common),
                           TF_AIMA_STARTS,
                           1,
                           g_array_new(FALSE, FALSE, sizeof(guint)),
                           g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new_with_free_func((GDestroyNotify)tf_spec_free),
                           g_array_new(FALSE, FALSE, sizeof(TfExperimentRow))};
    const bool is_numbered = problem->n_numbers > 0;
    bool is_valid = (is_numbered && !depths) ||
                    parse_depths(depths ? depths : TF_AIMA_DEPTHS, is_numbered ? MAX_DEPTH : MAX_TILE_DEPTH,
                                 self->depths, error);
    for (; is_valid && *spellings; spellings++)
        is_valid = !**spellings || add_search(self, *spellings, common, error);
    if (is_valid && (self->searches->len == 0 || self->searches->len > TF_MAX_EXPERIMENT_SEARCHES))
        is_valid = tf_refuse(error, _("An experiment takes 1 to %d searches."), TF_MAX_EXPERIMENT_SEARCHES);
    return is_valid ? g_steal_pointer(&self) : NULL;
}

void tf_experiment_free(TfExperiment *self)
{
    tf_problem_unref(self->problem);
    tf_spec_free(self->common);
    g_array_unref(self->depths);
    g_ptr_array_unref(self->names);
    g_ptr_array_unref(self->searches);
    g_array_unref(self->rows);
    g_free(self);
}

static void add_run(TfExperimentRow *row, const TfSummary *search)
{
    row->starts++;
    row->limited += tf_status_is_limit(search->status);
    if (search->status != TF_SOLVED)
        return;
    const TfCounts *counts = &search->counts;
    const double n = ++row->solved;
    row->expanded += ((double)counts->expanded - row->expanded) / n;
    row->generated += ((double)counts->generated - row->generated) / n;
    row->max_open += ((double)counts->max_open - row->max_open) / n;
    row->length += (search->path->len - row->length) / n;
    row->cost += (tf_amount_to_double(search->cost) - row->cost) / n;
    row->seconds += (search->seconds - row->seconds) / n;
    row->branching +=
        (tf_effective_branching((double)counts->generated, search->path->len) - row->branching) / n;
}

/* `models` hold each search's options and heuristic, made once. */
static bool run_depth(TfExperiment *self, guint index, const TfSampler *sampler, const GPtrArray *models,
                      TfProgress *progress, GError **error)
{
    const guint depth = g_array_index(self->depths, guint, index);
    /* A seed of its own gives a depth the same starts whichever other depths are run. */
    g_autoptr(GRand) random = g_rand_new_with_seed_array((const guint32[]){self->seed, depth}, 2);
    TfExperimentRow rows[TF_MAX_EXPERIMENT_SEARCHES];
    for (guint i = 0; i < models->len; i++)
        rows[i] = (TfExperimentRow){.depth = depth, .search = i};
    const guint first_row = self->rows->len;
    for (guint start = 0; start < self->n_starts; start++) {
        TfState state;
        if (!tf_sampler_draw(sampler, depth, random, &state, progress, error))
            return false;
        for (guint i = 0; i < models->len; i++) {
            g_autoptr(TfSearch) search = tf_search_new_from(models->pdata[i], &state);
            tf_search_finish(search, progress);
            add_run(&rows[i], tf_search_get_summary(search));
        }
        if (!tf_progress_report(progress, (index + (start + 1.0) / self->n_starts) / self->depths->len,
                                error))
            return false;
        g_array_append_vals(g_array_set_size(self->rows, first_row), rows, models->len);
    }
    return true;
}

static bool spread_depths(GArray *depths, guint greatest, GError **error)
{
    const guint stride = (greatest + N_USUAL_DEPTHS - 1) / N_USUAL_DEPTHS;
    for (guint depth = stride; depth > 0 && depth <= greatest; depth += stride)
        g_array_append_val(depths, depth);
    return depths->len > 0 ||
           tf_refuse(error, _("An experiment needs a goal that some other state can reach."));
}

bool tf_experiment_run(TfExperiment *self, TfProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) models = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    for (guint i = 0; i < self->searches->len; i++) {
        TfSearch *model = tf_search_new(self->problem, self->searches->pdata[i],
                                        &(TfResources){.progress = progress}, error);
        if (!model)
            return false;
        g_ptr_array_add(models, model);
    }
    TfOptions common;
    tf_spec_resolve(self->common, self->problem, &common, NULL);
    g_autoptr(TfSpace) space = tf_space_new(self->problem, &common.rules);
    g_autoptr(TfSampler) sampler = tf_sampler_new(space, progress, error);
    if (!sampler || (self->depths->len == 0 &&
                     !spread_depths(self->depths, tf_sampler_get_greatest_depth(sampler), error)))
        return false;
    for (guint i = 0; i < self->depths->len; i++)
        if (!run_depth(self, i, sampler, models, progress, error))
            return false;
    return true;
}

char *tf_experiment_label_search(const TfExperiment *self, guint search)
{
    TfOptions options[TF_MAX_EXPERIMENT_SEARCHES];
    const TfOptions *all[TF_MAX_EXPERIMENT_SEARCHES];
    for (guint i = 0; i < self->searches->len; i++) {
        tf_spec_resolve(self->searches->pdata[i], self->problem, &options[i], NULL);
        all[i] = &options[i];
    }
    return tf_word_search_among(&options[search], all, self->searches->len);
}

TfTable *tf_experiment_tabulate(const TfExperiment *self, bool is_for_programs)
{
    static const TfTableColumn columns[] = {
        {"depth", N_("Depth"), true},           {"search", N_("Search"), false},
        {"expanded", N_("Expanded"), true},     {"generated", N_("Generated"), true},
        {"max_open", N_("Largest OPEN"), true}, {"length", N_("Length"), true},
        {"branching", N_("Branching"), true},   {"solved", N_("Solved"), true},
        {"limited", N_("Hit a limit"), true},   {"boards", N_("Starts"), true},
        {"seconds", N_("Seconds"), true}};
    TfTable *table = tf_table_new(columns, G_N_ELEMENTS(columns));
    const bool has_cost = self->problem->kind->has_short_names;
    if (has_cost)
        tf_table_add_column(table, (TfTableColumn){"cost", N_("Cost"), true}, NULL);
    for (guint i = 0; i < self->rows->len; i++) {
        const TfExperimentRow *row = &g_array_index(self->rows, TfExperimentRow, i);
        const double means[] = {row->expanded, row->generated, row->max_open, row->length, row->branching};
        tf_table_add_count(table, row->depth);
        g_autofree char *label = tf_experiment_label_search(self, row->search);
        tf_table_add(table, is_for_programs ? self->names->pdata[row->search] : label);
        for (gsize mean = 0; mean < G_N_ELEMENTS(means); mean++)
            tf_table_add(table,
                         row->solved ? TF_DECIMAL(means[mean], mean + 1 < G_N_ELEMENTS(means) ? 1 : 2) : "");
        tf_table_add_count(table, row->solved);
        tf_table_add_count(table, row->limited);
        tf_table_add_count(table, row->starts);
        tf_table_add(table, row->solved ? TF_DECIMAL(row->seconds, 6) : "");
        if (has_cost)
            tf_table_add(table, row->solved ? TF_DECIMAL(row->cost, 1) : "");
    }
    return table;
}
