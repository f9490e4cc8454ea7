/* Times a physics tick with many bodies awake: slingshot_bench
 *
 * A bird is shot into a bonded wall of stone bricks, so that every brick touches its neighbours and the whole
 * wall wakes. Only ticks in which at least the stated number are awake are counted. Times are CPU time. */
#include "games/slingshot/rules/world.h"

#include <stdio.h>
#include <time.h>

enum { COURSES = 10, SHOTS = 8, TIMED_TICKS = 120 };

static GameLevel *build_wall(int bricks) {
    const Vec2 brick = sling_shapes[SHAPE_RECT_FAT].size;
    Layout layout = {.sling_x = -8, .sling_y = -2, .bird_count = 1};
    for (int i = 0; i < bricks; i++) {
        const int column = i / COURSES, course = i % COURSES;
        sling_layout_add(&layout, (Piece){.shape = SHAPE_RECT_FAT,
                                          .material = MATERIAL_STONE,
                                          .x = (column + course % 2 * 0.3) * (brick.x + 0.01),
                                          .y = GROUND_Y + (course + 0.5) * brick.y,
                                          .scale_x = 1,
                                          .scale_y = 1});
    }
    return sling_level_build(layout, -1);
}

static void time_ticks(int awake) {
    GameLevel *level = build_wall(awake + COURSES);
    double total = 0, worst = 0;
    int counted = 0;
    for (int shot = 0; shot < SHOTS; shot++) {
        World *world = sling_world_launch(level, &level->settled, BIRD_PLAIN, (Aim){0.15f + 0.03f * (float)shot, 1});
        for (int tick = 0; tick < TIMED_TICKS; tick++) {
            const clock_t start = clock();
            sling_world_step(world, false, NULL);
            const double milliseconds = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
            if (sling_world_awake_count(world) >= awake) {
                total += milliseconds;
                worst = fmax(worst, milliseconds);
                counted++;
            }
        }
        sling_world_free(world);
    }
    printf("%12d %6d %8.2f %9.2f\n", awake, counted, total / counted, worst);
    sling_level_free(level);
}

int main(void) {
    printf("awake bodies  ticks  mean ms  worst ms\n");
    time_ticks(250);
    time_ticks(1000);
    return 0;
}
