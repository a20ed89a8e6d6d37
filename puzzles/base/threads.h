// Starts and joins threads, all with the same size of stack on every platform.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// Runs `run(context)` on a new thread. Returns false if the system refuses one, as it always does
// where there are no threads, so the caller must be able to go on without.
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

// Waits for a started thread to end, and frees it.
void thread_join(pthread_t thread);
