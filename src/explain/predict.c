#include "explain/predict.h"

#include "explain/narration.h"
#include "explain/wording.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)

static TfAnswer judge_by_age(const TfView *view, const TfNodeInfo *guess, const TfNodeInfo *right,
                             GString *text)
{
    if (view->search->options.algorithm->pick == TF_PICK_DEEPEST &&
        guess->generated_at != right->generated_at) {
        SAY(_("Depth-first search takes a child of the latest expansion that has any left: %s comes from "
              "step %s, and %s from step %s."),
            TF_NODE(right->id), TF_COUNT(right->generated_at), TF_NODE(guess->id),
            TF_COUNT(guess->generated_at));
        return TF_ANSWER_WRONG;
    }
    if (guess->depth == right->depth) {
        SAY(_("%s and %s are equally deep, but %s entered OPEN first."), TF_NODE(guess->id),
            TF_NODE(right->id), TF_NODE(right->id));
        return TF_ANSWER_TIE;
    }
    SAY(_("%s is at depth %u, but %s is still waiting at depth %u."), TF_NODE(guess->id), guess->depth,
        TF_NODE(right->id), right->depth);
    return TF_ANSWER_WRONG;
}

TfAnswer tf_predict_judge_pick(const TfView *view, TfNodeId guess_id, TfNodeId right_id, GString *text)
{
    const TfOptions *options = &view->search->options;
    const TfPick pick = options->algorithm->pick;
    const TfNodeInfo guess = tf_view_get_node(view, guess_id);
    const TfNodeInfo right = tf_view_get_node(view, right_id);
    if (guess_id == right_id)
        return TF_ANSWER_RIGHT;
    if (pick == TF_PICK_ON_PATH) {
        SAY(_("A path search goes on from the end of its path, which is at depth %u."), right.depth);
        return TF_ANSWER_WRONG;
    }
    if (guess.state != TF_NODE_OPEN) {
        SAY(_("%s is no longer in OPEN, so it cannot be picked."), TF_NODE(guess_id));
        return TF_ANSWER_INVALID;
    }
    if (pick == TF_PICK_OLDEST || pick == TF_PICK_DEEPEST ||
        (pick == TF_PICK_BY_LAYER && guess.depth != right.depth))
        return judge_by_age(view, &guess, &right, text);
    if (tf_options_get_f(options, guess.g, guess.h) == tf_options_get_f(options, right.g, right.h)) {
        SAY(_("%s and %s both score %s."), TF_NODE(guess_id), TF_NODE(right_id), tf_word_score(&right).text);
        tf_narrate_tie(text, view, &right, &guess);
        return TF_ANSWER_TIE;
    }
    SAY(_("%s has %s%s, but %s has %s%s, which is lower."), TF_NODE(guess_id),
        tf_word_working(options, &guess).text, tf_word_score(&guess).text, TF_NODE(right_id),
        tf_word_working(options, &right).text, tf_word_score(&right).text);
    return TF_ANSWER_WRONG;
}

TfAnswer tf_predict_judge_h(const TfView *view, TfNodeId node, guint guess, GString *text)
{
    const TfHeuristic *heuristic = view->search->heuristic;
    const TfBoard board = tf_view_get_board(view, node);
    const guint h = tf_view_get_node(view, node).h;
    if (guess == h)
        return TF_ANSWER_RIGHT;
    SAY(_("Its h is %u, not %u."), h, guess);
    g_autoptr(GString) shares = g_string_new("");
    guint sum = 0;
    for (guint tile = 1; tile < tf_size_cells(board.size); tile++) {
        const guint share = heuristic->shares[tile][board.cell_of[tile]];
        g_autofree char *item = g_strdup_printf(_("%u for tile %u"), share, tile);
        if (share > 0)
            tf_text_add_item(shares, item);
        sum += share;
    }
    if (sum > 0 && tf_size_cells(board.size) <= 16)
        SAY(_("Count %s."), shares->str);
    if (heuristic->info && heuristic->info->conflict_penalty && h > sum)
        SAY(_("Conflicts add %u."), h - sum);
    return TF_ANSWER_WRONG;
}

TfNodeId tf_predict_choose_new_node(const TfView *view)
{
    const TfOptions *options = &view->search->options;
    if (!tf_options_use_h(options) || tf_heuristic_needs_tables(options->heuristic) ||
        view->status != TF_RUNNING)
        return TF_NO_NODE;
    for (guint i = view->events->len; i-- > 0;)
        if (tf_view_get_event(view, i)->kind == TF_EVENT_ADD)
            return tf_view_get_event(view, i)->node;
    return TF_NO_NODE;
}
