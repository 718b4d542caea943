/* The words of an exercise. */
#ifndef T10_EXERCISES_QUESTION_H
#define T10_EXERCISES_QUESTION_H

#include "exercises/levels.h"

/* As the catalogues and the hosts spell it. */
const char *t10_exercise_kind_name(int kind);

/* What to find. */
void t10_say_task(t10_message *task, const t10_course *course, const t10_exercise *exercise);

/* The task, unless it is null, and then each rule that its kind relies on. */
void t10_say_question(t10_message *question, const t10_course *course, int kind,
                      const t10_message *task);

#endif
