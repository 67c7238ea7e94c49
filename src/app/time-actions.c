/* Stepping and playing. */
#include "app/actions.h"
#include "window/widgets/transport.h"

static const char *const UNITS[] = {[TF_UNIT_LINE] = "line",
                                    [TF_UNIT_EXPANSION] = "expansion",
                                    [TF_UNIT_LAYER] = "layer",
                                    [TF_UNIT_STOP] = "stop",
                                    NULL};

static void step(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_player_step(tf_context_get_player(context), tf_player_get_unit(tf_context_get_player(context)), true);
}

static void step_back(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_player_step(tf_context_get_player(context), tf_player_get_unit(tf_context_get_player(context)), false);
}

/* At a desk a click is a step, unless a question waits for its answer. */
static void go_on(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    const TfModel *model = &((TfContext *)context)->model;
    const TfLook *look = tf_session_get_look(model->session);
    const TfPage *page = tf_lesson_runner_get_page(model->runner);
    if (look->is_presenting || look->is_predicting || (page && page->kind == TF_PAGE_QUESTION))
        tf_lesson_runner_go_on(model->runner);
    else
        step(action, parameter, context);
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    const TfModel *model = &((TfContext *)context)->model;
    if (tf_session_get_look(model->session)->is_presenting)
        tf_lesson_runner_go_back(model->runner);
    else
        step_back(action, parameter, context);
}

static void next_page(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_lesson_runner_skip_on(((TfContext *)context)->model.runner);
}

static void next_stop(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_player_step(tf_context_get_player(context), TF_UNIT_STOP, true);
}

static void previous_stop(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_player_step(tf_context_get_player(context), TF_UNIT_STOP, false);
}

static void go_to(gpointer context, guint64 target)
{
    tf_session_select(tf_context_get_session(context), tf_session_get_focus(tf_context_get_session(context)),
                      TF_NO_NODE);
    tf_player_go_to(tf_context_get_player(context), target);
}

static void go_to_start(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    go_to(context, 0);
}

static void go_to_end(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    go_to(context, TF_STEP_END);
}

static void play(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    if (tf_player_get_state(tf_context_get_player(context)) != TF_PLAYER_PAUSED)
        tf_player_pause(tf_context_get_player(context));
    else
        tf_player_play(tf_context_get_player(context));
}

static void speed_up(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_transport_change_speed(tf_context_get_player(context), 1);
}

static void slow_down(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_transport_change_speed(tf_context_get_player(context), -1);
}

static void find_difference(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_player_find_difference(tf_context_get_player(context));
}

static void set_speed(GSimpleAction *action, GVariant *speed, gpointer context)
{
    if (g_variant_get_double(speed) >= TF_MIN_SPEED)
        tf_player_set_speed(tf_context_get_player(context), g_variant_get_double(speed) > TF_MAX_SPEED
                                                                ? INFINITY
                                                                : g_variant_get_double(speed));
}

static void set_unit(GSimpleAction *action, GVariant *name, gpointer context)
{
    const int unit = tf_parse_choice(g_variant_get_string(name, NULL), "unit", UNITS, NULL);
    if (unit >= 0)
        tf_player_set_unit(tf_context_get_player(context), (TfUnit)unit);
}

void tf_time_actions_update(TfContext *context)
{
    GActionMap *actions = G_ACTION_MAP(context->window);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "speed")),
                              g_variant_new_double(tf_player_get_speed(context->model.player)));
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "unit")),
                              g_variant_new_string(UNITS[tf_player_get_unit(context->model.player)]));
}

void tf_time_actions_install(TfContext *context)
{
    static const GActionEntry actions[] = {
        {"go-on", go_on},
        {"go-back", go_back},
        {"next-page", next_page},
        {"step", step},
        {"step-back", step_back},
        {"next-stop", next_stop},
        {"previous-stop", previous_stop},
        {"start", go_to_start},
        {"end", go_to_end},
        {"play", play},
        {"faster", speed_up},
        {"slower", slow_down},
        {"speed", NULL, "d", "0.0", set_speed},
        {"unit", NULL, "s", "''", set_unit},
        {"first-difference", find_difference},
    };
    tf_context_add_actions(context, actions, G_N_ELEMENTS(actions));
    tf_context_enable_while(context, "go-on", "shows-searches");
    tf_context_enable_while(context, "go-back", "shows-searches");
    tf_context_enable_while(context, "step", "shows-searches");
    tf_context_enable_while(context, "step-back", "shows-searches");
    tf_context_enable_while(context, "first-difference", "comparing");
}
