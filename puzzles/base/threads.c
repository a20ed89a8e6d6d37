// Starts and joins POSIX threads.
#include "puzzles/base/threads.h"

// The solvers recurse deeply, and some systems give a thread only 128 KiB unless asked. Pages that
// are never touched cost no memory.
enum { STACK_BYTES = 16 << 20 };

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void thread_join(pthread_t thread) {
    pthread_join(thread, NULL);
}
