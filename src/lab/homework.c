#include "lab/homework.h"

#include "explain/predict.h"
#include "explain/wording.h"
#include "lab/optimum.h"
#include "reader/reader.h"
#include "reader/scan.h"
#include "search/ranking.h"

#define SAY(...) tf_text_add_sentence(answer, __VA_ARGS__)

enum { STEPS_TO_PROVE_OPTIMUM = 50000000 };

static char *spell_as_letters(const char *word)
{
    static const char *const names[][2] = {{"(?i)up|上|↑", "U"},
                                           {"(?i)down|下|↓", "D"},
                                           {"(?i)left|左|←", "L"},
                                           {"(?i)right|右|→", "R"},
                                           {"空格|向|移动?", ""}};
    char *letters = g_strdup(word);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        tf_text_replace(&letters, names[i][0], names[i][1]);
    return letters;
}

static char *read_letters(const char *text, GError **error)
{
    if (!tf_check_length(strlen(text), TF_MAX_BOARD_TEXT, error))
        return NULL;
    g_autofree char *plain = tf_text_normalize(text, -1);
    tf_text_replace(&plain, "^[^:=\\n]{1,40}[:=](?!>)|\\b\\d+[.)、]", " "); /* "Moves:" and "1." */
    if (g_regex_match_simple("\\p{L}", plain, 0,
                             0)) /* among arrows it is a move, and among words a separator */
        tf_text_replace(&plain, "→", " ");
    g_auto(GStrv) words = g_regex_split_simple("[\\s\\p{P}=>]+", plain, 0, 0);
    g_autoptr(GString) all = g_string_new("");
    const char *wrong = NULL;
    for (char **word = words; *word && !wrong; word++) {
        g_autofree char *letters = spell_as_letters(*word);
        wrong = letters[strspn(letters, "UDLRudlr")] ? *word : NULL;
        g_string_append(all, letters);
    }
    if (!wrong && all->len > 0)
        return g_strdup(all->str);
    tf_refuse(error, _("“%s” is not a move. Write U, D, L and R, or up, down, left and right."),
              tf_text_excerpt(wrong ? wrong : text).text);
    return NULL;
}

/* Plays as far as the moves are legal, and returns what they cost. */
static guint64 play(TfBoard *board, const char *letters, const TfOptions *options, TfNotation notation,
                    GByteArray *moves)
{
    guint64 cost = 0;
    for (; *letters; letters++) {
        const guint8 move = (guint8)tf_move_from_letter(*letters, notation);
        const guint tile = tf_board_move(board, move);
        if (!tile)
            break;
        cost += tf_cost_of(options->cost, tile);
        g_byte_array_append(moves, &move, 1);
    }
    return cost;
}

static void compare_with_optimum(GString *answer, const TfPuzzle *puzzle, TfCost cost, guint64 paid,
                                 TfProgress *progress)
{
    const bool is_fifteen =
        tf_size_equal(puzzle->goal.size, (TfSize){4, 4}) && cost == TF_COST_UNIT && paid > 40;
    g_autoptr(TfHeuristic) heuristic =
        tf_heuristic_new(is_fifteen ? "pdb" : "linear-conflict", &puzzle->goal, cost, progress, NULL);
    const guint64 best = heuristic
                             ? tf_find_optimal_cost(puzzle, heuristic, cost, STEPS_TO_PROVE_OPTIMUM, progress)
                             : G_MAXUINT64;
    if (best == G_MAXUINT64)
        SAY(_("This puzzle is too hard to find the optimum quickly."));
    else if (best == paid)
        SAY(_("That is optimal."));
    else
        SAY(_("The optimum is %s, so that is %s too much."), TF_COUNT(best), TF_COUNT(paid - best));
}

char *tf_homework_check_moves(const TfPuzzle *puzzle, const TfSpec *spec, const char *text, GByteArray *moves,
                              TfProgress *progress, GError **error)
{
    g_autofree char *letters = read_letters(text, error);
    if (!letters)
        return NULL;
    TfOptions options;
    tf_spec_resolve(spec, &puzzle->goal, &options, NULL);
    TfBoard board = puzzle->start;
    const guint64 cost = play(&board, letters, &options, options.notation, moves);
    const bool is_legal = moves->len == strlen(letters);
    GString *answer = g_string_new("");
    if (is_legal && tf_board_equal(&board, &puzzle->goal)) {
        SAY(ngettext("Your %s move reaches the goal, at a cost of %s.",
                     "Your %s moves reach the goal, at a cost of %s.", moves->len),
            TF_COUNT(moves->len), TF_COUNT(cost));
        compare_with_optimum(answer, puzzle, options.cost, cost, progress);
        return g_string_free(answer, FALSE);
    }
    if (is_legal)
        SAY(_("All moves are legal, but they end on %s, which is not the goal."),
            tf_board_format(&board).text);
    else
        SAY(_("Move %s, %c, is illegal on %s: it would leave the board."), TF_COUNT(moves->len + 1),
            g_ascii_toupper(letters[moves->len]), tf_board_format(&board).text);

    g_autoptr(GByteArray) mirrored = g_byte_array_new();
    board = puzzle->start;
    play(&board, letters, &options,
         options.notation == TF_NOTATION_BLANK ? TF_NOTATION_TILE : TF_NOTATION_BLANK, mirrored);
    if (mirrored->len == strlen(letters) && tf_board_equal(&board, &puzzle->goal))
        SAY(options.notation == TF_NOTATION_BLANK
                ? _("They would solve it if they named the tile’s direction instead of the blank’s.")
                : _("They would solve it if they named the blank’s direction instead of the tile’s."));
    return g_string_free(answer, FALSE);
}

static bool holds_tiles(const char *line)
{
    g_auto(TfScan) scan = {0};
    return !tf_scan_text(&scan, line, strlen(line), NULL) || scan.rows->len > 0;
}

/* Each board is as many lines as it takes to hold its tiles. */
static GArray *read_boards(const char *text, TfSize size, GError **error)
{
    g_autofree char *plain = tf_text_normalize(text, -1);
    tf_text_replace(&plain, "^\\h*(#\\d+:?|\\d+[.):])\\h+", "");
    g_auto(GStrv) lines = g_regex_split_simple("\\n|[-=]>|[→⇒]", plain, 0, 0);
    g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(TfBoard));
    g_autoptr(GString) pending = g_string_new("");
    g_autoptr(GError) cause = NULL;
    for (guint i = 0, n_lines = 0; lines[i] && n_lines < size.rows; i++) {
        if (!holds_tiles(lines[i]))
            continue;
        TfReading reading;
        g_string_append_printf(pending, "%s\n", lines[i]);
        g_clear_error(&cause);
        n_lines++;
        if (tf_read_puzzle(pending->str, pending->len, size, &reading, &cause)) {
            g_array_append_val(boards, reading.puzzle.start);
            g_array_append_vals(boards, &reading.puzzle.goal, reading.has_goal);
            g_string_truncate(pending, n_lines = 0);
        }
    }
    if (cause)
        tf_refuse(error, _("Board %u: %s"), boards->len + 1, cause->message);
    else if (boards->len == 0)
        tf_refuse(error, _("No board found. Write one like 7 2 4/5 0 6/8 3 1, with 0 for the blank."));
    return cause || boards->len == 0 ? NULL : g_steal_pointer(&boards);
}

static void explain_difference(GString *answer, const TfView *view, const TfBoard *guess, TfNodeId right)
{
    TfNodeId found = TF_NO_NODE;
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfBoard board = tf_view_get_board(view, id);
        if (tf_board_equal(&board, guess) &&
            (found == TF_NO_NODE || tf_view_get_node(view, found).state != TF_NODE_OPEN))
            found = id;
    }
    if (found == TF_NO_NODE)
        SAY(_("Your board has not been generated at that point."));
    else
        tf_predict_judge_pick(view, found, right, answer);
}

char *tf_homework_check_order(const TfPuzzle *puzzle, const TfSpec *spec, const char *text, guint64 *step,
                              TfProgress *progress, GError **error)
{
    g_autoptr(GArray) boards = tf_check_length(strlen(text), TF_MAX_BOARD_TEXT, error)
                                   ? read_boards(text, puzzle->start.size, error)
                                   : NULL;
    g_autoptr(TfSearch) search = boards ? tf_search_prepare(puzzle, spec, NULL, progress, error) : NULL;
    if (!search)
        return NULL;
    tf_search_advance(search, boards->len);
    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    GString *answer = g_string_new("");
    for (*step = 0; *step < boards->len; (*step)++) {
        const TfBoard *given = &g_array_index(boards, TfBoard, *step);
        tf_view_seek(view, (TfMoment){*step, 0});
        if (view->status == TF_SOLVED && *step + 1 == boards->len && tf_board_equal(given, &puzzle->goal)) {
            SAY(_("All your boards are right. The last is the goal, which ends the search and does not count "
                  "as expanded."));
            return g_string_free(answer, FALSE);
        }
        if (view->status != TF_RUNNING) {
            SAY(_("Your boards are right up to step %s, but the search ends there."), TF_COUNT(*step));
            return g_string_free(answer, FALSE);
        }
        tf_ranking_update(ranking, view, 1, G_MAXINT64);
        const TfBoard right = tf_view_get_board(view, tf_ranking_get(ranking, 0));
        if (!tf_board_equal(given, &right)) {
            SAY(_("Board %s differs: you expanded %s, and the search expands %s."), TF_COUNT(*step + 1),
                tf_board_format(given).text, tf_board_format(&right).text);
            explain_difference(answer, view, given, tf_ranking_get(ranking, 0));
            return g_string_free(answer, FALSE);
        }
    }
    SAY(search->status == TF_RUNNING ? _("All your boards are right so far. The search goes on.")
                                     : _("All your boards are right, and the search ends with the last."));
    return g_string_free(answer, FALSE);
}
