#include "check/read/tile-moves.h"

enum { LONGEST_WORD = 24, FEWEST_TO_FAIL = 3, FEWEST_TO_GUESS = 5 };

/* A word, a number or an arrow. */
typedef struct {
    guint32 line;
    guint32 value; /* a direction, a number, or a hash of any other word */
    enum { WORD_DIRECTION, WORD_NUMBER, WORD_OTHER } kind;
} Word;

typedef struct {
    const TfPuzzle *puzzle;
    TfNotation notation;
    guint first_line;
    GArray *words;
    GByteArray *moves; /* the best so far */
    TfMovesFound found;
} Seeker;

static const char *const NAMES[TF_N_MOVES] = {" up north 上 ↑ ", " down south 下 ↓ ", " left west 左 ← ",
                                              " right east 右 → "};

static void add_word(Seeker *self, guint32 line, guint kind, guint32 value)
{
    g_array_append_vals(self->words, &(Word){line, value, kind}, 1);
}

/* "UULDR", "R2U2" and "2R2U". Returns where it ends, or NULL if the word is something else. */
static const char *read_letters(Seeker *self, const char *at, guint32 line)
{
    const gsize length = strspn(at, "UDLRudlr123456789");
    const bool is_counted_before = g_ascii_isdigit(*at);
    if (g_ascii_isalnum(at[length]) || strspn(at, "123456789") == length ||
        (at[length] == '\'' && g_ascii_isalpha(at[length + 1])))
        return NULL;
    for (gsize i = 0; i < length; i++) {
        const char digit =
            (char)(is_counted_before ? (i > 0 ? at[i - 1] : 0) : (i + 1 < length ? at[i + 1] : 0));
        for (int n = g_ascii_isdigit(at[i]) ? 0 : MAX(1, g_ascii_digit_value(digit)); n > 0; n--)
            add_word(self, line, WORD_DIRECTION,
                     tf_move_from_letter(g_ascii_toupper(at[i]), TF_NOTATION_BLANK));
    }
    return at + length;
}

/* A Chinese character or an arrow is a word by itself. Within a word, a capital begins the next. */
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
    for (const char *at = text; *at;) {
        const gunichar c = g_utf8_get_char(at);
        const bool begins_word =
            g_ascii_isalnum(*at) &&
            (at == text ||
             (!g_ascii_isalnum(at[-1]) && (at[-1] != '\'' || at - text < 2 || !g_ascii_isalpha(at[-2]))));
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

/* The last solution counts, or else the longest failure. Returns whether all the moves are legal. */
static bool offer(Seeker *self, const GByteArray *moves, bool may_fail)
{
    TfBoard board = self->puzzle->start;
    const bool is_legal = play(&board, moves) == moves->len;
    const bool solves = is_legal && moves->len > 0 && tf_board_equal(&board, &self->puzzle->goal);
    if (solves || (may_fail && self->found != TF_MOVES_SOLVE && moves->len + is_legal > self->moves->len)) {
        g_byte_array_append(g_byte_array_set_size(self->moves, 0), moves->data, moves->len);
        self->found = solves ? TF_MOVES_SOLVE : TF_MOVES_FAIL;
    }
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
    bool is_settled = !may_fail || is_move_order(values);
    for (guint reading = 0; reading < 4; reading++) {
        const bool is_mirrored = (reading % 2 == 1) != (self->notation == TF_NOTATION_TILE);
        for (guint i = 0; i < values->len; i++) {
            const TfMove move = g_array_index(values, guint32, reading < 2 ? i : values->len - 1 - i);
            moves->data[i] = (guint8)(is_mirrored ? tf_move_opposite(move) : move);
        }
        is_settled |= offer(self, moves, !is_settled && reading < 2);
    }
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
         index < TF_N_ORDERS && places->len >= FEWEST_TO_GUESS && self->found != TF_MOVES_SOLVE; index++) {
        TfMove order[TF_N_MOVES] = {TF_UP, TF_DOWN, TF_LEFT, TF_RIGHT};
        tf_moves_permute(order, index);
        for (guint i = 0; i < places->len; i++)
            moves->data[i] = (guint8)order[places->data[places->len - 1 - i]];
        offer(self, moves, false);
    }
}

/* Gathers the words of one kind from `first` to `end`; with `is_last_only`, the last of each line. */
static void try_stretch(Seeker *self, guint first, guint end, guint kind, bool is_last_only)
{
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
    const bool is_all = end - first == self->words->len;
    const bool may_fail = words[first].line >= self->first_line &&
                          (values->len >= FEWEST_TO_FAIL || (is_all && n_others == 0)) &&
                          n_others <= 4 + 3 * values->len;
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

static void try_all_kinds(Seeker *self, guint first, guint end, bool is_last_only)
{
    for (guint kind = WORD_DIRECTION; kind <= WORD_OTHER; kind++)
        try_stretch(self, first, end, kind, is_last_only && kind != WORD_DIRECTION);
}

/* Each line, each block of lines that are alike, and the whole text. */
TfMovesFound tf_find_moves(const char *text, const TfPuzzle *puzzle, TfNotation notation, guint first_line,
                           GByteArray *moves)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(Word));
    Seeker self = {puzzle, notation, first_line, words, moves};
    read_words(&self, text);
    guint block = 0;
    guint64 block_shape = 0;
    for (guint first = 0, end = 0; first < words->len; first = end) {
        const guint64 shape = find_shape(&self, first, &end);
        if (shape != block_shape && first > block)
            try_all_kinds(&self, block, first, true);
        block = shape == block_shape ? block : first;
        block_shape = shape;
        try_all_kinds(&self, first, end, false);
    }
    if (words->len > 0)
        try_all_kinds(&self, block, words->len, true);
    if (words->len > 0 && self.found != TF_MOVES_SOLVE)
        try_all_kinds(&self, 0, words->len, false);
    return self.found;
}
