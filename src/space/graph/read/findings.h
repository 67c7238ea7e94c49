/* What a reader has found in a text so far. Every shape is judged by this one module, which reads
 * the numbers, settles the directions, matches names to nodes, and words the notes and the refusals.
 *
 * It keeps the first refusal and ignores what follows, so readers need not check each call. Strings are
 * copied. A line of 0 is unknown. */
#pragma once

#include "space/graph/graph.h"
#include "space/kind.h"

/* The words that people use for the parts of a graph, for tf_word_is_among(). */
#define TF_START_WORDS                                                                                       \
    "start|startnode|startstate|startcity|startvertex|starting|startingnode|initial|initialstate|"           \
    "initialnode|source|sourcenode|src|origin|root|起点|起始|起始点|起始节点|初始状态|初始节点|开始"
#define TF_GOAL_WORDS                                                                                        \
    "goal|goals|goalnode|goalnodes|goalstate|goalstates|goalcity|goalvertex|target|targets|targetnode|"      \
    "destination|dest|end|endnode|finish|stopnode|终点|目标|目标点|目标节点|目标状态"
#define TF_NODES_WORDS "node|nodes|vertices|vertex|states|cities|节点|结点|顶点"
#define TF_FROM_WORDS "from|source|src|u|start|origin|tail|node1|city1|起点|起始|出发地"
#define TF_TO_WORDS                                                                                          \
    "to|target|dst|dest|destination|v|end|head|node2|city2|neighbor|neighbour|终点|目标|目的地"
#define TF_COST_WORDS                                                                                        \
    "cost|costs|weight|w|distance|dist|length|len|km|miles|time|距离|代价|权重|权值|费用|长度"
#define TF_ACTION_WORDS "action|move|operator|动作|操作"
#define TF_UNIT_WORDS "km|m|mi|miles|min|minutes|h|hours|s|公里|千米|米|分钟"
/* For tf_word_contains(). */
#define TF_ESTIMATE_PARTS "heur|estim|sld|straight|hval|hdist|htable|hmap|启发|估计|估价|直线"

typedef enum {
    TF_WAY_ONE,
    TF_WAY_BOTH,
    TF_WAY_LISTED, /* as written; but if every such edge has its opposite, each pair is one edge */
    TF_WAY_UNSAID, /* both ways, unless the user says otherwise */
} TfWay;

typedef struct {
    const char *from, *to;
    const char *cost; /* or NULL for 1 */
    TfWay way;
    guint line;
    const char *action; /* or NULL */
} TfWrittenEdge;

typedef struct _TfFindings TfFindings;

TfFindings *tf_findings_new(const TfHints *hints);
void tf_findings_free(TfFindings *findings);

void tf_findings_refuse(TfFindings *findings, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);
void tf_findings_note(TfFindings *findings, const char *sentence);
/* For the note that says which lines played no part. */
void tf_findings_skip_line(TfFindings *findings, guint line);
/* Refuses brackets that nest too deeply for a parser that recurses. Returns whether all is still well. */
bool tf_findings_check_depth(TfFindings *findings, guint depth);

/* The shape could be that of another kind of problem, so the text fits no better than this. */
void tf_findings_doubt(TfFindings *findings, TfFit fit);
/* The text says that it is a graph. */
void tf_findings_vouch(TfFindings *findings);
TfFit tf_findings_get_fit(const TfFindings *findings);

bool tf_findings_has_failed(const TfFindings *findings);

/* With those that were refused. */
guint tf_findings_count_edges(const TfFindings *findings);

bool tf_findings_has_node(const TfFindings *findings, const char *name);

void tf_findings_add_node(TfFindings *findings, const char *name, guint line);
void tf_findings_add_edge(TfFindings *findings, TfWrittenEdge edge);
/* The text says which way all TF_WAY_UNSAID edges go. */
void tf_findings_say_directed(TfFindings *findings, bool is_directed);

/* The names in all that follows are matched to nodes at the end. */
void tf_findings_add_start(TfFindings *findings, const char *name, guint line);
/* NULL says that there is no goal. */
void tf_findings_add_goal(TfFindings *findings, const char *name, guint line);
void tf_findings_add_estimate(TfFindings *findings, const char *table, const char *node, const char *value,
                              guint line);
void tf_findings_label_table(TfFindings *findings, const char *table, const char *label, guint line);
void tf_findings_place_node(TfFindings *findings, const char *node, const char *x, const char *y, guint line);
/* Appends to the node's `order`. */
void tf_findings_add_to_order(TfFindings *findings, const char *node, const char *neighbour, guint line);

/* Whether a variable, a column or a predicate of this name holds estimates: h, h2, heuristic and the like. */
bool tf_word_names_estimates(const char *word);

/* Whether a function of this name asks about a graph and adds nothing to it, as has_edge and findRoute do. */
bool tf_word_names_question(const char *word);

/* Splits what a drawing shows in a node, such as "S\nh=5". The result is its first line without the h, and
 * `estimate` gets the h or NULL. Free both. */
char *tf_label_split(const char *label, char **estimate);

/* Whether it could be a cell of a grid, such as S, x or a point. */
bool tf_word_is_cell(const char *word);

/* As tf_graph_read(). The findings are of no more use afterwards. */
TfGraph *tf_findings_finish(TfFindings *findings, GString *notes, bool *says_goals, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfFindings, tf_findings_free)
