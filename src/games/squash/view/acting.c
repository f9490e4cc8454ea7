#include "games/squash/view/acting.h"

#include "games/squash/rules/court.h"

#define ARM_AND_RACKET 58.0f /* from the feet to the strings */
#define TURNING_POINT 70.0f  /* how far past the middle the racket goes before the body changes sides */
#define PERSONAL_SPACE 92.0f
#define WIND_UP_TICKS 26.0f
enum { FOLLOW_THROUGH_TICKS = 17 };

/* Where each stroke ends. */
static const struct {
    float sweep, lift;
} finishes[SHOT_COUNT] = {[SHOT_DRIVE] = {2.6f, 0.55f}, [SHOT_LOB] = {1.3f, 1.25f}, [SHOT_DROP] = {1.0f, -0.15f}};

static Vec2 footing(const Actor *actor, const Racket *racket) {
    const float x = racket->at.x + actor->lunge - actor->pose.facing * ARM_AND_RACKET;
    return vec(clamp(x, -RACKET_SIDE_LIMIT, RACKET_SIDE_LIMIT), racket->at.y + 8);
}

Actor squash_actor_enter(const GameState *state, int side) {
    const Player *player = &state->players[side];
    Actor actor = {.side = player->racket.at.x < -TURNING_POINT || side == SIDE_AWAY ? -1 : 1};
    actor.pose = squash_pose_at_ease(player->who, player->racket.at, actor.side, 0);
    actor.pose.feet = footing(&actor, &player->racket);
    actor.pose.run = player->racket.velocity;
    actor.pose.stride = (player->racket.at.x + player->racket.at.y) * 0.05f;
    return actor;
}

static float lift_for(float ball_height) { return clamp((ball_height - 38) / 55, -0.45f, 1.1f); }

void squash_actor_strike(Actor *actor, const Player *player, Vec2 at, float height) {
    actor->stroke_ticks = FOLLOW_THROUGH_TICKS;
    actor->lunge = at.x - player->racket.at.x;
    actor->pose.sweep = -0.55f;
    actor->pose.smear = 1.1f;
    actor->pose.lift = lift_for(height);
}

Mood squash_feeling(const GameState *state, Mode mode, int side) {
    if (state->phase == PHASE_SERVE || state->phase == PHASE_RALLY) {
        return MOOD_CALM;
    }
    if (mode == MODE_RALLY) {
        return state->phase == PHASE_OVER && state->drill.score >= RALLY_ONE_STAR ? MOOD_GLAD : MOOD_GLUM;
    }
    return state->server == side ? MOOD_GLAD : MOOD_GLUM;
}

/* 0..1 as the ball bears down on the player who must hit it. */
static float urgency(const GameState *state, int side) {
    const Ball *ball = &state->ball;
    const Vec2 racket = state->players[side].racket.at;
    if (state->phase != PHASE_RALLY || state->turn != side || !ball->returning ||
        ball->at.y > racket.y + RACKET_HALF_DEPTH) {
        return 0;
    }
    return fraction((racket.y - ball->at.y) / max_float(ball_approach(ball), 5), WIND_UP_TICKS, 8);
}

static void take_stance(Pose *aim, const Actor *actor, const GameState *state, int side) {
    const Racket *racket = &state->players[side].racket;
    const float wound = urgency(state, side);
    if (actor->stroke_ticks > 0 || (!racket->connected && racket->swing_ticks > RECOVERY_TICKS / 2)) {
        const bool reaching = actor->stroke_ticks == 0 && racket_is_live(racket);
        aim->sweep = reaching ? 1 : finishes[racket->shot].sweep;
        aim->lift = reaching ? 0 : finishes[racket->shot].lift;
        aim->crouch = racket->shot == SHOT_LOB ? 0.1f : 0.9f;
        aim->lean = racket->connected ? 0.22f : 0.45f;
        aim->mood = MOOD_EFFORT;
    } else if (state->phase == PHASE_RALLY) {
        aim->sweep = lerp(aim->sweep, -0.9f, wound);
        aim->lift = lerp(aim->lift, 1.0f, wound);
        aim->crouch = lerp(aim->crouch + 0.15f, 0.85f, wound);
        aim->lean = lerp(aim->lean, -0.14f, wound);
        aim->mood = state->turn == side ? MOOD_KEEN : aim->mood;
    } else if (state->phase == PHASE_SERVE && state->server == side) {
        aim->lift = 0.05f + (state->ball.height - RACKET_HEIGHT) / 150;
    }
}

static void show_feeling(Pose *aim, Mood feeling, bool elated, float seconds) {
    aim->mood = feeling;
    if (feeling == MOOD_GLAD) {
        aim->cheer = 1;
        aim->lift = 1.15f;
        aim->lean = -0.1f;
        aim->crouch = 0;
        aim->hop = fabsf(sine(seconds * 8)) * (elated ? 30 : 10);
    } else {
        aim->lift = -0.4f;
        aim->lean = 0.42f;
        aim->crouch = 0.35f;
        aim->gaze = vec(0, 1);
    }
}

/* A machine's player who waits near the rival turns to watch, which also takes it out of the way. */
static float side_to_face(const Actor *actor, const GameState *state, int side, float wound) {
    const float x = state->players[side].racket.at.x;
    const float to_rival = state->players[other_side(side)].racket.at.x - x;
    const bool chasing = state->phase == PHASE_RALLY && state->turn == side;
    if (!chasing && !is_person(state->players[side].who) && fabsf(to_rival) < 4 * ARM_AND_RACKET &&
        fabsf(x) < RACKET_SIDE_LIMIT - ARM_AND_RACKET) {
        return fabsf(to_rival) > ARM_AND_RACKET / 2 ? copysignf(1, to_rival) : actor->side;
    }
    const float to_ball = state->ball.at.x - x;
    if (wound > 0 && fabsf(to_ball) > 1.5f * ARM_AND_RACKET && to_ball * state->ball.velocity.x >= 0) {
        return copysignf(1, to_ball); /* stretching for one that is getting away */
    }
    return x * actor->side < (wound > 0.6f ? -3 * TURNING_POINT : -TURNING_POINT) ? -actor->side : actor->side;
}

/* Players do not collide, so the one who is not about to hit leans out of the other's way. */
static float giving_way(Vec2 wanted, const Pose *own, const Pose *rival) {
    const float closeness = fraction(fabsf(wanted.y - rival->feet.y), 170, 80);
    const float way = copysignf(1, own->feet.x - rival->feet.x);
    const float overlap = PERSONAL_SPACE - way * (wanted.x - rival->feet.x);
    return overlap < 1.5f * PERSONAL_SPACE ? way * max_float(overlap, 0) * closeness : 0;
}

static void move_feet(Actor *actor, const Pose *rival, const GameState *state, int side) {
    const Player *player = &state->players[side];
    Pose *pose = &actor->pose;
    const float wound = urgency(state, side);
    if (actor->stroke_ticks == 0) {
        const bool juggling = state->phase == PHASE_SERVE && state->server == side;
        const float toward_ball =
            racket_offset(&player->racket, build_of(player), state->ball.at) * build_of(player).reach;
        actor->lunge = lerp(actor->lunge, toward_ball * (juggling ? 0.8f : 0.6f * wound * wound), 0.25f);
        actor->side = side_to_face(actor, state, side, wound);
    }
    pose->facing = approach(pose->facing, actor->side, 0.2f);
    Vec2 wanted = footing(actor, &player->racket);
    const bool yields = rival && state->turn != side && actor->stroke_ticks < FOLLOW_THROUGH_TICKS - 4;
    actor->dodge = lerp(actor->dodge, yields ? giving_way(wanted, pose, rival) : 0, 0.35f);
    wanted.x = clamp(wanted.x + actor->dodge, -RACKET_SIDE_LIMIT, RACKET_SIDE_LIMIT);
    if (yields) {
        /* When they must change sides, this one goes round. */
        const float squeeze = fraction(fabsf(pose->feet.x - rival->feet.x), PERSONAL_SPACE * 0.8f, 20);
        const float gap = wanted.y - rival->feet.y;
        wanted.y += (gap > 30 ? 1.0f : -1.0f) * squeeze * max_float(PERSONAL_SPACE - fabsf(gap), 0);
    }
    const Vec2 step = vec_scale(vec_sub(wanted, pose->feet), 0.45f);
    pose->feet = vec_add(pose->feet, step);
    pose->run = vec_lerp(pose->run, step, 0.35f);
    pose->stride += min_float(vec_length(pose->run) * 0.085f, 0.42f);
}

void squash_actor_advance(Actor actors[SIDE_COUNT], const GameState *state, Mode mode, int side, float seconds) {
    Actor *actor = &actors[side];
    move_feet(actor, mode == MODE_RALLY ? NULL : &actors[other_side(side)].pose, state, side);
    Pose *pose = &actor->pose;
    Pose aim = squash_pose_at_ease(state->players[side].who, pose->feet, pose->facing, seconds);
    aim.gaze = vec_unit(vec_sub(court_to_screen(state->ball.at, state->ball.height), court_to_screen(pose->feet, 75)));
    take_stance(&aim, actor, state, side);
    const Mood feeling = squash_feeling(state, mode, side);
    if (feeling != MOOD_CALM && (aim.mood != MOOD_EFFORT || state->phase == PHASE_OVER)) {
        show_feeling(&aim, feeling, state->decided != STAKE_POINT || state->phase == PHASE_OVER, seconds);
    }
    aim.lean += clamp(pose->run.x * pose->facing * 0.035f, -0.2f, 0.3f);

    const float sweep = pose->sweep;
    const float smear = pose->smear;
    aim.run = pose->run;
    aim.stride = pose->stride;
    *pose = squash_pose_blend(pose, &aim, aim.mood == MOOD_EFFORT ? 0.27f : 0.2f);
    pose->hop = lerp(pose->hop, aim.hop, 0.4f);
    pose->smear = aim.mood == MOOD_EFFORT ? (smear + max_float(pose->sweep - sweep, 0)) * 0.78f : 0;
    actor->stroke_ticks = max_int(actor->stroke_ticks - 1, 0);
}
