// rexsolus variants: lists the variants, or explains one with a diagram of each piece's captures.
#include "converter/cli/inputs.h"
#include "converter/cli/wrap.h"
#include "formats/drawing/figure.h"
#include "formats/drawing/move_diagram.h"
#include "formats/escape.h"
#include "puzzles/base/utf8.h"
#include "puzzles/kind.h"

enum { LEAST_NAME_WIDTH = 4, MOST_NAME_WIDTH = 24 };

static void write_size(const struct variant *variant, struct buffer *out) {
    if (variant->files == 0) {
        buffer_add(out, "any");
    } else {
        buffer_format(out, "%dx%d", variant->files, variant->ranks);
    }
}

// Pads what has been appended since `start`.
static void pad(struct buffer *out, size_t start, size_t width) {
    do {
        buffer_add_char(out, ' ');
    } while (!out->failed &&
             utf8_column(buffer_string(out) + start, out->bytes + out->length) <= width);
}

static void write_row(const struct variant *variant, size_t name_width, struct buffer *out) {
    size_t start = out->length;
    escape_add_printable(out, variant->name);
    pad(out, start, name_width + 2);
    buffer_format(out, "%-9s", variant->kind->name);
    start = out->length;
    write_size(variant, out);
    const char *before = NULL;
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        if (variant->pieces[i] && !figure_piece_is_orthodox(variant->pieces[i])) {
            if (before) {
                buffer_add(out, before);
            } else {
                pad(out, start, sizeof "Board ");
            }
            escape_add_printable(out, variant->pieces[i]->name);
            before = ", ";
        }
    }
    buffer_add_char(out, '\n');
}

static void write_list(const struct variant_set *set, struct buffer *out) {
    size_t width = LEAST_NAME_WIDTH;
    for (size_t i = 0; i < set->count; i++) {
        const size_t length = strlen(set->items[i]->name);
        width = length > width && length <= MOST_NAME_WIDTH ? length : width;
    }
    buffer_format(out, "%-*s  Kind     Board  Fairy pieces\n", (int)width, "Name");
    for (size_t i = 0; i < set->count; i++) {
        if (!variant_set_hides(set, set->items[i])) {
            write_row(set->items[i], width, out);
        }
    }
}

static char diagram_mark(const struct move_diagram *diagram, square_id square) {
    const bool captures = squares_has(diagram->captures, square);
    if (squares_has(diagram->others, square)) {
        return captures ? '@' : 'o';
    }
    if (squares_has(diagram->blocked, square)) {
        return '-';
    }
    return captures ? 'x' : '.';
}

// The diagram, with the name and the words beside it. Adds the marks that it uses to `used`.
static void write_piece(const struct piece_type *piece, bool used[128], struct buffer *out) {
    const struct move_diagram diagram = move_diagram_for(piece);
    const int margin = 2 * diagram.size + 4;
    struct buffer words = {0};
    buffer_format(&words, "%c = %s (%s)\n", piece->letter, piece->name, piece->betza);
    move_diagram_describe(piece, &words);
    const char *rest = buffer_string(&words);
    buffer_add_char(out, '\n');
    for (int rank = diagram.size - 1; rank >= 0 || *rest; rank--) {
        buffer_add_char(out, ' ');
        for (int file = 0; file < diagram.size; file++) {
            char mark = ' ';
            if (rank >= 0) {
                const square_id square = square_at(file, rank);
                mark = (char)(square == diagram.centre ? piece->letter
                                                       : diagram_mark(&diagram, square));
            }
            used[(unsigned char)mark] = true;
            buffer_format(out, " %c", mark);
        }
        if (*rest) {
            buffer_add(out, "   ");
            rest = wrap_add_line(rest, (size_t)(WRAP_COLUMNS - margin), out);
        }
        buffer_add_char(out, '\n');
    }
    out->failed |= words.failed;
    buffer_free(&words);
}

static void write_pieces(const struct variant *variant, struct buffer *out) {
    static const char *const KEY[] = {
        "x  the piece captures here",
        "o  another piece",
        "@  another piece, which it captures",
        "-  out of reach, since a piece is in the way",
    };
    bool used[128] = {0};
    const struct piece_type *pieces[PIECE_LETTERS];
    const size_t count = figure_order_pieces(variant, pieces);
    for (size_t i = 0; i < count; i++) {
        write_piece(pieces[i], used, out);
    }
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < LENGTH(KEY); i++) {
        if (used[(unsigned char)KEY[i][0]]) {
            buffer_format(out, "  %s\n", KEY[i]);
        }
    }
    if (variant->two_colours) {
        buffer_add(out, "  A black piece's diagram is White's turned half round.\n");
    }
}

static void write_variant(const struct variant *variant, struct buffer *out) {
    escape_add_printable(out, variant->name);
    buffer_format(out, "\n  kind: %s\n", variant->kind->name);
    if (variant->parent) {
        buffer_add(out, "  extends: ");
        escape_add_printable(out, variant->parent->name);
        buffer_add_char(out, '\n');
    }
    buffer_add(out, "  board: ");
    write_size(variant, out);
    for (size_t i = 0; i < variant->kind->setting_count; i++) {
        const struct setting *setting = &variant->kind->settings[i];
        const int value = variant->settings[i];
        buffer_format(out, "\n  %s: ", setting->key);
        if (setting->type == SETTING_FLAG || setting->type == SETTING_FLAG_ON) {
            buffer_add(out, value == (setting->type == SETTING_FLAG) ? "true" : "false");
        } else if (setting->type == SETTING_CHOICE) {
            buffer_add(out, setting->words[value]);
        } else if (value == 0) {
            buffer_add(out, "none");
        } else {
            buffer_format(out, setting->type == SETTING_PIECE ? "%c" : "%d", value);
        }
    }
    buffer_format(out, "\n  inventory: %s\n\n", variant->inventory ? variant->inventory : "any");
    struct buffer rules = {0};
    const struct tree *note = tree_find(&variant->definition, FIELD_NOTE);
    if (note && *note->text) {
        buffer_format(&rules, "%s%s\n", note->text,
                      note->text[strlen(note->text) - 1] == '\n' ? "" : "\n");
    }
    variant->kind->describe(variant, &rules);
    wrap_add(buffer_string(&rules), 0, 0, out);
    out->failed |= rules.failed;
    buffer_free(&rules);
    write_pieces(variant, out);
}

static enum exit_status explain(const struct variant_set *set, const char *name) {
    struct error error = {0};
    const struct variant *variant = name ? variant_set_find(set, name, &error) : NULL;
    if (name && !variant) {
        return command_fault(error.message);
    }
    struct buffer out = {0};
    if (variant) {
        write_variant(variant, &out);
    } else {
        write_list(set, &out);
    }
    return command_print_and_free(&out);
}

static enum exit_status run(const struct arguments *arguments) {
    if (arguments->operand_count > 1) {
        return command_fail("variants explains one variant at a time; give one name, or none");
    }
    const char *name = arguments->operand_count == 1 ? arguments->operands[0]
                                                     : arguments_text(arguments, "variant");
    struct inputs inputs;
    enum exit_status status = inputs_open(&inputs, arguments, diagnostic_print, NULL);
    if (status == EXIT_FINE) {
        status = explain(&inputs.variants, name);
    }
    inputs_close(&inputs);
    return status;
}

const struct command VARIANTS_COMMAND = {
    .name = "variants",
    .operands = "[NAME]",
    .summary = "list the variants, or explain one",
    .details = "With a name, gives the variant's rules and a diagram of each piece's captures.\n"
               "--variants FILE adds your own.",
    .example = "rexsolus variants solo",
    .groups = OPTIONS_VARIANTS,
    .run = run,
};
