#include "export/html.h"

#include "base/language.h"
#include "export/page-resources.h"

void tf_html_append(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

void tf_html_append_resource(GString *out, const char *tag, const char *name)
{
    g_autofree char *path = g_strconcat("/org/tilefront/page/", name, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(tf_page_get_resource(), path, 0, NULL);
    g_string_append_printf(out, "<%s>\n%s</%s>\n", tag, (const char *)g_bytes_get_data(bytes, NULL), tag);
}

GString *tf_html_begin(const char *title, const char *body_class)
{
    g_autofree char *language = g_strdelimit(g_strdup(tf_language_get()), "_", '-');
    GString *out = g_string_new("<!DOCTYPE html>\n");
    tf_html_append(out,
                   "<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                   "img-src blob: data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                   "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n",
                   language, title);
    tf_html_append_resource(out, "style", "page.css");
    tf_html_append(out, "</head>\n<body class=\"%s\">\n", body_class);
    return out;
}

void tf_html_end(GString *out)
{
    g_string_append(out, "</body>\n</html>\n");
}
