#include "app/controls/double_click.h"

#include "base/text.h"

/* What Windows and macOS allow between the two. */
static const float longest_gap_seconds = 0.5f;
/* How far the second may stray, in screen units. */
static const float mouse_slack = 16, finger_slack = 48;

void double_click_wait(DoubleClick *watch, float elapsed) {
    watch->seconds_left = max_float(watch->seconds_left - elapsed, 0);
}

bool double_click_admits(DoubleClick *watch, Click click) {
    const Click first = watch->first;
    const bool is_second =
        watch->seconds_left > 0 && vec_distance(first.at, click.at) < (click.by_finger ? finger_slack : mouse_slack);
    if (is_second && !(first.may_repeat && click.may_repeat && text_equal(first.screen, click.screen))) {
        return false;
    }
    *watch = (DoubleClick){click, longest_gap_seconds};
    return true;
}
