// Hands a page to the desktop, by way of a second page where the address needs more than a path.
#include "converter/play/browser.h"

#include "converter/play/programs.h"
#include "formats/system/atomic_file.h"
#include "formats/system/platform.h"

#include <inttypes.h>

// Desktops open a file by its path, and drop the "?" and "#" of an address. So this writes a page
// that leads on to the whole address, and makes `page` name that one.
static bool write_redirect(struct selected_page *page, enum goal goal, struct error *error) {
    struct buffer html = {0};
    buffer_format(&html, "<!doctype html>\n<meta http-equiv=\"refresh\" content=\"0; url=%s%s",
                  strrchr(buffer_string(&page->path), '/') + 1,
                  goal == GOAL_VALID ? "?goal=valid" : "");
    if (page->number > 0) {
        buffer_format(&html, "#@%" PRIu64, page->number);
    }
    buffer_add(&html, "\">\n");
    page->path.length -= strlen(".html");
    buffer_add(&page->path, "-start.html");
    bool written = !(html.failed || page->path.failed) || error_no_memory(error);
    struct atomic_file *file = written ? atomic_file_open(buffer_string(&page->path), error) : NULL;
    if (file) {
        atomic_file_write(file, html.bytes, html.length);
    }
    written = file && atomic_file_commit(file, error);
    buffer_free(&html);
    return written;
}

enum exit_status browser_open(struct selected_page *page, enum goal goal) {
    struct error error;
    if ((page->number > 0 || goal == GOAL_VALID) && !write_redirect(page, goal, &error)) {
        return command_fail("%s", error.message);
    }
    const char *path = buffer_string(&page->path);
    struct buffer program = {0};
    enum exit_status status = EXIT_CANNOT_RUN;
    if (programs_find_browser(&program)) {
        status = programs_exec((const char *const[]){buffer_string(&program), path, NULL});
    } else if (platform_is_windows()) {
        status = programs_exec(
            (const char *const[]){"rundll32", "url.dll,FileProtocolHandler", path, NULL});
    } else {
        command_fail("cannot find a web browser; set BROWSER to one, or open %s yourself", path);
    }
    buffer_free(&program);
    return status;
}
