#include "check/read/tile-moves.h"

#include "space/tiles/tile-kind.h"

enum { LONGEST_WORD = 24, FEWEST_TO_FAIL = 3, FEWEST_TO_GUESS = 5, LONGEST_LABEL = 3 /* words */ };

/* A word, a number or an arrow. */
typedef struct {
    guint32 line;
    guint32 value; /* a direction, a number, or a hash of any other word */
    enum { WORD_DIRECTION, WORD_NUMBER, WORD_OTHER } kind;
} Word;

typedef enum { FOUND_NOTHING, FOUND_SOLUTION, FOUND_FAILURE } Found;

typedef struct {
    const TfPuzzle *puzzle;
    TfNotation notation;
    bool is_labelled; /* the text is said to be a path */
    bool follows_log;
    bool has_tile_numbers; /* "5R" is tile 5 to the right, and not five moves */
    bool has_two_readings; /* such a word was met */
    GArray *words;

    guint32 line;     /* of the words being tried, or 0 if they are on several */
    const char *note; /* how they are being read, or NULL */
    bool is_guessing;

    GByteArray *moves; /* the best so far: the blank's, which a tile that cannot slide ends with TF_NO_MOVE */
    Found found;
    const char *best_note;
    bool is_best_guessed;
    guint32 solved_line, failed_line; /* that hold a whole list each; or 0 */
} Seeker;

static const char *const NAMES[TF_N_MOVES] = {" up north 上 ↑ ", " down south 下 ↓ ", " left west 左 ← ",
                                              " right east 右 → "};

static void add_word(Seeker *self, guint32 line, guint kind, guint32 value)
{
    g_array_append_vals(self->words, &(Word){line, value, kind}, 1);
}

/* A Chinese character is a word by itself. */
static bool is_letter(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at)) && !g_unichar_iswide(g_utf8_get_char(at));
}

/* "UULDR", "R2U2" and "2R2U". Returns where it ends, or NULL if the word is something else. */
static const char *read_letters(Seeker *self, const char *at, guint32 line)
{
    const gsize length = strspn(at, "UDLRudlr123456789");
    const gsize n_digits = strspn(at, "123456789");
    const bool is_counted_before = n_digits > 0;
    if (is_letter(at + length) || n_digits == length ||
        (at[length] == '\'' && g_ascii_isalpha(at[length + 1])))
        return NULL;
    self->has_two_readings |= is_counted_before && n_digits + 1 == length;
    if (self->has_tile_numbers && n_digits + 1 == length) {
        add_word(self, line, WORD_DIRECTION,
                 tf_move_from_letter(g_ascii_toupper(at[n_digits]), TF_NOTATION_BLANK));
        return at + length;
    }
    for (gsize i = 0; i < length; i++) {
        const char digit =
            (char)(is_counted_before ? (i > 0 ? at[i - 1] : 0) : (i + 1 < length ? at[i + 1] : 0));
        for (int n = g_ascii_isdigit(at[i]) ? 0 : MAX(1, g_ascii_digit_value(digit)); n > 0; n--)
            add_word(self, line, WORD_DIRECTION,
                     tf_move_from_letter(g_ascii_toupper(at[i]), TF_NOTATION_BLANK));
    }
    return at + length;
}

/* An arrow is a word too. Within a word, a capital begins the next. */
static const char *read_word(Seeker *self, const char *at, guint32 line)
{
    const char *end = g_utf8_next_char(at);
    for (gunichar c = g_utf8_get_char(at), next = 0; g_unichar_isalpha(c) && !g_unichar_iswide(c);
         c = next, end = g_utf8_next_char(end)) {
        next = g_utf8_get_char(end);
        if (!g_unichar_isalpha(next) || g_unichar_iswide(next) ||
            (g_unichar_islower(c) && g_unichar_isupper(next)))
            break;
    }
    char word[LONGEST_WORD + 3] = " ";
    guint length = 1;
    for (const char *c = at; c < end && length <= LONGEST_WORD; c++)
        word[length++] = g_ascii_tolower(*c);
    word[length] = ' ';
    TfMove move = TF_UP;
    while (move < TF_NO_MOVE && !strstr(NAMES[move], word))
        move++;
    add_word(self, line, move < TF_NO_MOVE ? WORD_DIRECTION : WORD_OTHER,
             move < TF_NO_MOVE ? move : g_str_hash(word));
    return end;
}

static void read_words(Seeker *self, const char *text)
{
    const bool has_arrows =
        strstr(text, "↑") || strstr(text, "↓") || strstr(text, "←"); /* or → only parts words */
    guint32 line = 1;
    /* A log whose boards have been erased is mostly spaces. */
    for (const char *at = text; *(at += strspn(at, " "));) {
        const gunichar c = g_utf8_get_char(at);
        const bool begins_word =
            g_ascii_isalnum(*at) &&
            (at == text || (!is_letter(g_utf8_prev_char(at)) &&
                            (at[-1] != '\'' || at - text < 2 || !g_ascii_isalpha(at[-2]))));
        const char *end = begins_word ? read_letters(self, at, line) : NULL;
        if (!end && g_ascii_isdigit(*at)) {
            end = at + strspn(at, "0123456789");
            add_word(self, line, WORD_NUMBER,
                     end - at < 4 ? (guint32)g_ascii_strtoull(at, NULL, 10) : G_MAXUINT32);
        } else if (!end && (g_unichar_isalpha(c) || (has_arrows && c >= 0x2190 && c <= 0x2193))) {
            end = read_word(self, at, line);
        }
        line += *at == '\n';
        at = end ? end : g_utf8_next_char(at);
    }
}

/* How many of them are legal. `board` is left where they lead. */
static guint play(TfBoard *board, const GByteArray *moves)
{
    guint count = 0;
    while (count < moves->len && moves->data[count] != TF_NO_MOVE && tf_board_move(board, moves->data[count]))
        count++;
    return count;
}

static bool leads_to_goal(const Seeker *self, const GByteArray *moves)
{
    TfBoard board = self->puzzle->start;
    return moves->len > 0 && play(&board, moves) == moves->len && tf_board_equal(&board, &self->puzzle->goal);
}

/* The last solution counts, or else the longest failure. Returns whether all the moves are legal. */
static bool offer(Seeker *self, const GByteArray *moves, bool may_fail)
{
    TfBoard board = self->puzzle->start;
    const bool is_legal = play(&board, moves) == moves->len;
    const bool solves = is_legal && leads_to_goal(self, moves);
    if (solves || (may_fail && self->found != FOUND_SOLUTION && moves->len + is_legal > self->moves->len)) {
        g_byte_array_append(g_byte_array_set_size(self->moves, 0), moves->data, moves->len);
        self->found = solves ? FOUND_SOLUTION : FOUND_FAILURE;
        self->best_note = self->note;
        self->is_best_guessed = self->is_guessing;
    }
    if (solves)
        self->solved_line = self->line;
    return is_legal;
}

static bool is_move_order(const GArray *values)
{
    guint seen = 0;
    for (guint i = 0; i < values->len; i++)
        seen |= 1U << g_array_index(values, guint32, i);
    return values->len == TF_N_MOVES && seen == 15;
}

/* Either notation, and either way round: a path is often printed from the goal back. */
static void try_directions(Seeker *self, const GArray *values, bool may_fail)
{
    g_autoptr(GByteArray) moves = g_byte_array_set_size(g_byte_array_new(), values->len);
    const bool is_list = may_fail && (self->is_labelled || !is_move_order(values));
    bool is_settled = !is_list;
    for (guint reading = 0; reading < 4; reading++) {
        const bool is_mirrored = (reading % 2 == 1) != (self->notation == TF_NOTATION_TILE);
        for (guint i = 0; i < values->len; i++) {
            const TfMove move = g_array_index(values, guint32, reading < 2 ? i : values->len - 1 - i);
            moves->data[i] = (guint8)(is_mirrored ? tf_move_opposite(move) : move);
        }
        self->note = reading >= 2   ? _("Your path was read from its end back.")
                     : reading == 0 ? NULL
                     : is_mirrored  ? _("Your directions were read as those of the tiles.")
                                    : _("Your directions were read as those of the blank.");
        const bool is_legal = offer(self, moves, !is_settled && reading < 2);
        if (is_legal && leads_to_goal(self, moves))
            break;
        is_settled |= is_legal;
    }
    self->note = NULL;
    if (is_list && self->line > 0 && self->line != self->solved_line)
        self->failed_line = self->line;
}

static void try_tiles(Seeker *self, const GArray *values, guint first, bool may_fail)
{
    g_autoptr(GByteArray) moves = g_byte_array_new();
    TfBoard board = self->puzzle->start;
    guint8 move = TF_UP;
    for (guint i = first; i < values->len && move != TF_NO_MOVE; i++) {
        const guint32 tile = g_array_index(values, guint32, i);
        for (move = TF_UP; move != TF_NO_MOVE; move++)
            if (tile < tf_size_cells(board.size) &&
                tf_size_neighbour(board.size, board.cell_of[0], move) == board.cell_of[tile])
                break;
        g_byte_array_append(moves, &move, 1);
        if (move != TF_NO_MOVE)
            tf_board_move(&board, move);
    }
    if (moves->len >= (may_fail ? 2 : FEWEST_TO_FAIL))
        offer(self, moves, may_fail && moves->len >= FEWEST_TO_FAIL);
}

/* Up to four different words or codes, in any language, may be the four directions. */
static void try_codes(Seeker *self, const GArray *values)
{
    guint32 codes[TF_N_MOVES];
    g_autoptr(GByteArray) places = g_byte_array_new();
    for (guint i = values->len, n_codes = 0; i-- > 0;) { /* from the end, up to a label */
        guint place = 0;
        while (place < n_codes && codes[place] != g_array_index(values, guint32, i))
            place++;
        if (place == TF_N_MOVES)
            break;
        codes[place] = g_array_index(values, guint32, i);
        n_codes = MAX(n_codes, place + 1);
        g_byte_array_append(places, &(guint8){(guint8)place}, 1);
    }
    g_autoptr(GByteArray) moves = g_byte_array_set_size(g_byte_array_new(), places->len);
    for (guint index = 0;
         index < TF_N_ORDERS && places->len >= FEWEST_TO_GUESS && self->found != FOUND_SOLUTION; index++) {
        TfMove order[TF_N_MOVES] = {TF_UP, TF_DOWN, TF_LEFT, TF_RIGHT};
        tf_moves_permute(order, index);
        for (guint i = 0; i < places->len; i++)
            moves->data[i] = (guint8)order[places->data[places->len - 1 - i]];
        self->is_guessing = true;
        offer(self, moves, false);
        self->is_guessing = false;
    }
}

/* Gathers the words of one kind from `first` to `end`; of a block of like lines, only each line's last word
 * or number. */
static void try_stretch(Seeker *self, guint first, guint end, guint kind, bool is_block)
{
    const bool is_last_only = is_block && kind != WORD_DIRECTION;
    const Word *words = (const Word *)self->words->data;
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint n_others = 0;
    for (guint i = first, line = 0; i < end; i++) {
        n_others += words[i].kind == WORD_OTHER;
        if (words[i].kind != kind)
            continue;
        g_array_set_size(values, values->len - (is_last_only && words[i].line == line));
        g_array_append_val(values, words[i].value);
        line = words[i].line;
    }
    /* Directions that are strewn over prose are no list. Lines that are all alike may have any words. */
    const bool is_all = end - first == self->words->len;
    const bool is_short_list = is_all && (n_others == 0 || self->is_labelled);
    const bool is_bare = n_others <= LONGEST_LABEL || (is_block && n_others <= 4 + 3 * values->len) ||
                         (self->is_labelled && n_others <= 2 * values->len);
    const bool may_fail = (values->len >= FEWEST_TO_FAIL || is_short_list) && is_bare;
    self->line = words[first].line == words[end - 1].line ? words[first].line : 0;
    if (values->len > 0 && kind == WORD_DIRECTION)
        try_directions(self, values, may_fail);
    if (values->len > 0 && kind == WORD_NUMBER) {
        try_tiles(self, values, 0, may_fail && is_all && n_others <= 2 && !is_last_only);
        try_tiles(self, values, 1, false);
    }
    if (values->len >= FEWEST_TO_GUESS && kind != WORD_DIRECTION)
        try_codes(self, values);
}

/* The words of a line, in number and kind: lines that list one move each are alike in that. */
static guint64 find_shape(const Seeker *self, guint first, guint *end)
{
    const Word *words = (const Word *)self->words->data;
    guint64 shape = 0;
    for (*end = first; *end < self->words->len && words[*end].line == words[first].line; ++*end)
        shape = shape * 5 + words[*end].kind + 1;
    return shape;
}

static bool spans_lines(const Seeker *self, guint first, guint end)
{
    return g_array_index(self->words, Word, first).line != g_array_index(self->words, Word, end - 1).line;
}

static void try_all_kinds(Seeker *self, guint first, guint end, bool is_block)
{
    for (guint kind = WORD_DIRECTION; kind <= (self->follows_log ? WORD_DIRECTION : WORD_OTHER); kind++)
        try_stretch(self, first, end, kind, is_block);
}

/* Each line, each block of lines that are alike, and the whole text. */
static void seek_once(Seeker *self, const char *text)
{
    g_autoptr(GArray) words = self->words = g_array_new(FALSE, FALSE, sizeof(Word));
    read_words(self, text);
    guint block = 0;
    guint64 block_shape = 0;
    for (guint first = 0, end = 0; first < words->len; first = end) {
        const guint64 shape = find_shape(self, first, &end);
        if (shape != block_shape && first > block)
            try_all_kinds(self, block, first, spans_lines(self, block, first));
        block = shape == block_shape ? block : first;
        block_shape = shape;
        try_all_kinds(self, first, end, false);
    }
    if (words->len > 0)
        try_all_kinds(self, block, words->len, spans_lines(self, block, words->len));
    if (words->len > 0 && self->found != FOUND_SOLUTION)
        try_all_kinds(self, 0, words->len, false);
    self->words = NULL;
}

/* Steps such as (0, -1) become words, which can be taken for the four directions. */
static char *word_vectors(const char *text)
{
    static const char *const vectors[][2] = {
        {"\\(0, ?1\\)", " va "}, {"\\(0, ?-1\\)", " vb "}, {"\\(1, ?0\\)", " vc "}, {"\\(-1, ?0\\)", " ve "}};
    char *worded = g_strdup(text);
    for (gsize i = 0; i < G_N_ELEMENTS(vectors); i++)
        tf_text_replace(&worded, vectors[i][0], vectors[i][1]);
    return worded;
}

static void seek(Seeker *self, const char *text)
{
    seek_once(self, text);
    if (self->found != FOUND_SOLUTION && self->has_two_readings) {
        self->has_tile_numbers = true;
        self->failed_line = 0;
        seek_once(self, text);
    }
    if (self->found == FOUND_NOTHING && strstr(text, "-1")) {
        g_autofree char *worded = word_vectors(text);
        seek_once(self, worded);
    }
}

static TfRoute *make_route(const Seeker *self, const TfSpace *space)
{
    const GByteArray *moves = self->moves;
    g_autofree const char **names = g_new0(const char *, moves->len + 1);
    GString *letters = g_string_new("");
    for (guint i = 0; i < moves->len; i++) {
        names[i] = moves->data[i] == TF_NO_MOVE ? "" : tf_space_name_action(space, moves->data[i]);
        if (moves->data[i] != TF_NO_MOVE)
            g_string_append_c(letters, tf_move_letter(moves->data[i], TF_NOTATION_BLANK));
    }
    TfRoute *route = tf_route_from_actions(space, names);
    route->moves = g_string_free(letters, FALSE);
    route->note = self->best_note;
    route->is_guessed = self->is_best_guessed;
    return route;
}

void tf_find_tile_moves(const TfSpace *space, const char *text, bool follows_log, TfWork *work)
{
    g_autoptr(GByteArray) moves = g_byte_array_new();
    Seeker self = {&tf_tile_space(space)->puzzle, tf_tile_space(space)->notation, .follows_log = follows_log,
                   .moves = moves};
    seek(&self, text);
    if (self.found == FOUND_SOLUTION && self.solved_line > 0 && self.failed_line > 0 &&
        self.failed_line != self.solved_line)
        tf_text_add_sentence(
            work->path_doubt,
            _("Lines %u and %u give different moves. Put “path:” before the one that is your answer."),
            MIN(self.solved_line, self.failed_line), MAX(self.solved_line, self.failed_line));
    else if (self.found == FOUND_FAILURE && self.has_two_readings)
        tf_text_add_sentence(
            work->path_doubt,
            _("A move such as 5R may be a tile or a count, and neither reading solves the puzzle."));
    else if (self.found != FOUND_NOTHING)
        g_ptr_array_add(work->routes, make_route(&self, space));
}

TfRoute *tf_read_tile_moves(const TfSpace *space, const char *text)
{
    g_autoptr(GByteArray) moves = g_byte_array_new();
    Seeker self = {&tf_tile_space(space)->puzzle, tf_tile_space(space)->notation, true, .moves = moves};
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    seek(&self, line);
    const bool is_clear =
        self.found == FOUND_SOLUTION || (self.found == FOUND_FAILURE && !self.has_two_readings);
    return is_clear ? make_route(&self, space) : NULL;
}
