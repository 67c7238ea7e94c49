/* Shorthand for the tests. Whatever goes wrong in here fails the test. */
#pragma once

#include "search/view.h"
#include "space/tiles/tile-kind.h"

#include <json-glib/json-glib.h>

#define EIGHT "7 2 4/5 0 6/8 3 1; 0 1 2/3 4 5/6 7 8"
#define NILSSON "2 8 3/1 6 4/7 0 5; 1 2 3/8 0 4/7 6 5"

#define assert_contains(text, part)                                                                          \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        if (!strstr(text, part))                                                                             \
            g_error("%s: “%s” lacks “%s”", G_STRLOC, text, part);                                            \
    }                                                                                                        \
    G_STMT_END

/* g_test_init(), with throw-away user folders. */
void test_init(int *argc, char ***argv);

/* "START; GOAL", or a start alone. */
TfPuzzle test_puzzle(const char *text);
TfSpec *test_spec(const char *spelling);
/* A puzzle as above, a built-in problem's name, or the text of a graph or a grid. */
TfProblem *test_problem(const char *text);
TfSearch *test_search(const TfProblem *problem, const char *spelling);
/* Run to its end. */
TfSearch *test_solve(const char *problem, const char *spelling);

/* The JsonObjects of a file in tests/data. */
GPtrArray *test_read_cases(const char *name);
JsonObject *test_parse_object(const char *line);
/* The strings, quoted for a shell. */
char *test_join_arguments(JsonArray *arguments);
/* The object on `line` must have all the members of `expected`. */
void test_assert_fields(const char *line, JsonObject *expected);

typedef struct {
    char *out, *err;
    int status;
} TestRun;

/* Runs a shell command, in which $CLI is tilefront-cli and $TMP an empty folder of this test. */
TestRun test_run(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Runs `script` in $TMP. What it prints, errors included, must be `expected`. */
void test_assert_prints(const char *script, const char *expected);
void test_run_clear(TestRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestRun, test_run_clear)
