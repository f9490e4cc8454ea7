#include "games/squash/rules/wits.h"

#include "games/squash/rules/stroke.h"

#define ELBOW_ROOM 130.0f     /* how far to the side of the rival an opponent waits */
#define ARRIVED_WITHIN 36.0f  /* of its goal, it winds up */
#define HURRIED_WITHIN 240.0f /* of the ball, it winds up anyway */
#define FAR_MISS 170.0f       /* beyond the rival's reach */
#define USUAL_SPEED 6.0f      /* which it takes the rival to have */
#define CUNNING_PER_SETBACK 0.15f
enum { PATIENT_SHOTS = 6 }; /* each further one in a rally counts as a setback */
enum { WARINESS_IN_ALL = 4, WARY_TICKS = 14 /* that each degree is worth to the one who plays the shot */ };

int squash_kind_of_shot(Plan plan) {
    const float middle = plan.shot == SHOT_BOAST ? 1 : 0.35f;
    return (int)plan.shot * LANES + 1 + (plan.aim > middle) - (plan.aim < -middle);
}

static Plan plan_of(const Ball *ball) { return (Plan){ball->shot, ball->aim}; }

static int reaction_of(const Wits *wits) {
    const int usual = squash_rival(wits->like)->reaction_ticks;
    return wits->readiness == MOST_WARY ? 1 : usual * (MOST_WARY + 1 - wits->readiness) / (MOST_WARY + 1);
}

void squash_wits_alert(Wits *wits, const Sight *sight, bool is_serve) {
    const int kind = squash_kind_of_shot(plan_of(&sight->ball));
    wits->repeats = kind == squash_kind_of_shot(wits->answered) ? min_int(wits->repeats + 1, MOST_WARY) : 0;
    wits->answered = plan_of(&sight->ball);
    wits->readiness = min_int(wits->wariness[kind] + (wits->repeats == MOST_WARY) + (is_serve ? 2 : 0), MOST_WARY);
    wits->ticks_to_glance = reaction_of(wits);
}

/* A shot of middling power, on the same court. */
static Ball struck(const Sight *sight, Vec2 from, Plan plan) {
    Ball ball = {.at = from,
                 .height = RACKET_HEIGHT,
                 .pace = sight->ball.pace,
                 .court = sight->ball.court,
                 .wind = sight->ball.wind};
    squash_ball_strike(&ball, plan.shot, 0.7f, plan.aim);
    return ball;
}

/* The ticks that the rival would have to spare. */
static float time_to_spare(Ball ball, Vec2 rival) {
    float most = -INFINITY;
    for (int tick = 0; tick < FULL_FORESIGHT && !ball_is_dead(&ball); tick++) {
        if (ball_is_playable(&ball)) {
            most =
                max_float(most, 0.5f * (float)tick - vec_distance(squash_racket_confine(ball.at), rival) / USUAL_SPEED);
        }
        squash_ball_fly(&ball);
    }
    return most;
}

Plan squash_hardest_shot(const Sight *sight, Vec2 from, float widest_aim, const int *wariness) {
    Plan best = {0};
    float least = INFINITY;
    for (int i = 0; i < 2 * SHOT_COUNT; i++) {
        const Plan plan = {(Shot)(i / 2), i % 2 ? widest_aim : -widest_aim};
        const float spare = time_to_spare(struck(sight, from, plan), sight->rival) +
                            (float)(wariness ? WARY_TICKS * wariness[squash_kind_of_shot(plan)] : 0);
        if (spare < least) {
            least = spare;
            best = plan;
        }
    }
    return best;
}

static Plan choose_shot(Wits *wits, const Sight *sight) {
    const Rival *rival = squash_rival(wits->like);
    const Meeting meeting = squash_meeting(sight->ball, sight->own.at, sight->build.reach);
    const Vec2 from = isinf(meeting.gap) ? sight->own.at : meeting.at;
    const float whim = random_float(&wits->whims, -1, 1);
    Plan plan = rival->habit((Occasion){from, sight->rival, sight->rival_velocity, wits->answered, wits->shots, whim});
    plan.aim *= rival->widest_aim;
    const float cunning =
        rival->cunning + CUNNING_PER_SETBACK * (float)(wits->setbacks + max_int(wits->shots - PATIENT_SHOTS, 0));
    if (random_chance(&wits->whims, wits->saw_an_opening ? 1 : cunning)) {
        plan = squash_hardest_shot(sight, from, rival->widest_aim, NULL);
    }
    /* A hurried drop from the back would hit the tin. */
    const bool is_hurried = meeting.gap > 0 || meeting.ticks < sight->build.charge_ticks / 3;
    plan.shot = plan.shot == SHOT_DROP && from.y > SHORT_LINE - 60 && is_hurried ? SHOT_LOB : plan.shot;
    wits->shots = min_int(wits->shots + 1, FULL_FORESIGHT);
    return plan;
}

Intent squash_wits_chase(Wits *wits, const Sight *sight) {
    const Rival *rival = squash_rival(wits->like);
    if (racket_is_set(&sight->own)) {
        return intent_to_reach(vec(wits->plan.aim * AIM_SPAN, sight->own.at.y));
    }
    const bool has_looked = wits->ticks_to_glance == 0 || sight->ball.returning;
    if (wits->ticks_to_glance == 0) {
        const int foresight = wits->readiness > 1 ? FULL_FORESIGHT : rival->foresight_ticks;
        wits->goal = squash_stand_for(squash_meeting_place(sight, rival->liked_depth, foresight), sight);
        wits->ticks_to_glance = reaction_of(wits);
    }
    count_down(&wits->ticks_to_glance);
    Intent intent = intent_to_reach(wits->goal);
    const bool is_there = vec_distance(squash_racket_confine(wits->goal), sight->own.at) < ARRIVED_WITHIN;
    const Meeting meeting = squash_meeting(sight->ball, sight->own.at, sight->build.reach);
    const bool is_last_chance = meeting.ticks <= DIVE_LEAD_TICKS && meeting.gap <= DIVE_LENGTH &&
                                wits->goal.y < sight->ball.at.y + HURRIED_WITHIN;
    if (!sight->own.wound_up && has_looked && ((is_there && meeting.gap == 0) || is_last_chance)) {
        wits->plan = choose_shot(wits, sight);
        intent.swings = true;
        intent.shot = wits->plan.shot;
    }
    return intent;
}

/* Where that kind of shot would have to be taken, were the rival to play it now. */
static Vec2 place_of_kind(int kind, const Sight *sight, float liked_depth) {
    Sight imagined = *sight;
    imagined.ball = struck(sight, sight->rival, (Plan){(Shot)(kind / LANES), (float)(kind % LANES - 1)});
    imagined.build.speed = INFINITY;
    return squash_meeting_place(&imagined, liked_depth, FULL_FORESIGHT);
}

Intent squash_wits_wait(const Wits *wits, const Sight *sight) {
    const Vec2 usual = vec(squash_waiting_x(sight, ELBOW_ROOM), squash_rival(wits->like)->liked_depth);
    Vec2 goal = usual;
    for (int kind = 0; kind < SHOT_KINDS; kind++) {
        const float share = (float)wits->wariness[kind] / MOST_WARY;
        if (share > 0) {
            const Vec2 way = vec_scale(vec_sub(place_of_kind(kind, sight, usual.y), usual), share * share);
            /* A broken wall can send the same shot to either side. */
            goal = vec_add(goal, vec(sight->ball.court == COURT_PYRAMIDS ? 0 : way.x, way.y));
        }
    }
    return intent_to_reach(goal);
}

static int worst_fear(const Wits *wits, int but_for) {
    int worst = but_for == 0;
    for (int kind = 0; kind < SHOT_KINDS; kind++) {
        worst = kind != but_for && wits->wariness[kind] > wits->wariness[worst] ? kind : worst;
    }
    return worst;
}

/* There is only so much that it can watch for, so a new fear drives out an old one. */
static void grow_wary(Wits *wits, int kind) {
    wits->wariness[kind] = min_int(wits->wariness[kind] + 1, MOST_WARY);
    int in_all = 0;
    for (int i = 0; i < SHOT_KINDS; i++) {
        in_all += wits->wariness[i];
    }
    wits->wariness[worst_fear(wits, kind)] -= in_all > WARINESS_IN_ALL;
}

void squash_wits_learn(Wits *wits, const Sight *sight, bool won) {
    wits->shots = 0;
    wits->setbacks = won ? 0 : min_int(wits->setbacks + 1, MOST_SETBACKS);
    if (won) {
        wits->saw_an_opening =
            vec_distance(squash_racket_confine(sight->ball.at), sight->rival) > sight->build.reach + FAR_MISS;
    } else {
        grow_wary(wits, squash_kind_of_shot(wits->answered));
    }
}
