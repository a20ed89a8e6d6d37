// The pack: every byte is checked, any puzzle opens by itself, and salvage says what is lost.
#include "tests/formats/reading.h"
#include "tests/fuzz/round_trip.h"

enum { MANY = 9000 }; // Three blocks.

static char *pack_of(const char *command, size_t *size) {
    const struct run run = support_run("%s | rexsolus convert - -o made.rxp", command);
    cr_assert_eq(run.status, 0, "%s", run.err);
    return (char *)support_read("made.rxp", size);
}

static char *long_pack(size_t *size) {
    return pack_of("{ echo '#rexsolus title: Long'; yes " BOARD " | head -n 9000; }", size);
}

// The offset of a block, counted from 0.
static size_t block_at(const char *pack, size_t size, int block) {
    const char *at = pack;
    for (int i = 0; i <= block; i++) {
        at = memmem(at + 1, size - (size_t)(at + 1 - pack), PACK_BLOCK_MARK, 4);
        cr_assert(at);
    }
    return (size_t)(at - pack);
}

Test(pack, every_byte_is_checked) {
    size_t size;
    char *pack = pack_of("cat $SOURCE/tests/formats/version-1/sample.yaml", &size);
    for (size_t at = 0; at < size; at++) {
        struct outcome flipped = {0};
        pack[at] ^= (char)(1 << at % 8);
        read_bytes(&flipped, pack, size);
        pack[at] ^= (char)(1 << at % 8);
        cr_assert(strstr(flipped.messages, "damaged") && !*flipped.puzzles, "byte %zu", at);

        struct outcome cut = {0};
        read_bytes(&cut, pack, at + 1 + (at + 1 == size)); // At last, one byte too many.
        cr_assert(strstr(cut.messages, "damaged") && !*cut.puzzles, "%zu bytes", at + 1);
    }
}

Test(pack, a_puzzle_opens_without_the_other_blocks) {
    size_t size;
    char *pack = long_pack(&size);
    pack[block_at(pack, size, 0) + BLOCK_DATA] ^= 1;
    pack[block_at(pack, size, 2) + BLOCK_DATA] ^= 1;
    static const uint64_t NUMBERS[] = {4097, 5000, 8192};
    for (size_t i = 0; i < LENGTH(NUMBERS); i++) {
        struct outcome outcome = {.loader.skip = NUMBERS[i] - 1, .most = 1};
        read_bytes(&outcome, pack, size);
        char line[100];
        snprintf(line, sizeof line, LINE("%d", ""), (int)NUMBERS[i]);
        cr_assert_str_eq(outcome.puzzles, line);
        cr_assert_str_empty(outcome.messages);
        cr_assert_eq(outcome.loader.promised, MANY);
    }
}

Test(pack, salvage_lists_what_is_lost) {
    size_t size;
    char *pack = long_pack(&size);
    const size_t second = block_at(pack, size, 1);
    const struct {
        size_t flipped;
        size_t size;
        uint64_t saved;
        const char *message;
    } rows[] = {
        {second + BLOCK_DATA, size, MANY - 4096, "puzzles 4097 to 8192 are lost"},
        {second + BLOCK_STORED + 2, size, MANY - 4096, "puzzles 4097 to 8192 are lost"},
        {size, second + 10, 4096, "puzzles 4097 to 9000 are lost"},
        {HEADER_PUZZLES, size, MANY, "no telling whether puzzles after 9000 are lost"},
        {HEADER_SIZE + 1, size, MANY, "variant definitions are lost"},
        {block_at(pack, size, 0) - 5, size, MANY, "its index fails its check"},
        {size, second - 1, 0, "error: no puzzle can be saved"},
    };
    for (size_t i = 0; i < LENGTH(rows); i++) {
        struct outcome outcome = {.loader.salvage = true};
        pack[rows[i].flipped] ^= 1;
        read_bytes(&outcome, pack, rows[i].size);
        pack[rows[i].flipped] ^= 1;
        assert_holds(outcome.messages, rows[i].message);
        cr_assert_eq(outcome.loader.delivered, rows[i].saved, "row %zu", i);
        cr_assert_eq(outcome.loader.errors, rows[i].saved == 0);
    }
}

Test(pack, salvage_names_puzzles_whose_variant_is_lost) {
    size_t size;
    char *pack = pack_of("cat $SOURCE/tests/formats/version-1/sample.yaml", &size);
    pack[HEADER_SIZE + 9] ^= 1;
    support_write_bytes("bad.rxp", pack, size);
    struct run run = support_run("rexsolus convert bad.rxp --salvage --to fen");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_holds(run.err, "puzzle '008' is lost");
    assert_holds(run.out, "id \"set-12\"");
    run = support_run("rexsolus convert bad.rxp --salvage --to fen"
                      " --variants $SOURCE/tests/formats/version-1/sample.yaml");
    assert_holds(run.out, "id \"008\"");
    cr_assert_eq(support_run("rexsolus info bad.rxp --salvage").status, 1);
}

Test(pack, a_later_version_is_named) {
    size_t size;
    char *pack = pack_of("echo " BOARD, &size);
    pack[HEADER_VERSION] = 2;
    struct buffer sealed = {0};
    forge_checksums((const uint8_t *)pack, size, &sealed);
    struct outcome outcome = {0};
    read_bytes(&outcome, sealed.bytes, sealed.length);
    assert_holds(outcome.messages, "format version 2");
    buffer_free(&sealed);
}

Test(pack, a_block_cannot_inflate_past_its_word_or_the_limit) {
    struct buffer block = {0};
    buffer_add(&block, "0123456789");
    static const uint64_t CLAIMS[] = {9, 11, PACK_MAX_INFLATED + 1};
    for (size_t i = 0; i < LENGTH(CLAIMS); i++) {
        struct buffer pack = {0};
        struct outcome outcome = {0};
        forge_pack(&block, 1, CLAIMS[i], &pack);
        read_bytes(&outcome, pack.bytes, pack.length);
        assert_holds(outcome.messages, i < 2 ? "fails its check" : "limit of 16 MiB");
        buffer_free(&pack);
    }
    buffer_free(&block);
}

Test(pack, version_1_of_each_format_opens_whole) {
    static const char *const ENDINGS[] = {"yaml", "fen", "rxp"};
    for (size_t i = 0; i < LENGTH(ENDINGS); i++) {
        const struct run run =
            support_run("cd $SOURCE/tests/formats/version-1 && for to in yaml fen;"
                        "do rexsolus convert sample.%s --to $to |"
                        "   diff - sample.$to || exit; done",
                        ENDINGS[i]);
        cr_assert_eq(run.status, 0, "%s%s", run.out, run.err);
    }
}
