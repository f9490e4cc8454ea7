#include "games/slingshot/rules/joints.h"

#include "games/slingshot/rules/space.h"
#include "games/slingshot/rules/tuning.h"

static bool covers(const Piece *piece, Vec2 offset) {
    const Vec2 size = sling_piece_size(piece);
    Vec2 corners[MAX_OUTLINE_POINTS];
    const int count = sling_outline_points(sling_shapes[piece->shape].outline, size, corners);
    const float handedness = size.x * size.y < 0 ? -1 : 1;
    bool inside = count > 0 || vec_length(offset) <= fabsf(size.x) / 2 + JOINT_REACH;
    for (int i = 0; i < count; i++) {
        const Vec2 along = vec_unit(vec_sub(corners[(i + 1) % count], corners[i]));
        inside &= handedness * vec_cross(along, vec_sub(offset, corners[i])) >= -JOINT_REACH;
    }
    return inside;
}

/* On the last body at this place, `except` aside. */
static Hold hold_at(const Layout *layout, Vec2 place, int except) {
    Hold hold = {NO_BODY, .offset = place, .on_wall = sling_is_in_a_moon(layout, place, 0.05f)};
    for (int i = 0, body = 0; i < layout->piece_count; i++) {
        const Piece *piece = &layout->pieces[i];
        const Vec2 offset = vec_rotate(vec_sub(place, sling_piece_centre(piece)), -sling_piece_angle(piece));
        if (sling_piece_role(piece) == ROLE_PLATFORM) {
            hold.on_wall |= covers(piece, offset);
            continue;
        }
        if (body != except && covers(piece, offset)) {
            hold = (Hold){body, .offset = offset};
        }
        body++;
    }
    return hold;
}

Fitting sling_fit_joint(const Layout *layout, JointKind kind, int index) {
    const Joint *joint = &layout->joints[kind][index];
    const Vec2 from = sling_joint_place(joint), to = sling_joint_far_end(joint);
    Fitting fitting = {kind, joint, .button = {.body = NO_BODY}};
    if (sling_joint_is_pin(kind)) {
        fitting.ends[1] = hold_at(layout, from, NO_BODY);
        fitting.ends[0] = hold_at(layout, from, fitting.ends[1].body);
    } else {
        fitting.ends[0] = kind == JOINT_BALLOON ? (Hold){NO_BODY, .offset = from} : hold_at(layout, from, NO_BODY);
        fitting.ends[1] = hold_at(layout, to, NO_BODY);
        fitting.length = vec_distance(from, to) + (float)joint->slack;
    }
    if (kind == JOINT_MOTOR && sling_motor_has_button(joint)) {
        fitting.button = hold_at(layout, to, NO_BODY);
    }
    return fitting;
}

Rect sling_fitting_box(const Fitting *fitting) {
    const Joint *joint = fitting->joint;
    const bool spans =
        fitting->kind == JOINT_MOTOR ? sling_motor_has_button(joint) : !sling_joint_is_pin(fitting->kind);
    const Vec2 from = sling_joint_place(joint), to = spans ? sling_joint_far_end(joint) : from;
    return rect_grow(rect_around(vec_lerp(from, to, 0.5f), fabsf(to.x - from.x), fabsf(to.y - from.y)),
                     fitting->kind == JOINT_BALLOON ? sling_balloon_radius(joint) : BUTTON_RADIUS);
}

int sling_motor_ticks(const Joint *motor) { return round_to_int((float)motor->seconds * TICKS_PER_SECOND); }

float sling_balloon_radius(const Joint *balloon) {
    return BALLOON_RADIUS + BALLOON_SWELL * sqrtf((float)balloon->lift);
}

Vec2 sling_rope_middle(Vec2 from, Vec2 to, float length) {
    const float span = vec_distance(from, to);
    const float sag = sqrtf(max_float(length * length - span * span, 0)) * ROPE_SAG;
    return vec_sub(vec_lerp(from, to, 0.5f), vec(0, sag));
}
