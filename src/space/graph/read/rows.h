/* Graphs in rows of cells, as typed or as a spreadsheet saves them. Each function is given the lines
 * (TfSpans) that are still unread, and removes those that it reads. */
#pragma once

#include "space/graph/read/findings.h"
#include "space/graph/read/tokens.h"

/* A matrix under a row of names, or one of bare numbers. */
void tf_read_matrix_rows(TfFindings *findings, GArray *lines);
/* Lists of neighbours, such as "A: B 3, C 4". */
void tf_read_neighbour_rows(TfFindings *findings, GArray *lines);
/* An edge a row, with or without headings. */
void tf_read_edge_rows(TfFindings *findings, GArray *lines);
/* Rows of a node and its estimates, once the edges are known. All other lines are noted as skipped. */
void tf_read_estimate_rows(TfFindings *findings, GArray *lines);
