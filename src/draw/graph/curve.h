/* The line of an edge, and a little arithmetic on points. */
#pragma once

#include "draw/canvas.h"

/* A cubic Bézier curve. */
typedef struct {
    TfPoint from, first_pull, second_pull, to;
} TfCurve;

static inline TfPoint tf_point_move(TfPoint point, double angle, double distance)
{
    return (TfPoint){point.x + distance * cos(angle), point.y + distance * sin(angle)};
}

static inline double tf_point_get_distance(TfPoint a, TfPoint b)
{
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static inline double tf_point_get_angle(TfPoint from, TfPoint to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

/* `share` goes from 0 at its start to 1 at its end. */
static inline TfPoint tf_curve_get_point(const TfCurve *curve, double share)
{
    const TfPoint middle = tf_point_lerp(curve->first_pull, curve->second_pull, share);
    return tf_point_lerp(tf_point_lerp(tf_point_lerp(curve->from, curve->first_pull, share), middle, share),
                         tf_point_lerp(middle, tf_point_lerp(curve->second_pull, curve->to, share), share),
                         share);
}

static inline double tf_curve_get_angle(const TfCurve *curve, double share)
{
    return tf_point_get_angle(tf_curve_get_point(curve, share - 0.01),
                              tf_curve_get_point(curve, share + 0.01));
}

/* A little more than its true length. */
static inline double tf_curve_get_length(const TfCurve *curve)
{
    return tf_point_get_distance(curve->from, curve->first_pull) +
           tf_point_get_distance(curve->first_pull, curve->second_pull) +
           tf_point_get_distance(curve->second_pull, curve->to);
}
