#include "base/language.h"

#include <locale.h>
#include <stdio.h>

static char *system_language;

static void print_as_is(const char *text)
{
    (void)fputs(text, stdout);
}

static void print_error_as_is(const char *text)
{
    (void)fputs(text, stderr);
}

void tf_language_init(void)
{
    /* Output is UTF-8 in every locale. GLib would turn × and “ into question marks in the C locale. */
    g_set_print_handler(print_as_is);
    g_set_printerr_handler(print_error_as_is);
    const char *folder = g_getenv("TILEFRONT_LOCALEDIR");
    system_language = g_strdup(g_getenv("LANGUAGE"));
    (void)setlocale(LC_ALL, ""); /* a locale that is not installed leaves English */
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : TF_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void tf_language_set(const char *language)
{
    const char *wanted = *language ? language : system_language;
    g_setenv("LANGUAGE", wanted ? wanted : "", TRUE);

    /* gettext ignores LANGUAGE in the C locale, so a chosen language needs any other that exists. */
    const char *current = setlocale(LC_MESSAGES, "");
    if (*language && (!current || *current == 'C')) {
        static const char *const locales[] = {"en_US.UTF-8", "zh_CN.UTF-8", "C.UTF-8"};
        for (gsize i = 0; i < G_N_ELEMENTS(locales) && !setlocale(LC_MESSAGES, locales[i]); i++)
            continue;
    }
    textdomain(GETTEXT_PACKAGE); /* makes gettext forget what it has looked up */
}

const char *tf_language_get(void)
{
    /* Translators: the code of your language, as in the name of this catalogue. */
    return C_("language code", "en");
}
