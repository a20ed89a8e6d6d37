// Every format. Where two fit an input equally well, the earlier one reads it.
#include "formats/fen.h"

const struct format *const FORMATS[] = {
    &FEN_FORMAT,
};

const size_t FORMAT_COUNT = LENGTH(FORMATS);
