/* The three shapes that nested data gives a graph: a list of edges, lists of neighbours, and a matrix. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/value.h"

/* The edges that one value holds, before it is known whether they are the text's graph. */
typedef struct {
    GArray *edges;    /* TfWrittenEdge */
    GPtrArray *nodes; /* names, some of which may have no edge */
    guint n_odd;      /* items that do not fit the shape */
    guint odd_line;   /* of the first */
    guint n_long;     /* odd items that begin as an edge does, and go on */
    guint long_line;  /* of the first */
    bool has_costs;
    bool has_number_pairs; /* such as (1, 4), taken as a neighbour and a cost */
} TfEdgeList;

TfEdgeList tf_edge_list_make(void);
void tf_edge_list_clear(gpointer shape);
void tf_edge_list_add_edge(TfEdgeList *shape, TfWrittenEdge edge);
void tf_edge_list_add_odd_item(TfEdgeList *shape, guint line);

/* [('A', 'B', 3), …], [{from: 'A', to: 'B', cost: 3}, …] or {('A', 'B'): 3, …} */
TfEdgeList tf_edge_list_find_edges(const TfValue *list, TfWay way);
/* {'A': {'B': 3}, …}, {'A': [('B', 3)], …}, {'A': ['B'], …} and their like */
TfEdgeList tf_edge_list_find_neighbours(const TfValue *map);
/* Whether an edge leads to a node that has a list of its own, as hardly happens in other data. */
bool tf_edge_list_is_linked(const TfEdgeList *shape);
/* Refuses it if any item was odd. */
void tf_edge_list_read(const TfEdgeList *shape, TfFindings *findings);
/* Doubts a list of edges whose numbers could as well be a sliding puzzle or a grid. */
void tf_edge_list_doubt_numbers(const TfEdgeList *shape, TfFindings *findings);

/* Whether it has n rows of n numbers. */
bool tf_value_is_matrix(const TfValue *rows);
bool tf_matrix_has_empty_diagonal(const TfValue *rows);
/* Each row has its node as its key, or else follows the order of the columns. Without `names` for the
 * columns, the nodes are numbered from 0. */
void tf_read_matrix(TfFindings *findings, const TfValue *rows, const TfValue *names);
/* Doubts a matrix without names that could as well be a sliding puzzle or a grid. */
void tf_doubt_matrix(TfFindings *findings, const TfValue *rows);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfEdgeList, tf_edge_list_clear)
