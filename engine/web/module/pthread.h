// Stands in for <pthread.h> in WebAssembly, where no thread can start and so no lock is needed.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <time.h>

// The C library's other headers define the types when asked like this.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define __NEED_pthread_t
#define __NEED_pthread_mutex_t
#define __NEED_pthread_cond_t
#define __NEED_pthread_once_t
// NOLINTEND(bugprone-reserved-identifier)
#include <bits/alltypes.h>

#define PTHREAD_ONCE_INIT 0

static inline int pthread_once(pthread_once_t *once, void (*run)(void)) {
    if (!*once) {
        *once = 1;
        run();
    }
    return 0;
}

static inline int pthread_mutex_init(pthread_mutex_t *mutex, const void *attributes) {
    return 0;
}

static inline int pthread_mutex_lock(pthread_mutex_t *mutex) {
    return 0;
}

#define pthread_mutex_unlock pthread_mutex_lock
#define pthread_mutex_destroy pthread_mutex_lock

// engine/io.c names these, but only in functions that the module does not link.
int pthread_cond_init(pthread_cond_t *condition, const void *attributes);
int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex);
int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *until);
int pthread_cond_broadcast(pthread_cond_t *condition);
int pthread_detach(pthread_t thread);
