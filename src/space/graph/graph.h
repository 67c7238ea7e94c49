/* A weighted graph as plain data, which a reader fills in and an editor changes. graph-kind.h turns one into
 * an immutable problem.
 *
 * Nodes, edges and tables go by their places in the arrays. Anything may be read directly. Positions, costs,
 * directions, estimates, the start and the goals may be set directly too; the graph owns its strings, and
 * everything else changes through the functions below. */
#pragma once

#include "base/amount.h"

enum {
    TF_GRAPH_MAX_NODES = 500000,
    TF_GRAPH_MAX_EDGES = 500000,
    TF_GRAPH_MAX_TABLES = 30,
    TF_GRAPH_MAX_NAME = 200, /* in characters */
    TF_GRAPH_MAX_COORDINATE = 1000000000,
    TF_GRAPH_MAX_TEXT = 32 << 20, /* in bytes */
};

#define TF_GRAPH_NO_NODE G_MAXUINT

typedef struct {
    char *name;
    bool has_position;
    double x, y; /* in any unit, with y downwards; three decimals are written */
    /* The neighbours (guint) that the order "listed" tries first, or NULL. A list of neighbours can give
     * orders that no sequence of two-way edges does. */
    GArray *order;
} TfGraphNode;

typedef struct {
    guint from, to;
    TfAmount cost;
    bool is_one_way;
    char *action; /* or NULL */
} TfGraphEdge;

/* A heuristic. */
typedef struct {
    char *name;     /* "h2" */
    char *label;    /* "Straight-line distance", or NULL */
    GArray *values; /* a TfAmount for each node */
} TfGraphTable;

typedef struct {
    GArray *nodes;       /* TfGraphNode */
    GArray *edges;       /* TfGraphEdge; loops and parallel edges are allowed */
    GArray *tables;      /* TfGraphTable */
    guint start;         /* or TF_GRAPH_NO_NODE */
    GArray *goals;       /* guint, each once */
    GHashTable *numbers; /* private: finds a node by its name */
} TfGraph;

TfGraph *tf_graph_new(void);
TfGraph *tf_graph_copy(const TfGraph *graph);
void tf_graph_free(TfGraph *graph);

static inline TfGraphNode *tf_graph_get_node(const TfGraph *graph, guint node)
{
    return &g_array_index(graph->nodes, TfGraphNode, node);
}

static inline TfGraphEdge *tf_graph_get_edge(const TfGraph *graph, guint edge)
{
    return &g_array_index(graph->edges, TfGraphEdge, edge);
}

static inline TfGraphTable *tf_graph_get_table(const TfGraph *graph, guint table)
{
    return &g_array_index(graph->tables, TfGraphTable, table);
}

static inline TfAmount *tf_graph_get_estimate(const TfGraph *graph, guint table, guint node)
{
    return &g_array_index(tf_graph_get_table(graph, table)->values, TfAmount, node);
}

/* TF_GRAPH_NO_NODE if no node has exactly this name. */
guint tf_graph_find_node(const TfGraph *graph, const char *name);
/* Returns its number. Fails with TF_GRAPH_NO_NODE for a name that is empty, too long or taken. */
guint tf_graph_add_node(TfGraph *graph, const char *name, GError **error);
bool tf_graph_rename_node(TfGraph *graph, guint node, const char *name, GError **error);
/* Its edges go with it, and the later nodes move down by one. */
void tf_graph_remove_node(TfGraph *graph, guint node);

/* The action is copied. */
void tf_graph_add_edge(TfGraph *graph, TfGraphEdge edge);
void tf_graph_name_action(TfGraph *graph, guint edge, const char *action);
void tf_graph_remove_edge(TfGraph *graph, guint edge);

/* Whether a formula could use this name for a table. */
bool tf_graph_is_table_name(const char *name);
/* Whatever the name's case; -1 if there is none. */
int tf_graph_find_table(const TfGraph *graph, const char *name);
/* A table of zeros. Returns its number, or fails with -1. */
int tf_graph_add_table(TfGraph *graph, const char *name, GError **error);
void tf_graph_label_table(TfGraph *graph, guint table, const char *label);

/* Whether any edge is one-way. */
bool tf_graph_is_directed(const TfGraph *graph);
/* Names that are whole numbers sort by value, before the others, which sort by code point. */
int tf_graph_compare_names(const char *a, const char *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfGraph, tf_graph_free)
