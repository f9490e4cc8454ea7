#include "app/shell/fps_board.h"

#include "media/drawing/ornaments.h"

void fps_board_count(FpsBoard *board, double start, double end) {
    const double period = 0.5;
    const double passed = start - board->period_start;
    if (passed >= period) {
        const bool after_a_rest = passed > 2 * period;
        *board = (FpsBoard){start, .rate = after_a_rest ? board->rate : board->frames_so_far / passed,
                            .slowest = board->slowest_so_far};
    }
    board->frames_so_far++;
    board->slowest_so_far = fmax(board->slowest_so_far, end - start);
}

void fps_board_draw(const FpsBoard *board, Canvas *canvas) {
    const Rect area = rect(8, 682, 176, 30);
    draw_pill(canvas, area);
    draw_text(canvas, rect_centre(area), phrase(tr("%.0f fps  %.1f ms"), board->rate, board->slowest * 1000).text,
              (TextStyle){17, COLOR_GREEN_LIGHT, .align = ALIGN_CENTRE, .max_width = area.w - 20});
}
