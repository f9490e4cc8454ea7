#include "core/rules.h"

Phrase numbered_for(const char *name, int player) {
    return player == 0 ? phrase("%s", name) : phrase("%s%d", name, player + 1);
}

Phrase action_name(const Rules *rules, int bit) {
    return numbered_for(rules->actions[bit % rules->action_count].name, bit / rules->action_count);
}

static bool press_nothing(const GameState *state, const GameLevel *level, GameBot *cache, Input *input) {
    (void)state, (void)level, (void)cache;
    input->held = 0;
    return true;
}

const Bot *bot_of(const Rules *rules) {
    static const Bot idle = {.play = press_nothing};
    return rules->bot ? rules->bot : &idle;
}

const Career *career_of(const Rules *rules) {
    static const Career none = {0};
    return rules->career ? rules->career : &none;
}
