/* What findings.c collects, and findings-finish.c makes a graph of. */
#pragma once

#include "space/graph/read/findings.h"

typedef enum { START, GOAL, ESTIMATE, POSITION, NEIGHBOUR } FactType;

/* Something that is said of a node, which may not have been seen yet. */
typedef struct {
    FactType type;
    guint line;
    const char *node;
    union {
        struct {
            guint table;
            TfAmount value;
        };
        struct {
            double x, y;
        };
        const char *neighbour;
    };
} Fact;

struct _TfFindings {
    TfHints hints;
    TfGraph *graph;
    GArray *sources; /* a TfEdgeSource for each edge */
    GArray *facts;
    GStringChunk *strings;
    GString *notes;
    GError *error;
    const char *unit; /* that follows the numbers, or NULL */
    TfWay unsaid_way;
    guint n_edges, n_costless, n_skipped, first_skipped;
    bool says_goals, has_rounded, is_vouched;
    TfFit best_edge, ceiling; /* how plainly any edge shows a graph, and how far the shape allows it */
};
