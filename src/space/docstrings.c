#include "space/docstrings.h"

#include "base/base.h"

static bool is_triple_quote(const char *at)
{
    return (at[0] == '"' || at[0] == '\'') && at[1] == at[0] && at[2] == at[0];
}

/* Returns the end of the string, or of the text if nothing closes it. */
static char *erase_string(char *opening)
{
    const char quote = *opening;
    char *end = opening + 3;
    while (*end && (*end != quote || !is_triple_quote(end)))
        end++;
    if (!*end)
        return end;
    for (char *at = opening; at < end + 3; at++)
        *at = *at == '\n' ? '\n' : ' ';
    return end + 3;
}

void tf_erase_docstrings(char *text)
{
    bool has_definition = false;
    char previous = '\0'; /* the last visible character of the lines above */
    for (char *at = text + strspn(text, " \t\r\n"); *at; at += strspn(at, " \t\r\n")) {
        has_definition |= strncmp(at, "def ", 4) == 0 || strncmp(at, "class ", 6) == 0;
        if (has_definition && previous == ':' && is_triple_quote(at))
            at = erase_string(at);
        for (previous = '\0'; *at && *at != '\n'; at++)
            if (!g_ascii_isspace(*at))
                previous = *at;
    }
}
