// Gives a program temporary files to write to, which cannot fill up and stall it as pipes do.
#include "formats/system/program.h"

#include "formats/system/platform.h"

#include <errno.h>

static bool read_whole(FILE *file, struct buffer *out) {
    enum { CHUNK = 64 << 10 };
    rewind(file);
    for (char *room; !feof(file) && !ferror(file) && (room = buffer_room(out, CHUNK));) {
        out->length += fread(room, 1, CHUNK, file);
    }
    return !out->failed && !ferror(file);
}

enum program_end program_run(const char *const *arguments, FILE *input, int seconds,
                             struct program_output *output) {
    buffer_clear(&output->out);
    output->complaint[0] = '\0';
    FILE *const streams[] = {input ? input : platform_temporary(), platform_temporary(),
                             platform_temporary()};
    enum program_end end = PROGRAM_NOT_RUN;
    if (streams[0] && streams[1] && streams[2] && fflush(streams[0]) == 0) {
        end = program_run_on(arguments, streams, seconds);
    }
    if (end == PROGRAM_SUCCEEDED || end == PROGRAM_FAILED) {
        rewind(streams[2]);
        if (fgets(output->complaint, sizeof output->complaint, streams[2])) {
            output->complaint[strcspn(output->complaint, "\r\n")] = '\0';
        }
        end = read_whole(streams[1], &output->out) ? end : PROGRAM_NOT_RUN;
    }
    const int failure = errno;
    for (size_t i = input ? 1 : 0; i < LENGTH(streams); i++) {
        if (streams[i]) {
            fclose(streams[i]);
        }
    }
    errno = failure;
    return end;
}

enum program_end program_filter(const char *const *arguments, const struct buffer *input,
                                int seconds, struct program_output *output) {
    FILE *file = platform_temporary();
    if (!file) {
        return PROGRAM_NOT_RUN;
    }
    const enum program_end end = fwrite(input->bytes, 1, input->length, file) == input->length
                                     ? program_run(arguments, file, seconds, output)
                                     : PROGRAM_NOT_RUN;
    const int failure = errno;
    fclose(file);
    errno = failure;
    return end;
}
