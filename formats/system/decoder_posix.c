// The decoder on POSIX systems: iconv.
#include "formats/system/decoder.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>

struct decoder {
    iconv_t iconv;
    enum bad_bytes bad_bytes;
};

struct decoder *decoder_open(const char *encoding, enum bad_bytes bad_bytes) {
    // To iconv, the empty name means the locale's encoding.
    struct decoder *decoder = encoding[0] ? malloc(sizeof *decoder) : NULL;
    if (!decoder) {
        return NULL;
    }
    *decoder = (struct decoder){iconv_open("UTF-8", encoding), bad_bytes};
    if ((intptr_t)decoder->iconv == -1) {
        free(decoder);
        return NULL;
    }
    return decoder;
}

size_t decoder_convert(struct decoder *decoder, char *bytes, size_t size, bool is_last,
                       struct buffer *out) {
    enum { ROOM = 4096 };
    size_t left = size;
    for (char *room; (room = buffer_room(out, ROOM)) != NULL;) {
        // The call with no input brings out a letter that was held back in case an accent follows.
        const bool flushes = left == 0;
        size_t unused = ROOM;
        const bool failed =
            iconv(decoder->iconv, flushes ? NULL : &bytes, &left, &room, &unused) == (size_t)-1;
        const int cause = failed ? errno : 0;
        out->length += ROOM - unused;
        if (flushes || (cause == EINVAL && !is_last)) {
            break;
        }
        if (failed && cause != E2BIG) {
            const size_t bad = decoder_replace_bad(decoder->bad_bytes, bytes, left, out);
            bytes += bad;
            left -= bad;
        }
        if (left == 0 && !is_last) {
            break;
        }
    }
    return size - left;
}

void decoder_reset(struct decoder *decoder) {
    if (decoder) {
        iconv(decoder->iconv, NULL, NULL, NULL, NULL);
    }
}

void decoder_close(struct decoder *decoder) {
    if (decoder) {
        iconv_close(decoder->iconv);
    }
    free(decoder);
}
