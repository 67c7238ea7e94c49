#include "session/scenes.h"

#include "base/text.h"
#include "explain/counters.h"
#include "explain/wording.h"
#include "session/look.h"
#include "session/question-look.h"

/* A sentence that stays for less time than this cannot be read. */
static const double READING_SECONDS = 0.15;

/* One in which every node can be seen and clicked. What a path search has turned back from needs the tree. */
static TfPictureKind choose_practice_picture(const TfSession *self)
{
    const TfOptions *options = &tf_session_get_lane(self, tf_session_get_focus(self))->options;
    const TfPictureKind chosen = tf_session_get_look(self)->picture;
    if (!tf_picture_is_offered(TF_PICTURE_SPACE, tf_session_get_problem(self), options))
        return TF_PICTURE_TREE;
    return !tf_options_keep_open(options) || chosen == TF_PICTURE_BOTH ? TF_PICTURE_BOTH : TF_PICTURE_AUTO;
}

static TfPictureKind get_wanted_picture(const TfSession *self)
{
    if (tf_session_get_look(self)->is_predicting)
        return choose_practice_picture(self);
    return tf_session_is_overlaid(self) ? TF_PICTURE_MAP : tf_session_get_look(self)->picture;
}

/* Returns whether every lane has one. */
static bool list_views(const TfSession *self, const TfView **views)
{
    bool has_all = true;
    for (guint i = 0; i < tf_session_count_lanes(self); i++) {
        views[i] = tf_session_get_lane(self, i)->view;
        has_all &= views[i] != NULL;
    }
    return has_all;
}

TfPictureKind tf_session_get_large_picture(const TfSession *self)
{
    const TfView *views[TF_MAX_SEARCHES] = {NULL};
    list_views(self, views);
    return tf_choose_large_picture(get_wanted_picture(self), views, tf_session_count_lanes(self));
}

static TfScene make_one(const TfSession *self, guint index)
{
    const TfLook *look = tf_session_get_look(self);
    const TfLane *lane = tf_session_get_lane(self, index);
    TfScene scene = tf_scene_make(tf_session_shows_lane(self, index) ? lane->view : NULL);
    scene.hidden = tf_session_get_hidden(self);
    if (!scene.view)
        return scene;
    scene.data = lane->view_data;
    scene.overlay =
        tf_session_is_overlaid(self) && index > 0 ? tf_session_get_lane(self, 0)->view_data : NULL;
    scene.kind = get_wanted_picture(self);
    scene.large = tf_session_get_large_picture(self);
    scene.colouring = look->is_predicting ? TF_COLOUR_BY_STATE : look->colouring;
    scene.shows_dropped = tf_look_shows_part(self, TF_PART_DUPLICATES);
    scene.shows_legend = !look->is_presenting;
    scene.selected = tf_session_find_node(self, tf_session_get_selected(self), index);
    scene.hovered = tf_session_find_node(self, tf_session_get_hovered(self), index);
    scene.n_pointed = tf_session_get_pointed(self, index, scene.pointed);
    scene.n_places = tf_session_get_places(self, scene.places);
    return scene;
}

TfScene tf_session_make_scene(const TfSession *self, guint lane)
{
    TfScene scenes[TF_MAX_SEARCHES];
    for (guint i = 0; i < TF_MAX_SEARCHES; i++)
        scenes[i] = make_one(self, i);
    tf_scenes_share_scale(scenes, TF_MAX_SEARCHES);
    return scenes[lane];
}

TfSlide tf_session_make_slide(const TfSession *self, guint lanes[TF_MAX_SEARCHES])
{
    TfSlide slide = {tf_session_get_problem(self), .is_overlaid = tf_session_is_overlaid(self)};
    for (guint i = 0; i < tf_session_count_lanes(self); i++) {
        if (!tf_session_shows_lane(self, i))
            continue;
        if (i == tf_session_get_focus(self))
            slide.focus = slide.n_scenes;
        lanes[slide.n_scenes] = i;
        slide.options[slide.n_scenes] = &tf_session_get_lane(self, i)->options;
        slide.scenes[slide.n_scenes++] = make_one(self, i);
    }
    slide.panels = (tf_look_shows_part(self, TF_PART_LISTS) ? TF_SHOW_OPEN : 0) |
                   (tf_look_shows_part(self, TF_PART_CODE) ? TF_SHOW_CODE : 0) |
                   (tf_session_get_look(self)->shows_shares ? TF_SHOW_SHARES : 0);
    return slide;
}

static bool is_too_fast(const TfSession *self)
{
    return tf_session_get_step_seconds(self) < READING_SECONDS;
}

TfCaption tf_session_narrate(const TfSession *self, guint index, bool is_by_line)
{
    const TfLane *lane = tf_session_get_lane(self, index);
    if (lane->job && lane->problem->n_numbers > 0)
        return (TfCaption){NULL, g_strdup(_("Preparing the search…"))};
    if (lane->job)
        return (TfCaption){NULL, g_strdup_printf(_("Preparing the tables for: %s."),
                                                 tf_word_heuristic(lane->problem, lane->options.heuristic))};
    if (!lane->view)
        return (TfCaption){NULL, g_strdup(lane->error), TF_TONE_BAD};
    if (lane->view->status == TF_RUNNING && is_too_fast(self))
        return (TfCaption){g_strdup(_("Searching…")), g_strdup(_("Pause to read what a step does."))};
    TfTelling telling = tf_session_count_shown(self) > 1 || tf_session_get_look(self)->is_presenting
                            ? TF_TELL_BRIEFLY
                            : TF_TELL_STEP;
    if (is_by_line && index == tf_session_get_focus(self))
        telling = TF_TELL_LINE;
    return tf_caption_narrate(
        lane->view, tf_session_hides(self, TF_HIDE_ORDER) ? NULL : tf_lane_get_ranking(lane), telling);
}

TfCaption tf_session_narrate_all(const TfSession *self, bool is_by_line)
{
    const TfView *views[TF_MAX_SEARCHES] = {NULL};
    guint told = tf_session_get_focus(self);
    if (tf_session_count_shown(self) == 1)
        return tf_session_narrate(self, told, is_by_line);
    if (list_views(self, views) && (!is_too_fast(self) || tf_session_is_at_end(self)))
        return tf_caption_compare(views, tf_session_count_lanes(self), told);
    for (guint i = 0; i < tf_session_count_lanes(self); i++) /* whatever keeps the class waiting */
        if (!views[i] || (views[told] && views[i]->status == TF_RUNNING))
            told = i;
    return tf_session_narrate(self, told, false);
}

char *tf_session_name_picture(const TfSession *self, guint lane)
{
    return tf_session_hides(self, TF_HIDE_NAME) ? g_strdup(_("Search"))
                                                : tf_word_search(&tf_session_get_lane(self, lane)->options);
}

char *tf_session_describe_picture(const TfSession *self, guint lane)
{
    const TfView *view = tf_session_get_lane(self, lane)->view;
    if (!view)
        return tf_session_name_picture(self, lane);
    if (!tf_session_hides(self, TF_HIDE_NAME | TF_HIDE_COUNTS))
        return tf_counters_describe(view);
    return g_strdup_printf(_("Step %s"), TF_COUNT(tf_view_get_step(view)));
}
