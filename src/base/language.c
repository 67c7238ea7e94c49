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

bool tf_language_set(const char *language)
{
    const char *wanted = *language ? language : system_language;
    g_setenv("LANGUAGE", wanted ? wanted : "", TRUE);
    /* gettext ignores LANGUAGE in the C locale, and from glibc 2.39 on in C.UTF-8 too. */
    if (*language && g_strcmp0(setlocale(LC_MESSAGES, NULL), "C") == 0)
        (void)setlocale(LC_MESSAGES, "C.UTF-8");
    textdomain(GETTEXT_PACKAGE); /* makes gettext forget what it has looked up */
    return !*language || g_str_equal(tf_language_get(), language);
}

const char *tf_language_get(void)
{
    /* Translators: the code of your language, as in the name of this catalogue. */
    return C_("language code", "en");
}

void tf_language_adopt_domain(const char *domain)
{
    const char *folder = bindtextdomain(GETTEXT_PACKAGE, NULL);
    g_autofree char *catalogue = g_strdup_printf("%s/zh_CN/LC_MESSAGES/%s.mo", folder, domain);
    if (g_file_test(catalogue, G_FILE_TEST_EXISTS))
        bindtextdomain(domain, folder);
}
