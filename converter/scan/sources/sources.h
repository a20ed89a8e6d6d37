// Reads what an operand of scan names into the collection of boards. Faults go to its loader.
#pragma once

#include "converter/scan/collection.h"

// In files.c. Reads a picture, a PDF, a folder of them, or "-" for standard input.
void sources_read(struct board_collection *collection, const char *path);

// In pictures.c. Reads a picture file. Returns whether it could be decoded.
bool sources_read_picture(struct board_collection *collection, struct line_reader *source);

// In pdf_pages.c. Reads the PDF that was opened as `path`. Returns whether it could be read.
bool sources_read_pdf(struct board_collection *collection, const char *path,
                      struct line_reader *source);

// In pictures.c. Reports why the file, or a page of it if that is not 0, cannot be read.
void sources_report(struct board_collection *collection, size_t page, enum severity severity,
                    const char *rule, const struct error *error);
