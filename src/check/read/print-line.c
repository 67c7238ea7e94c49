#include "check/read/print-line.h"

#include "check/read/reader.h"

/* The code before the state's, that for g, that for h, and the rest. */
static const struct {
    const char *name, *opening, *g, *h, *closing;
} LANGUAGES[TF_N_CODE_LANGUAGES] = {
    [TF_CODE_PYTHON] = {"Python", "print(\"EXPAND\", ", ", f\"g={g}", " h={h}", "\")"},
    [TF_CODE_JAVA] = {"Java", "System.out.println(\"EXPAND \" + ", " + \" g=\" + g", " + \" h=\" + h", ");"},
    [TF_CODE_CPP] = {"C++", "std::cout << \"EXPAND \"", " << \" g=\" << g", " << \" h=\" << h", " << '\\n';"},
};

const char *tf_code_language_get_name(TfCodeLanguage language)
{
    return LANGUAGES[language].name;
}

char *tf_write_print_line(const TfKind *kind, TfCodeLanguage language, bool has_h)
{
    return g_strconcat(LANGUAGES[language].opening, tf_spelling_find(kind)->state_code[language],
                       LANGUAGES[language].g, has_h ? LANGUAGES[language].h : "", LANGUAGES[language].closing,
                       NULL);
}
