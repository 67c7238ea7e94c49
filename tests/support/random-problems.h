/* Small problems and searches of every kind, drawn from a seeded generator. */
#pragma once

#include "support/support.h"

#define TEST_ANY(random, ...) test_choose(random, (const char *const[]){__VA_ARGS__, NULL})

/* One of the strings before the NULL. */
const char *test_choose(GRand *random, const char *const *choices);

/* Of 2×2 to 10×10 cells, and fewer than `max_moves` from its goal. */
TfProblem *test_make_puzzle(GRand *random, guint max_moves);
/* Up to eight nodes, with dead ends, loops, one-way and parallel edges, costs of 0 and with decimals, any
 * number of goals, and an h that may be anything. */
TfProblem *test_make_graph(GRand *random);
/* Up to 3×4 cells, with walls, perhaps costs, and one or two goals, which may be out of reach. */
TfProblem *test_make_grid(GRand *random);

/* The algorithm with random values for all options that the problem takes, as --versus spells them. */
char *test_make_spelling(GRand *random, const TfProblem *problem, const TfAlgorithm *algorithm);
