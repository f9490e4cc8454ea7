#include "media/art_preload.h"

#include "media/sprite.h"
#include "platform/worker.h"

typedef struct {
    const Asset *art;
    int width, height;
    Image *image;
} Preloaded;

struct Job {
    Preloaded list[MAX_PRELOADED_ART];
    int count;
    _Atomic int claimed;
};

static Job preloading;
static Worker worker;

static void rasterise_unclaimed(Job *job) {
    for (int index = job->claimed++; index < job->count; index = job->claimed++) {
        Preloaded *item = &job->list[index];
        item->image = image_from_svg(item->art->data, item->width, item->height);
    }
}

void art_preload_start(const Asset *const *arts, int count, float scale) {
    art_preload_stop();
    for (int i = 0; i < min_int(count, MAX_PRELOADED_ART); i++) {
        const Vec2 size = vec_scale(art_size(arts[i]), scale);
        preloading.list[preloading.count++] =
            (Preloaded){arts[i], max_int(round_to_int(size.x), 1), max_int(round_to_int(size.y), 1), NULL};
    }
    if (!worker_try_start(&worker, rasterise_unclaimed, &preloading)) {
        preloading.count = 0;
    }
}

Image *art_preload_take(const Asset *art, int width, int height) {
    for (Preloaded *item = preloading.list; item < preloading.list + preloading.count; item++) {
        if (item->art == art && item->width == width && item->height == height) {
            /* Helping with the rest is quicker than waiting for it. */
            rasterise_unclaimed(&preloading);
            worker_finish(&worker);
            Image *image = item->image;
            item->image = NULL;
            return image;
        }
    }
    return NULL;
}

void art_preload_stop(void) {
    preloading.claimed = preloading.count;
    worker_finish(&worker);
    for (int i = 0; i < preloading.count; i++) {
        image_free(preloading.list[i].image);
    }
    preloading.count = 0;
    preloading.claimed = 0;
}
