#include "check/class/hand-ins.h"

#include "base/file.h"
#include "base/text.h"
#include "check/read/work.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#define PROGRAMS "py pyc ipynb java class jar c cc cpp h hpp cs js ts go rs m"
#define DOCUMENTS                                                                                            \
    "pdf doc docx odt rtf pages wps ppt pptx xls xlsx ods numbers one "                                      \
    "jpg jpeg png heic heif gif bmp tif tiff webp svg mp4 mov rar 7z tar gz tgz"

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

typedef struct {
    GArray *hand_ins;
    gsize n_given;
    gsize n_unpacked;
    const TfProgress *progress;
} Collector;

static void clear_hand_in(gpointer data)
{
    TfHandIn *self = data;
    g_free(self->path);
    g_clear_pointer(&self->contents, g_bytes_unref);
    g_free(self->reason);
}

GArray *tf_hand_ins_new(void)
{
    GArray *hand_ins = g_array_new(FALSE, FALSE, sizeof(TfHandIn));
    g_array_set_clear_func(hand_ins, clear_hand_in);
    return hand_ins;
}

static bool has_ending_among(const char *path, const char *endings)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = dot ? g_ascii_strdown(dot + 1, -1) : NULL;
    g_auto(GStrv) list = g_strsplit(endings, " ", -1);
    return ending && g_strv_contains((const char *const *)list, ending);
}

static void add(Collector *self, const char *path, TfHandInKind kind, GBytes *contents, const char *reason)
{
    const TfHandIn hand_in = {g_strdup(path), self->n_given, kind, contents, g_strdup(reason)};
    g_array_append_val(self->hand_ins, hand_in);
}

static void refuse(Collector *self, const char *path, const char *reason)
{
    add(self, path, TF_HAND_IN_UNREADABLE, NULL, reason);
}

/* Returns whether the file's name says that it is no text. */
static bool add_unread(Collector *self, const char *path, bool is_named_by_user)
{
    if (has_ending_among(path, DOCUMENTS))
        add(self, path, TF_HAND_IN_BY_HAND, NULL, _("This is no text file. Mark it by hand."));
    else if (!is_named_by_user && has_ending_among(path, PROGRAMS))
        add(self, path, TF_HAND_IN_PROGRAM, NULL,
            _("This is a program. Only what it prints can be checked."));
    else
        return false;
    return true;
}

/* What operating systems and editors leave in a folder. */
static bool is_litter(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    for (char **part = parts; *part; part++)
        if ((**part == '.' && strspn(*part, ".") < strlen(*part)) || g_str_has_prefix(*part, "~$") ||
            g_strv_contains(
                (const char *const[]){"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", NULL}, *part))
            return true;
    return false;
}

/* Lists `path` once as cut short, if there is no room for more. */
static bool has_room(Collector *self, const char *path)
{
    if (self->hand_ins->len == TF_MAX_HAND_INS) {
        g_autofree char *reason = g_strdup_printf(_("There are more than %s files. The rest were not read."),
                                                  TF_COUNT(TF_MAX_HAND_INS));
        refuse(self, path, reason);
    }
    return self->hand_ins->len < TF_MAX_HAND_INS && !tf_progress_is_cancelled(self->progress);
}

static bool refuse_archive(Archive *archive, GError **error)
{
    const char *cause = archive_error_string(archive);
    g_autofree char *line = tf_text_make_one_line(cause ? cause : "");
    return tf_refuse(error, _("The zip file cannot be read: %s"), line);
}

/* A zip file may state any size, so the bytes are counted as they come. */
static GBytes *unpack(Collector *self, Archive *archive, gsize limit, GError **error)
{
    g_autoptr(GString) contents = g_string_new("");
    for (;;) {
        char block[16384];
        if (self->n_unpacked > TF_MAX_UNPACKED) {
            tf_refuse(error, _("The zip files unpack to more than the limit of %s."),
                      tf_format_bytes(TF_MAX_UNPACKED).text);
            return NULL;
        }
        const la_ssize_t count = archive_read_data(archive, block, sizeof block);
        if (count == 0)
            return g_bytes_new(contents->str, contents->len);
        if (count < 0) {
            refuse_archive(archive, error);
            return NULL;
        }
        g_string_append_len(contents, block, count);
        self->n_unpacked += count;
        if (!tf_check_length(contents->len, limit, error))
            return NULL;
    }
}

static void add_zip(Collector *self, const char *path, GBytes *contents, guint depth);

static void add_entry(Collector *self, Archive *archive, struct archive_entry *entry, const char *path,
                      guint depth)
{
    const bool is_zip = tf_file_has_ending(path, ".zip");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = NULL;
    if (add_unread(self, path, false))
        return;
    if (archive_entry_filetype(entry) != AE_IFREG)
        tf_refuse(&error, _("This is not a file."));
    else if (archive_entry_is_encrypted(entry))
        tf_refuse(&error, _("This file is locked with a password."));
    else if (is_zip && depth == TF_MAX_ZIP_DEPTH)
        tf_refuse(&error, _("This is packed too deep to be read."));
    else
        contents = unpack(self, archive, is_zip ? TF_MAX_INNER_ZIP : TF_MAX_WORK_TEXT, &error);
    if (!contents)
        refuse(self, path, error->message);
    else if (is_zip)
        add_zip(self, path, contents, depth + 1);
    else
        add(self, path, TF_HAND_IN_TEXT, g_steal_pointer(&contents), NULL);
}

static void add_entries(Collector *self, Archive *archive, const char *path, guint depth, GError **error)
{
    while (has_room(self, path)) {
        struct archive_entry *entry = NULL;
        const int status = archive_read_next_header(archive, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            if (status != ARCHIVE_EOF)
                refuse_archive(archive, error);
            return;
        }
        const char *name = archive_entry_pathname(entry);
        g_autofree char *inner = g_strconcat(path, "/", name ? name : "?", NULL);
        if (archive_entry_filetype(entry) != AE_IFDIR && !is_litter(inner + strlen(path)))
            add_entry(self, archive, entry, inner, depth);
    }
}

/* `contents` are NULL for one on disk. libarchive gives names in the locale's encoding, and drops those that
 * do not fit it, so this thread has UTF-8 meanwhile. */
static void add_zip(Collector *self, const char *path, GBytes *contents, guint depth)
{
    enum { BLOCK = 65536 };
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", duplocale(LC_GLOBAL_LOCALE));
    locale_t usual = uselocale(utf8);
    g_autoptr(Archive) archive = archive_read_new();
    g_autoptr(GError) error = NULL;
    const guint n_before = self->hand_ins->len;
    archive_read_support_format_zip(archive);
    if ((contents
             ? archive_read_open_memory(archive, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents))
             : archive_read_open_filename(archive, path, BLOCK)) == ARCHIVE_OK)
        add_entries(self, archive, path, depth, &error);
    else
        refuse_archive(archive, &error);
    uselocale(usual);
    g_clear_pointer(&utf8, freelocale);
    if (error || self->hand_ins->len == n_before)
        refuse(self, path, error ? error->message : _("The zip file is empty."));
}

static void add_path(Collector *self, const char *path, guint depth);

static void add_folder(Collector *self, const char *path, guint depth)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = depth < TF_MAX_FOLDER_DEPTH ? g_dir_open(path, 0, &error) : NULL;
    if (!folder)
        refuse(self, path, error ? error->message : _("This is packed too deep to be read."));
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder)) && has_room(self, path);) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        if (!is_litter(name))
            add_path(self, inner, depth + 1);
    }
}

/* Only the user may name a pipe, which might never end. */
static void add_path(Collector *self, const char *path, guint depth)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_str_equal(path, "-"))
        add_folder(self, path, depth);
    else if (depth > 0 && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        refuse(self, path, _("This is not a file."));
    else if (tf_file_has_ending(path, ".zip"))
        add_zip(self, path, NULL, 1);
    else if (!add_unread(self, path, depth == 0))
        add(self, path, TF_HAND_IN_TEXT, NULL, NULL);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const TfHandIn *)a)->path, ((const TfHandIn *)b)->path);
}

bool tf_hand_ins_add(GArray *hand_ins, const char *path, const TfProgress *progress)
{
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR) && !g_str_equal(path, "-");
    const bool holds_files = is_folder || tf_file_has_ending(path, ".zip");
    const char *slash = strrchr(path, '/');
    const guint n_before = hand_ins->len;
    g_autofree char *folder = is_folder ? g_build_filename(path, "/", NULL) : NULL;
    Collector self = {hand_ins,
                      is_folder ? strlen(folder) - 1
                      : slash   ? (gsize)(slash - path)
                                : 0,
                      .progress = progress};
    for (guint i = 0; i < n_before; i++) {
        GBytes *contents = g_array_index(hand_ins, TfHandIn, i).contents;
        self.n_unpacked += contents ? g_bytes_get_size(contents) : 0;
    }
    add_path(&self, path, 0);
    if (hand_ins->len > n_before)
        qsort(&g_array_index(hand_ins, TfHandIn, n_before), hand_ins->len - n_before, sizeof(TfHandIn),
              compare_paths);
    return holds_files;
}

static GBytes *strip_tags(GBytes *page)
{
    static const char *const replacements[][2] = {
        {"(?is)<(head|style|script|h1)\\b.*?(</\\1>|$)", ""},
        {"(?i)<(br|/p|/div|/li|/tr|/h\\d)\\b[^<>]*>", "\n"},
        {"<[^<>]*>", ""},
        {"&(nbsp|#160|rarr);", " "},
        {"&gt;", ">"},
        {"&lt;", "<"},
        {"&amp;", "&"},
    };
    gsize size = 0;
    const char *bytes = g_bytes_get_data(page, &size);
    char *text = g_utf8_make_valid(size > 0 ? bytes : "", (gssize)size);
    for (gsize i = 0; i < G_N_ELEMENTS(replacements); i++)
        tf_text_replace(&text, replacements[i][0], replacements[i][1]);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *tf_hand_in_read(const TfHandIn *self, GError **error)
{
    enum { LONGEST_PAGE = 1 << 16 };
    GString *text = self->contents ? NULL : tf_file_read(self->path, TF_MAX_WORK_TEXT, error);
    g_autoptr(GBytes) contents = self->contents ? g_bytes_ref(self->contents)
                                 : text         ? g_string_free_to_bytes(text)
                                                : NULL;
    return contents && has_ending_among(self->path, "html htm") && g_bytes_get_size(contents) <= LONGEST_PAGE
               ? strip_tags(contents)
               : g_steal_pointer(&contents);
}
