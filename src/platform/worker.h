/* One piece of slow work at a time, such as writing a file, away from the frame. */
#pragma once

#include <stdbool.h>

typedef struct Job Job;

/* Starts as {0}. */
typedef struct {
    struct SDL_Thread *thread;
    void (*work)(Job *job);
    Job *job;
    _Atomic bool finished;
} Worker;

/* The worker must be idle. Where there are no threads, the work is done before this returns. */
void worker_start(Worker *worker, void (*work)(Job *job), Job *job);

bool worker_is_busy(const Worker *worker);

/* Waits if need be, and hands the job back; NULL if there was none. */
Job *worker_finish(Worker *worker);
