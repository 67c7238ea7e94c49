#include "space/tiles/shuffle.h"

#include "cli/command.h"
#include "space/tiles/tile-kind.h"

enum { MAX_BOARDS = 100000, MAX_TOTAL_MOVES = 100000000 };

static GString *write_boards(const TfBoard *goal, guint64 moves, guint64 count, guint32 seed, TfFormat format)
{
    static const TfTableColumn columns[] = {{"start", N_("Start"), false}, {"goal", N_("Goal"), false}};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(TfTable) table = tf_table_new(columns, G_N_ELEMENTS(columns));
    g_autoptr(GString) lines = g_string_new(""); /* as solve --batch reads them */
    for (guint64 i = 0; i < count; i++) {
        const TfBoard board = moves == G_MAXUINT64 ? tf_shuffle_uniformly(goal, random)
                                                   : tf_shuffle_by_moves(goal, (guint)moves, random);
        g_string_append_printf(lines, "%s\n", tf_board_format(&board).text);
        tf_table_add(table, tf_board_format(&board).text);
        tf_table_add(table, tf_board_format(goal).text);
    }
    return format == TF_FORMAT_TEXT ? g_steal_pointer(&lines) : tf_table_write(table, format);
}

static bool read_goal(const TfArguments *arguments, TfBoard *goal, GError **error)
{
    if (tf_arguments_name_a_start(arguments))
        return tf_refuse(error, _("This command takes no start. Use --size and --goal."));
    g_autoptr(TfProblem) problem = tf_command_read_goal(arguments, "blank-last", error);
    if (problem)
        *goal = tf_problem_get_puzzle(problem).goal;
    return problem != NULL;
}

TfExit tf_run_shuffle(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *format_name = NULL;
    g_autofree char *moves_text = NULL;
    g_autofree char *count_text = NULL;
    g_autofree char *seed_text = NULL;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("moves", &moves_text,
                       N_("Walk this many moves from the goal (default: any solvable board, uniformly)"),
                       "N"),
        TF_TEXT_OPTION("count", &count_text, N_("How many boards"), "N"),
        TF_SEED_OPTION(&seed_text),
        TF_FORMAT_OPTION(&format_name),
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    TfBoard goal;
    guint64 moves = G_MAXUINT64;
    guint64 count = 1;
    guint64 seed = g_random_int();
    return tf_exit_for(
        tf_command_parse(command, argv, entries, &arguments, error) &&
        tf_command_read_format(format_name, &format, error) && read_goal(&arguments, &goal, error) &&
        tf_command_read_count(count_text, "count", 1, MAX_BOARDS, &count, error) &&
        tf_command_read_count(moves_text, "moves", 0, MIN(TF_MAX_SHUFFLE_MOVES, MAX_TOTAL_MOVES / count),
                              &moves, error) &&
        tf_command_read_count(seed_text, "seed", 0, G_MAXUINT32, &seed, error) &&
        tf_command_write(NULL, write_boards(&goal, moves, count, (guint32)seed, format), error));
}
