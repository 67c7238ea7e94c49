#include "space/graph/graphviz.h"

#include <cgraph.h>

static GMutex mutex;
static char messages[1024];

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is Graphviz's. */
static int collect(char *message)
{
    g_strlcat(messages, message, sizeof messages);
    return 0;
}

void tf_graphviz_lock(void)
{
    g_mutex_lock(&mutex);
    *messages = '\0';
    agseterrf(collect);
    agreseterrors();
}

const char *tf_graphviz_get_messages(void)
{
    return messages;
}

void tf_graphviz_unlock(void)
{
    g_mutex_unlock(&mutex);
}
