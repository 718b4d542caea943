#include "exercises/question.h"

#include "base/message.h"
#include "exercises/answers.h"

const char *t10_exercise_kind_name(int kind) {
    static const char *const names[] = {"groups", "sum", "swap"};
    return names[kind];
}

void t10_say_task(t10_message *task, const t10_course *course, const t10_exercise *exercise) {
    const char *sum = exercise->size < exercise->cards.count ? "exercise.some_cards"
                                                             : "exercise.every_card";
    const char *const codes[] = {"exercise.groups", sum, "exercise.swap"};
    t10_say(task, codes[exercise->kind]);
    t10_say_number(task, "target", course->rules.target);
    if (exercise->kind == T10_FIND_GROUPS || exercise->size < exercise->cards.count)
        t10_say_number(task, "count", exercise->size);
}

static void add_rule(t10_message *question, const char *code, const char *name, const char *text) {
    t10_message rule;
    t10_say(&rule, code);
    if (name) t10_say_text(&rule, name, text);
    t10_say_also(question, "rules", &rule);
}

void t10_say_question(t10_message *question, const t10_course *course, int kind,
                      const t10_message *task) {
    static const char *const variants[] = {"plus", "minus", "all"};
    const t10_rules *rules = &course->rules;
    t10_say(question, task ? "exercise.question" : "exercise.rules");
    if (task) t10_say_also(question, "task", task);
    if (kind == T10_FIND_SWAP && t10_needs_each_pool(rules))
        add_rule(question, "exercise.every_suit", NULL, NULL);
    else if (kind != T10_FIND_SUM)
        add_rule(question, "exercise.grouping", "groups", t10_grouping_name(rules->groups));
    if (kind != T10_FIND_SUM && t10_pool_count(rules) > T10_SUITS)
        add_rule(question, "exercise.fifth_colour", NULL, NULL);
    if (kind == T10_FIND_GROUPS) add_rule(question, "exercise.once", NULL, NULL);
    add_rule(question, "exercise.signs", "variant", variants[rules->variant]);
    if (t10_sums_of(rules) == T10_SUMS_WHOLE) add_rule(question, "exercise.whole", NULL, NULL);
    for (int ace = 0; ace < T10_SUITS; ace++)
        if (t10_supply_of(rules, ace)) {
            add_rule(question, "exercise.ace", NULL, NULL);
            break;
        }
    if (course->highest_rank > 10) add_rule(question, "exercise.pictures", NULL, NULL);
    if (rules->jokers) add_rule(question, "exercise.joker", NULL, NULL);
}

t10_status t10_exercise_question(const t10_exercise *given, t10_rules rules,
                                 t10_message *question) {
    t10_course course;
    t10_exercise exercise;
    t10_key key;
    t10_message task;
    if (!question) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_exercise(given, &rules, &course, &exercise, &key);
    if (status) return status;
    t10_say_task(&task, &course, &exercise);
    t10_say_question(question, &course, exercise.kind, &task);
    return T10_OK;
}
