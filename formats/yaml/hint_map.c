// Hints as a map in flow YAML.
#include "formats/yaml/hint_map.h"

#include "formats/yaml/scalars.h"

void hint_map_write(const struct hints *hints, struct buffer *out) {
    const char *gap = "";
    buffer_add_char(out, '{');
    for (enum hint_topic topic = HINT_FIRST_MOVE; topic < HINT_TOPICS; topic++) {
        if (hints->piece[topic][0]) {
            buffer_format(out, "%s%s: ", gap, hints_topic_name(topic));
            yaml_add_scalar(out, hints->piece[topic]);
            gap = ", ";
        }
    }
    buffer_add_char(out, '}');
}
