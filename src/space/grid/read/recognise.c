/* Whether a text is a grid, going by what its cells are made of. A mistake in it makes no difference. */
#include "space/docstrings.h"
#include "space/grid/grid-text.h"
#include "space/grid/read/legend.h"
#include "space/grid/read/remarks.h"

/* Of a text that is too long to read, this much is enough to tell its kind. */
enum { SAMPLE_LENGTH = 1 << 20 };

/* Counts of cells. Spaces and strokes are left out, since any kind may have them in frames and arrows. */
typedef struct {
    guint scenery, bits, digits, long_numbers, others;
    guint different_digits, different_others;
} Census;

static Census take_census(const TfSheet *sheet)
{
    Census census = {0};
    for (int symbol = 1; symbol < TF_SYMBOLS; symbol++) {
        const guint count = sheet->counts[symbol];
        if (count == 0 || strchr(" -+|=", symbol))
            continue;
        if (symbol == '0' || symbol == '1') {
            census.bits += count;
        } else if (g_ascii_isdigit(symbol)) {
            census.digits += count;
            census.different_digits++;
        } else if (g_ascii_isdigit(*tf_sheet_name_symbol(sheet, (TfSymbol)symbol).text)) {
            census.long_numbers += count;
        } else if (tf_symbol_is_scenery(sheet, (TfSymbol)symbol)) {
            census.scenery += count;
        } else {
            census.others += count;
            census.different_others++;
        }
    }
    return census;
}

static TfFit judge(const TfSheet *sheet)
{
    enum { MOST_DIFFERENT_MARKS = 4, EDGE_COLUMNS = 3 };
    const Census census = take_census(sheet);
    const guint rows = sheet->rows->len;
    const guint ground = census.scenery + census.bits;
    const guint rest = census.digits + census.long_numbers + census.others;
    const guint own_marks = sheet->counts['S'] + sheet->counts['G'];
    const bool has_own_marks = sheet->counts['S'] > 0 && sheet->counts['G'] > 0;
    const bool has_only_ends = has_own_marks
                                   ? census.others == own_marks
                                   : census.others == 2 && census.different_others == 2 && census.digits == 0;
    if (rows < 2)
        return has_only_ends && sheet->counts['.'] + sheet->counts['#'] > 0 ? TF_FIT_PLAINLY : TF_FIT_NO;
    if (has_only_ends && census.long_numbers == 0) {
        const bool could_be_edges =
            !sheet->is_packed && census.scenery == 0 && sheet->columns <= EDGE_COLUMNS;
        return could_be_edges ? TF_FIT_PERHAPS : TF_FIT_PLAINLY;
    }
    /* A matrix with the names of nodes has each name twice. */
    const bool has_names =
        census.scenery == 0 && census.different_others > 2 && census.others >= 2 * census.different_others;
    const bool has_words = census.different_others > MOST_DIFFERENT_MARKS && census.scenery < 3 * rest;
    const bool could_be_permutation =
        sheet->counts['S'] == 0 && (census.different_digits > 2 || (census.digits > 0 && census.bits <= 2));
    const bool is_mostly_ground = ground >= 4 && ground >= rest * (has_own_marks ? 1 : 2);
    if (has_names || has_words || could_be_permutation || census.long_numbers > 2 || !is_mostly_ground)
        return TF_FIT_NO;
    const bool could_be_matrix = census.others == 0 && census.bits > 0 && rows == sheet->columns;
    return could_be_matrix ? TF_FIT_PERHAPS : TF_FIT_PLAINLY;
}

static bool is_cell_name(const char *name)
{
    return name && g_regex_match_simple("^[(\\[{]?\\s*\\d+ *,\\s*\\d+\\s*[)\\]}]?$", name, G_REGEX_RAW, 0);
}

static bool is_four_or_eight(const char *text)
{
    return g_strcmp0(text, "4") == 0 || g_strcmp0(text, "8") == 0;
}

TfFit tf_grid_recognise(const char *bytes, gsize length, const TfHints *hints)
{
    g_autofree char *text =
        tf_text_normalize(bytes, length > TF_GRID_MAX_TEXT ? SAMPLE_LENGTH : (gssize)length);
    tf_erase_docstrings(text);
    g_auto(TfBlock) block = tf_block_find(text);
    if (block.rows->len == 0)
        return TF_FIT_NO;
    g_auto(TfRemarks) remarks = tf_remarks_find(text, &block);
    if (remarks.type.value || is_four_or_eight(remarks.neighbours.value) ||
        is_cell_name(remarks.start.value) || is_cell_name(hints->start))
        return TF_FIT_PLAINLY;
    g_auto(TfSheet) sheet = tf_sheet_cut(&block);
    const bool has_lone_start = sheet.is_packed && sheet.counts['S'] == 1 && take_census(&sheet).others == 1;
    return has_lone_start && remarks.goal.value ? TF_FIT_PLAINLY : judge(&sheet);
}
