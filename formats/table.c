// Every format. Where two fit an input equally well, the earlier one reads it.
#include "formats/fen/format.h"
#include "formats/pack/format.h"
#include "formats/yaml/format.h"

extern const struct format TEXT_FORMAT;
extern const struct format CSV_FORMAT;
extern const struct format PGN_FORMAT;
extern const struct format JSON_FORMAT;
extern const struct format OLIVE_FORMAT;
extern const struct format CHEDOKU_FORMAT;

const struct format *const FORMATS[] = {
    &PACK_FORMAT, &YAML_FORMAT, &FEN_FORMAT,   &CHEDOKU_FORMAT, &JSON_FORMAT,
    &PGN_FORMAT,  &CSV_FORMAT,  &OLIVE_FORMAT, &TEXT_FORMAT,
};

const size_t FORMAT_COUNT = LENGTH(FORMATS);
