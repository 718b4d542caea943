/* The risk of a discard where no network was trained. */
#ifndef T10_ADVICE_RISK_H
#define T10_ADVICE_RISK_H

#include "advice/question.h"

void t10_guess_risks(const t10_question *question, t10_swap *swaps, int count);

#endif
