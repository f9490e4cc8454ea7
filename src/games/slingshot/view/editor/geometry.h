/* Pieces as convex outlines, in world units with y up; a Rect's y is its bottom. */
#pragma once

#include "games/slingshot/view/editor/plan.h"

enum { MAX_CORNERS = 24 };

typedef struct {
    Vec2 corners[MAX_CORNERS];
    int count;
    Rect bounds;
} Hull;

Hull sling_hull_of(const Piece *piece);
Hull sling_hull_of_rect(Rect area);

/* The heights by which a hull could be raised and then overlap another. It is empty if low >= high. */
typedef struct {
    float low, high;
} Span;

Span sling_overlap_span(const Hull *moved, const Hull *fixed);

bool sling_hulls_overlap(const Hull *a, const Hull *b);

/* The smallest piece within `reach` of the point, or -1. One that is right under it comes first. */
int sling_piece_at(const Layout *layout, Vec2 point, float reach);

/* Around one piece or more. */
Rect sling_bounds_of(const Piece *pieces, int count);

/* Around one thing or more. */
Rect sling_group_bounds(const Group *group);

Rect sling_rect_around_both(Rect a, Rect b);

/* A ten-thousandth of a unit is finer than can be seen, and keeps a file's numbers short. */
double sling_tidy(double number);

/* Both keep everything where a file may have it. An axis along which it does not move keeps its number. */
void sling_group_move(Group *group, Vec2 offset);
void sling_group_turn(Group *group, Vec2 pivot, double degrees);
