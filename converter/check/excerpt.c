// Files are read a second time, which costs nothing until there is a finding. A line is a help and
// no more, so any failure here just leaves it out.
#include "converter/check/excerpt.h"

#include "formats/platform.h"

enum {
    KEPT_BYTES_MOST = 8 << 20,
    REWINDS_MOST = 32, // In one input, so that time stays linear whatever order findings come in.
};

struct kept_input {
    const char *file;
    const char *bytes;
    size_t size;
};

void excerpts_keep(struct excerpts *excerpts, const char *file, struct source *source) {
    const struct path_facts facts = platform_examine(file);
    const uint64_t whole = source_size(source);
    if (facts.type == PATH_FILE && facts.size == whole) {
        return;
    }
    struct kept_input *kept =
        arena_extend(&excerpts->arena, excerpts->kept, excerpts->kept_count, sizeof *kept);
    if (!kept) {
        return;
    }
    const size_t room = KEPT_BYTES_MOST - excerpts->kept_bytes;
    const size_t wanted = whole < room ? (size_t)whole : room;
    char *bytes = arena_alloc(&excerpts->arena, wanted + 1);
    const size_t size = bytes ? source_read_at(source, 0, bytes, wanted) : 0;
    excerpts->kept = kept;
    excerpts->kept_bytes += size;
    kept[excerpts->kept_count++] = (struct kept_input){file, bytes ? bytes : "", size};
}

static struct source *reopen(const struct excerpts *excerpts, const char *file) {
    struct problem problem;
    for (size_t i = 0; i < excerpts->kept_count; i++) {
        if (excerpts->kept[i].file == file) {
            return source_from_memory(excerpts->kept[i].bytes, excerpts->kept[i].size, &problem);
        }
    }
    // Opening a pipe a second time could wait for ever.
    return platform_examine(file).type == PATH_FILE ? source_open(file, &problem) : NULL;
}

static void close_source(struct excerpts *excerpts) {
    if (excerpts->source) {
        source_close(excerpts->source);
    }
}

const char *excerpts_line(struct excerpts *excerpts, const char *file, uint32_t number) {
    if (!file || number == 0) {
        return NULL;
    }
    // A name that is not an input's is only borrowed, so its address can come back as another's.
    if (excerpts->file != file || strcmp(text_string(&excerpts->name), file) != 0) {
        close_source(excerpts);
        text_clear(&excerpts->name);
        text_add(&excerpts->name, file);
        excerpts->file = file;
        excerpts->source = reopen(excerpts, file);
        excerpts->line = (struct line){0};
        excerpts->rewinds = 0;
    }
    if (!excerpts->source) {
        return NULL;
    }
    if (number < excerpts->line.number && excerpts->rewinds < REWINDS_MOST) {
        excerpts->rewinds++;
        excerpts->line = (struct line){0};
        source_rewind(excerpts->source);
    }
    while (excerpts->line.number < number) {
        if (!source_line(excerpts->source, &excerpts->line)) {
            excerpts->line = (struct line){.number = UINT32_MAX};
        }
    }
    const bool found = excerpts->line.number == number && excerpts->line.flaw == LINE_SOUND;
    return found ? excerpts->line.text : NULL;
}

void excerpts_free(struct excerpts *excerpts) {
    close_source(excerpts);
    text_free(&excerpts->name);
    arena_free(&excerpts->arena);
}
