/* Exact sentences. In each .txt file here, a "$" line is a command, and the lines under it are its output. */
#include "arguments/arguments.h"
#include "base/language.h"
#include "explain/advice.h"
#include "explain/caption.h"
#include "explain/comparison.h"
#include "explain/counters.h"
#include "explain/predict.h"
#include "explain/pseudocode.h"
#include "explain/tile-shares.h"
#include "explain/verdict.h"
#include "explain/wording.h"
#include "support/support.h"

/* Words that stand for arguments in a command. BOOK is the A* figure of Nilsson's book, whose tree is drawn
 * in tests/draw/support/stage.h. */
static const char *const SHORTHAND[][2] = {
    {"BOOK", "SMALL --algorithm astar --heuristic misplaced --conventions nilsson"},
    {"SMALL", "--board '2 8 3/1 6 4/7 0 5' --goal '1 2 3/8 0 4/7 6 5'"},
    {"DEEP", "--board '7 2 4/5 0 6/8 3 1' --goal '0 1 2/3 4 5/6 7 8'"},
    {"FIFTEEN", "--board '5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12'"},
    {"LARGE", "--board '9 8 2 3 11 5/1 7 16 15 10 6/13 14 21 4 17 12/19 20 27 22 23 18/25 26 28 29 0 24/"
              "31 32 33 34 35 30'"}};

/* The searches of a command line, run to their end and then wound back to --step. */
typedef struct {
    guint count;
    TfSearch *searches[TF_MAX_SEARCHES];
    const TfSummary *summaries[TF_MAX_SEARCHES];
    TfView *views[TF_MAX_SEARCHES];
    TfRanking *ranking; /* of the first view */
} Stage;

static void seek(Stage *stage, TfMoment moment)
{
    for (guint i = 0; i < stage->count; i++)
        tf_view_seek(stage->views[i], moment);
    tf_ranking_update(stage->ranking, stage->views[0], 40, G_MAXINT64);
}

static Stage make_stage(const char *line)
{
    g_autoptr(GString) command = g_string_new(line);
    for (gsize i = 0; i < G_N_ELEMENTS(SHORTHAND); i++)
        g_string_replace(command, SHORTHAND[i][0], SHORTHAND[i][1], 0);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) argv = NULL;
    g_auto(TfArguments) arguments = {0};
    g_autoptr(TfLesson) lesson = NULL;
    if (g_shell_parse_argv(command->str, NULL, &argv, &error) &&
        tf_arguments_parse(&arguments, argv, "", "", (const GOptionEntry[]){{0}}, &error))
        lesson = tf_arguments_make_lesson(&arguments, NULL, &error);
    g_assert_no_error(error);
    g_assert(lesson);
    Stage stage = {lesson->searches->len, .ranking = tf_ranking_new()};
    for (guint i = 0; i < stage.count; i++) {
        stage.searches[i] = tf_search_new(lesson->problem, lesson->searches->pdata[i], NULL, &error);
        g_assert_no_error(error);
        tf_search_finish(stage.searches[i], NULL);
        stage.summaries[i] = tf_search_get_summary(stage.searches[i]);
        stage.views[i] = tf_view_new(stage.searches[i]);
    }
    guint64 step = TF_STEP_END;
    g_assert_true(!arguments.step || tf_step_parse(arguments.step, &step, NULL));
    seek(&stage, (TfMoment){step, 0});
    return stage;
}

static void clear_stage(Stage *stage)
{
    for (guint i = 0; i < stage->count; i++) {
        tf_view_free(stage->views[i]);
        tf_search_free(stage->searches[i]);
    }
    tf_ranking_free(stage->ranking);
}

/* Frees the line. */
static void take_line(GString *out, char *line)
{
    g_string_append_printf(out, "%s\n", g_strchomp(line));
    g_free(line);
}

static void take_caption(GString *out, TfCaption caption)
{
    g_string_append(out, caption.tone == TF_TONE_GOOD  ? "(good) "
                         : caption.tone == TF_TONE_BAD ? "(bad) "
                                                       : "");
    take_line(out, tf_caption_join(&caption));
    tf_caption_clear(&caption);
}

static const TfView *get_view(const Stage *stage)
{
    return stage->views[0];
}

static void tell_step(GString *out, Stage *stage)
{
    if (stage->count > 1)
        take_caption(out, tf_caption_compare((const TfView *const *)stage->views, stage->count, 0));
    else
        take_caption(out, tf_caption_narrate(get_view(stage), stage->ranking, TF_TELL_STEP));
}

static void tell_steps(GString *out, Stage *stage)
{
    for (guint64 step = 0, last = get_view(stage)->moment.step; step <= last; step++) {
        seek(stage, (TfMoment){step, 0});
        tell_step(out, stage);
    }
}

/* Each event of the step, after its line of pseudo-code. */
static void tell_events(GString *out, Stage *stage)
{
    const TfView *view = get_view(stage);
    const TfPseudocode code = tf_pseudocode_make(view->options);
    const guint64 step = view->moment.step;
    for (guint event = 1, count = view->events->len; event <= count; event++) {
        seek(stage, event < count ? (TfMoment){step - 1, event} : (TfMoment){step, 0});
        g_string_append_printf(out, "[%s] ", code.lines[tf_pseudocode_find_line(&code, view)].text);
        take_caption(out, tf_caption_narrate(view, stage->ranking, TF_TELL_LINE));
    }
}

static void tell_ending(GString *out, Stage *stage)
{
    take_caption(out, tf_caption_narrate(get_view(stage), NULL, TF_TELL_BRIEFLY));
}

static void tell_advice(GString *out, Stage *stage)
{
    const TfSummary *search = stage->summaries[0];
    g_autoptr(TfSpec) advice = tf_advise(search);
    TfOptions options;
    g_assert_true(!advice || tf_spec_resolve(advice, search->problem, &options, NULL));
    take_line(out, advice ? tf_word_search(&options) : g_strdup("None."));
}

static void tell_names(GString *out, Stage *stage)
{
    for (guint i = 0; i < stage->count; i++) {
        g_autofree char *name = tf_name_among(stage->summaries, stage->count, i);
        g_autofree char *alone = tf_word_search(&stage->summaries[i]->options);
        g_string_append_printf(out, "%s; alone, %s\n", name, alone);
    }
}

static void tell_rules(GString *out, Stage *stage)
{
    take_line(out, tf_word_conventions(get_view(stage)->problem, get_view(stage)->options));
}

static void tell_counters(GString *out, Stage *stage)
{
    TfCounter counters[TF_MAX_COUNTERS];
    const guint count = tf_counters_list(get_view(stage), counters);
    take_line(out, tf_counters_describe(get_view(stage)));
    for (guint i = 0; i < count; i++) {
        g_string_append_printf(out, "%s %s: ", counters[i].label, counters[i].text.text);
        take_line(out, tf_counter_explain(get_view(stage), counters[i].kind));
    }
}

static void tell_shares(GString *out, Stage *stage)
{
    const TfSummary *search = stage->summaries[0];
    const TfBoard start = tf_board_from_state(search->problem, &search->problem->start);
    const TfBoard *board = &start;
    const TfShares shares = tf_shares_find(search->heuristic, board);
    g_autofree char *shown = search->problem->kind->show_state(search->problem, &search->problem->start);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(shown), "\n", -1);
    take_line(out, g_strjoinv(" /", rows));
    for (guint tile = 1; tile < tf_size_cells(board->size); tile++)
        if (shares.share[tile] || shares.conflict[tile])
            g_string_append_printf(out, "tile %u: %u+%u, pattern %u; ", tile, shares.share[tile],
                                   shares.conflict[tile], shares.pattern[tile]);
    take_line(out, tf_shares_describe(search->heuristic, board));
}

/* Without the last two columns, memory and time. */
static void tell_comparison(GString *out, Stage *stage)
{
    g_autoptr(TfTable) table = tf_tabulate_comparison(stage->summaries, stage->count);
    g_autoptr(GString) rows = tf_table_write(table, TF_FORMAT_CSV);
    g_autoptr(GRegex) varying = g_regex_new(",[^,\\n]+,[^,\\n]+$", G_REGEX_MULTILINE, 0, NULL);
    guint64 step = 0;
    g_assert_true(
        tf_follow_agreement((const TfSearch *const *)stage->searches, stage->count, &step, 100, G_MAXINT64));
    take_line(out, g_regex_replace(varying, rows->str, -1, 0, "", 0, NULL));
    g_string_append_printf(out, "They agree up to step %s.\n", TF_COUNT(step));
}

static void tell_answer(GString *out, const TfQuestion *question, const TfView *view, guint64 guess,
                        const char *label)
{
    g_autoptr(GString) text = g_string_new("");
    const TfAnswer answer = tf_predict_judge(question, view, guess, text);
    g_assert_true(answer == TF_ANSWER_RIGHT || guess != question->right);
    g_string_append_printf(out, "  %s → %s\n", label, text->str);
}

/* With the right answer, and with a wrong one. */
static void tell_question(GString *out, const TfQuestion *question, TfView *view)
{
    g_autofree char *hidden = tf_direction_format(TF_DIRECT_HIDE, question->hidden);
    tf_view_seek(view, question->moment);
    g_string_append_printf(out, "After %s.%u, hiding %s", TF_COUNT(question->moment.step),
                           question->moment.event, hidden);
    if (question->has_subject)
        g_string_append_printf(out, ", marking %s", TF_NODE(view, tf_view_find_key(view, question->subject)));
    g_string_append_printf(out, ": %s%s%s\n", question->text, question->rule ? " " : "",
                           question->rule ? question->rule : "");
    if (question->kind == TF_ASK_CHOICE) {
        tell_answer(out, question, view, question->right, question->choices[question->right]);
    } else if (question->kind == TF_ASK_NUMBER) {
        tell_answer(out, question, view, question->right + TF_ONE, TF_AMOUNT(question->right + TF_ONE));
    } else {
        tell_answer(out, question, view, question->right,
                    TF_NODE(view, tf_view_find_key(view, question->right)));
    }
}

static void tell_round(GString *out, Stage *stage, TfLevel level, guint count)
{
    g_autoptr(GArray) questions =
        tf_predict_plan(stage->searches[0], get_view(stage)->moment.step, level, count);
    for (guint i = 0; i < questions->len; i++)
        tell_question(out, &g_array_index(questions, TfQuestion, i), stage->views[0]);
    g_string_append_printf(out, "%u in all.\n", questions->len);
}

static void tell_choosing(GString *out, Stage *stage)
{
    tell_round(out, stage, TF_LEVEL_CHOOSE, 4);
}

static void tell_working_out(GString *out, Stage *stage)
{
    tell_round(out, stage, TF_LEVEL_WORK_OUT, 5);
}

/* Each node as the answer to the first question. */
static void tell_guesses(GString *out, Stage *stage)
{
    const TfView *view = get_view(stage);
    g_autoptr(GArray) questions = tf_predict_plan(stage->searches[0], view->moment.step, TF_LEVEL_CHOOSE, 1);
    for (TfNodeId id = 0; id < view->n_nodes; id++)
        tell_answer(out, &g_array_index(questions, TfQuestion, 0), view, tf_view_get_node(view, id).key,
                    TF_NODE(view, id));
}

static void run_command(GString *out, const char *line)
{
    static const struct {
        const char *name;
        void (*tell)(GString *out, Stage *stage);
    } commands[] = {{"step", tell_step},          {"steps", tell_steps},       {"events", tell_events},
                    {"ending", tell_ending},      {"advice", tell_advice},     {"names", tell_names},
                    {"rules", tell_rules},        {"counters", tell_counters}, {"shares", tell_shares},
                    {"compare", tell_comparison}, {"choose", tell_choosing},   {"work-out", tell_working_out},
                    {"guesses", tell_guesses}};
    g_auto(GStrv) words = g_strsplit(line, " ", 2);
    Stage stage = make_stage(line);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, words[0]))
            commands[i].tell(out, &stage);
    clear_stage(&stage);
}

static void test_transcript(gconstpointer name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "explain", name, NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) blocks = g_strsplit(text, "\n$ ", -1);
    g_assert_cmpuint(g_strv_length(blocks), >, 1);
    for (char **block = blocks + 1; *block; block++) {
        g_auto(GStrv) parts = g_strsplit(*block, "\n", 2);
        g_autoptr(GString) out = g_string_new("");
        run_command(out, parts[0]);
        g_assert_cmpuint(out->len, >, 0);
        if (!g_str_equal(g_strchomp(out->str), g_strchomp(parts[1]))) {
            g_printerr("$ %s\n%s\n\n", parts[0], out->str);
            g_test_fail_printf("%s differs from what is printed above", path);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    tf_language_init();
    g_test_add_data_func("/sentences/narration", "narration.txt", test_transcript);
    g_test_add_data_func("/sentences/verdicts", "verdicts.txt", test_transcript);
    g_test_add_data_func("/sentences/questions", "questions.txt", test_transcript);
    g_test_add_data_func("/sentences/wording", "wording.txt", test_transcript);
    return g_test_run();
}
