// Finds lines for findings by reading the file a second time, which costs nothing until there is a
// finding. A quoted line is only a convenience, so any failure here just leaves it out.
#include "converter/check/source_line.h"

#include "formats/system/platform.h"

enum {
    KEPT_BYTES_MOST = 8 << 20,
    REWINDS_MOST = 32, // In one input, so that time stays linear whatever order findings come in.
};

struct kept_input {
    const char *file;
    const char *bytes;
    size_t size;
};

void source_lines_keep(struct source_lines *source_lines, const char *file,
                       struct line_reader *source) {
    const struct path_facts facts = platform_examine(file);
    const uint64_t whole = line_reader_size(source);
    if (facts.type == PATH_FILE && facts.size == whole) {
        return;
    }
    struct kept_input *kept = arena_extend(&source_lines->arena, source_lines->kept,
                                           source_lines->kept_count, sizeof *kept);
    if (!kept) {
        return;
    }
    const size_t room = KEPT_BYTES_MOST - source_lines->kept_bytes;
    const size_t wanted = whole < room ? (size_t)whole : room;
    char *bytes = arena_alloc(&source_lines->arena, wanted + 1);
    const size_t size = bytes ? line_reader_read_at(source, 0, bytes, wanted) : 0;
    source_lines->kept = kept;
    source_lines->kept_bytes += size;
    kept[source_lines->kept_count++] = (struct kept_input){file, bytes ? bytes : "", size};
}

static struct line_reader *reopen(const struct source_lines *source_lines, const char *file) {
    struct error error;
    for (size_t i = 0; i < source_lines->kept_count; i++) {
        if (source_lines->kept[i].file == file) {
            return line_reader_from_memory(source_lines->kept[i].bytes, source_lines->kept[i].size,
                                           &error);
        }
    }
    // Opening a pipe a second time could wait for ever.
    return platform_examine(file).type == PATH_FILE
               ? line_reader_open_as(file, source_lines->encoding, &error)
               : NULL;
}

const char *source_lines_get(struct source_lines *source_lines, const char *file, uint32_t number) {
    if (!file || number == 0) {
        return NULL;
    }
    // A name that is not an input's is only borrowed, so its address can come back as another's.
    if (source_lines->file != file || strcmp(buffer_string(&source_lines->name), file) != 0) {
        line_reader_close(source_lines->source);
        buffer_clear(&source_lines->name);
        buffer_add(&source_lines->name, file);
        source_lines->file = file;
        source_lines->source = reopen(source_lines, file);
        source_lines->line = (struct line){0};
        source_lines->rewinds = 0;
    }
    if (!source_lines->source) {
        return NULL;
    }
    if (number < source_lines->line.number && source_lines->rewinds < REWINDS_MOST) {
        source_lines->rewinds++;
        source_lines->line = (struct line){0};
        line_reader_rewind(source_lines->source);
    }
    while (source_lines->line.number < number) {
        if (!line_reader_next(source_lines->source, &source_lines->line)) {
            source_lines->line = (struct line){.number = UINT32_MAX};
        }
    }
    const bool found = source_lines->line.number == number && source_lines->line.flaw == LINE_SOUND;
    return found ? source_lines->line.text : NULL;
}

void source_lines_free(struct source_lines *source_lines) {
    line_reader_close(source_lines->source);
    buffer_free(&source_lines->name);
    arena_free(&source_lines->arena);
}
