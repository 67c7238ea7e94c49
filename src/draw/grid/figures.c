#include "draw/grid/figures.h"

#include "draw/grid/ground.h"
#include "draw/grid/key.h"
#include "draw/grid/look.h"
#include "draw/grid/marks.h"

enum { LARGEST_PITCH = 36, LONGEST_SIDE = 660, NARROWEST = 230 };

static TfPoint measure_grid(const TfProblem *problem)
{
    const TfGrid *grid = tf_grid_from_problem(problem);
    const double pitch = fmin(LARGEST_PITCH, (double)LONGEST_SIDE / MAX(grid->rows, grid->columns));
    const TfPoint size = tf_grid_measure(grid, pitch >= 4 ? floor(pitch) : pitch);
    return (TfPoint){fmax(NARROWEST, ceil(size.x)), ceil(size.y)};
}

/* Returns its height. Without a cairo context it only measures. */
static double draw_legend(const TfCanvas *canvas, const TfProblem *problem)
{
    const TfTheme *theme = canvas->theme;
    const TfGrid *grid = tf_grid_from_problem(problem);
    TfLegend legend = tf_legend_begin(canvas);
    tf_legend_add(&legend, TF_KEY_NONE, theme->ink, _("S: start"));
    if (problem->goals->len > 0)
        tf_legend_add(&legend, TF_KEY_NONE, theme->ink,
                      tf_problem_is_goal(problem, &problem->start) ? _("G, and S too: goal") : _("G: goal"));
    if (problem->n_states < tf_grid_count_cells(grid))
        tf_legend_add(&legend, TF_KEY_BOX,
                      tf_cell_look_get_fill(theme, TF_SHADE_NOTHING, (TfCellLook){TF_CELL_WALL}), _("wall"));
    tf_grid_add_costs(&legend, problem);
    tf_legend_add(&legend, TF_KEY_NONE, theme->ink, _("a cell’s name is row,column"));
    return legend.at.y + TF_LEGEND_LINE / 2.0;
}

static TfPoint measure_ends(const TfTheme *theme, const TfProblem *problem)
{
    const TfPoint size = measure_grid(problem);
    return (TfPoint){size.x, size.y + draw_legend(&(TfCanvas){NULL, theme, size.x}, problem)};
}

/* A photocopy keeps lines, where it loses pale floor. */
static void draw_lines(const TfGridShot *shot)
{
    const TfGrid *grid = shot->layout.grid;
    const TfBox all = tf_grid_locate_range(&shot->layout, (TfCellRange){0, 0, grid->rows, grid->columns});
    const double pitch = shot->layout.pitch;
    tf_outline_box(shot->canvas, all, 0);
    for (guint row = 1; shot->layout.detail != TF_GRID_SPECKS && row < grid->rows; row++)
        tf_outline_line(shot->canvas, (TfPoint){all.x, all.y + row * pitch},
                        (TfPoint){all.x + all.width, all.y + row * pitch});
    for (guint column = 1; shot->layout.detail != TF_GRID_SPECKS && column < grid->columns; column++)
        tf_outline_line(shot->canvas, (TfPoint){all.x + column * pitch, all.y},
                        (TfPoint){all.x + column * pitch, all.y + all.height});
    tf_stroke(shot->canvas, shot->canvas->theme->line, fmin(1, pitch / 20), 0);
}

/* `path` holds TfWaypoints, or is NULL. */
static void draw_figure(const TfCanvas *canvas, const TfProblem *problem, const GArray *path)
{
    const double height = measure_grid(problem).y;
    TfCanvas part = tf_canvas_enter(canvas, (TfBox){0, 0, canvas->width, height});
    g_auto(TfGridShot) shot = tf_grid_shot_begin(&part, problem, (TfCamera){{0, 0}, 1}, NULL);
    if (shot.layout.detail == TF_GRID_CARDS)
        shot.layout.detail = TF_GRID_SQUARES;
    shot.writes_costs = true;
    tf_draw_grid_rulers(&part, &shot.layout);
    tf_draw_grid_ground(&shot);
    draw_lines(&shot);
    if (path)
        tf_draw_grid_path(&shot, path, canvas->theme->solution);
    tf_draw_grid_ends(&shot);
    tf_canvas_leave(&part);

    part = tf_canvas_enter(canvas, (TfBox){0, height, canvas->width, canvas->height - height});
    draw_legend(&part, problem);
    tf_canvas_leave(&part);
}

static void draw_ends(const TfCanvas *canvas, const TfProblem *problem)
{
    draw_figure(canvas, problem, NULL);
}

static TfPoint measure_solution(const TfTheme *theme, const TfSummary *solved)
{
    return measure_ends(theme, solved->problem);
}

static void draw_solution(const TfCanvas *canvas, const TfSummary *solved)
{
    g_autoptr(GArray) states = tf_summary_list_states(solved);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(TfWaypoint));
    for (guint i = 0; i < states->len; i++)
        g_array_append_vals(path, &(TfWaypoint){TF_NO_NODE, tf_states_get(states, i).number}, 1);
    draw_figure(canvas, solved->problem, path);
}

const TfEndsDrawing tf_grid_ends_drawing = {measure_ends, draw_ends};
const TfSolutionDrawing tf_grid_solution_drawing = {N_("The solution, on the grid"), measure_solution,
                                                    draw_solution};
