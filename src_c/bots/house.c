/* Coach and expert under house rules. */
#include "advice/house_ranking.h"
#include "advice/options.h"
#include "bots/bots.h"

t10_move t10_house_move(const t10_decision *decision, const t10_view *view) {
    t10_house_question question;
    t10_house_ask_of_view(view, &question);
    question.may_refresh &= t10_may_refresh(decision);
    t10_option best = t10_house_best(&question);
    t10_move move = t10_move_for(view, best.take, best.discard);
    return move.kind == T10_TAKE ? t10_bot_takes(decision->bot, view, best.take) : move;
}
