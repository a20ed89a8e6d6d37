// Reads the boards of a picture file: one picture, or the pages of a TIFF.
#include "converter/scan/sources/sources.h"

void sources_report(struct board_collection *collection, size_t page, enum severity severity,
                    const char *rule, const struct error *error) {
    const struct place nowhere = {0, 0};
    severity = error->out_of_memory ? SEVERITY_FAILURE : severity;
    rule = severity == SEVERITY_FAILURE ? NULL : rule;
    if (page > 0) {
        loader_report(collection->loader, severity, rule, nowhere, "page %zu: %s", page,
                      error->message);
    } else {
        loader_report(collection->loader, severity, rule, nowhere, "%s", error->message);
    }
}

static bool read_page(struct board_collection *collection, const struct image_file *file,
                      size_t number) {
    const size_t named = file->page_count > 1 ? number : 0;
    struct scanned_page page = {0};
    struct bitmap picture;
    struct error error;
    const bool read = image_read_page(file, number, &picture, &error) &&
                      page_open(&page, picture, &error) &&
                      page_read(&page, collection->reader, &error);
    if (read) {
        const size_t first = collection->count;
        collection_add_page(collection, &page, named);
        collection_recognize_captions(collection, &page, first);
    } else {
        sources_report(collection, named, SEVERITY_ERROR, "bad-image", &error);
    }
    page_close(&page);
    return read;
}

bool sources_read_picture(struct board_collection *collection, struct line_reader *source) {
    struct image_file file;
    struct error error;
    bool read = image_open(&file, source, &error);
    if (!read) {
        sources_report(collection, 0, SEVERITY_ERROR, "bad-image", &error);
    }
    for (size_t page = 1; read && page <= file.page_count && !collection->loader->ended; page++) {
        read = read_page(collection, &file, page);
    }
    image_close(&file);
    return read;
}
