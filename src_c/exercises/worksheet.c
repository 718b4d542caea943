/* The printable sheet. Every host shows this one layout, and only words its sentences.
 *
 * Cards and sums run from left to right in any language. A question's number has a column of its
 * own and no full stop, and its line for the answer is a row lower, so the two never read as one.
 * For the same reason the list of answers has its numbers on the left. */
#include <stdio.h>
#include <string.h>

#include "base/hand.h"
#include "base/message.h"
#include "exercises/answers.h"
#include "exercises/question.h"
#include "sums/explain.h"
#include "sums/expression.h"

#define KINDS (T10_FIND_SWAP + 1)
#define LONGEST_PART 6

static const size_t counts[KINDS] = {3, LONGEST_PART, 3};

static const char style[] =
    "@page{margin:12mm}"
    ".paper{box-sizing:border-box;max-width:190mm;margin:0 auto 1em;padding:4mm;background:#fff;"
    "color:#111;font:10.5pt/1.3 system-ui,sans-serif}"
    "header{display:flex;flex-wrap:wrap;align-items:end;gap:2mm 8mm}"
    "header .write{flex:1 1 50mm}"
    "h2{margin:0;font-size:14pt}"
    "h3{margin:3mm 0 0;font-size:11.5pt}"
    "p{margin:0}"
    "ol{display:grid;gap:2.5mm 10mm;margin:2mm 0 0;padding:0;list-style:none}"
    ".sums ol{grid-template-columns:repeat(auto-fill,minmax(min(75mm,100%),1fr))}"
    "li{display:grid;grid-template-columns:7mm minmax(0,1fr);gap:0 4mm;align-items:start;"
    "break-inside:avoid}"
    ".number{border-radius:50%;border:1px solid #555;font-size:9pt;line-height:6.5mm;"
    "text-align:center}"
    ".row,.cards,.answer{display:flex;flex-wrap:wrap;align-items:center;gap:1mm 3mm}"
    ".cards{gap:1mm 2.5mm}"
    ".suit{display:flex;flex-wrap:wrap;gap:.6mm}"
    ".card{box-sizing:border-box;min-width:7.5mm;padding:0 .4mm;border:1px solid #555;"
    "border-radius:1mm;font-weight:bold;line-height:8mm;text-align:center;white-space:nowrap}"
    ".red{color:#b8142a}"
    ".write{display:flex;align-items:end;gap:2mm;height:8mm;white-space:nowrap}"
    ".line{flex:1;border-bottom:1px solid #555}"
    ".answers li{padding-bottom:1.5mm;border-bottom:1px solid #ccc}"
    ".answers ol{gap:1.5mm}"
    ".answer{gap:0 5mm;padding-top:.8mm}"
    ".answers .sums{display:flex;flex-wrap:wrap;gap:0 10mm}"
    "@media print{.paper{margin:0;padding:0;max-width:none}.answers{break-before:page}}";

typedef struct sheet {
    t10_course course;
    t10_exercise exercises[KINDS][LONGEST_PART];
    char *text;
    size_t capacity, length;
    t10_status status;
} sheet;

/* ---- Text ---- */

static void put(sheet *s, const char *text) {
    for (; *text; text++, s->length++)
        if (s->length < s->capacity) s->text[s->length] = *text;
}

static void put_number(sheet *s, int number) {
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    put(s, digits);
}

static void put_sentence(sheet *s, const char *before, const t10_message *sentence,
                         const char *after) {
    const char *const parts[] = {before, "\t{\"code\":\"", sentence->code, "\",\"params\":",
                                 sentence->params, "}\t", after};
    for (size_t at = 0; at < sizeof parts / sizeof *parts; at++) put(s, parts[at]);
}

static void put_words(sheet *s, const char *before, const char *code, const char *after) {
    t10_message sentence;
    t10_say(&sentence, code);
    put_sentence(s, before, &sentence, after);
}

/* ---- Cards and sums ---- */

/* Asks for the plain suit symbol, where a phone would draw an emoji. */
#define AS_TEXT "\xEF\xB8\x8E"

static bool is_red(int card) {
    return T10_SUIT(card) == T10_DIAMONDS || T10_SUIT(card) == T10_HEARTS;
}

static const char *as_text(int card) { return card == T10_JOKER ? "" : AS_TEXT; }

static void put_cards(sheet *s, const t10_cards *cards) {
    put(s, "<span class=\"cards\" dir=\"ltr\"><span class=\"suit\">");
    for (const t10_card *card = cards->cards; card < cards->cards + cards->count; card++) {
        if (card > cards->cards && (*card == T10_JOKER || T10_SUIT(*card) != T10_SUIT(card[-1])))
            put(s, "</span><span class=\"suit\">");
        put(s, is_red(*card) ? "<span class=\"card red\"" : "<span class=\"card\"");
        put(s, " data-card=\"");
        put(s, t10_card_name(*card, true));
        put(s, "\">");
        put(s, t10_card_name(*card, false));
        put(s, as_text(*card));
        put(s, "</span> ");
    }
    put(s, "</span></span>");
}

static void put_sum(sheet *s, const t10_expression *sum) {
    char text[T10_SUM_TEXT] = "";
    size_t size;
    t10_format_expression(sum, false, text, sizeof text, &size);
    put(s, "<span class=\"sum\" dir=\"ltr\">");
    put(s, text);
    put(s, " = ");
    put_number(s, s->course.rules.target);
    put(s, "</span> ");
}

/* Its suit tells which cards a sum means, unless suits may mix. */
static void put_group(sheet *s, const t10_cards *group) {
    const bool may_mix = s->course.rules.groups == T10_ANY_SUIT;
    t10_expression sum = {0};
    if (!s->status)
        s->status = t10_explain_cards(group->cards, group->count, &s->course.rules, &sum);
    put(s, "<span dir=\"ltr\">");
    for (int at = 0; at < group->count; at++) {
        const bool is_named = may_mix || group->cards[at] == T10_JOKER;
        if (at && !is_named) continue;
        const char *name = t10_card_name(group->cards[at], false);
        put(s, is_red(group->cards[at]) ? "<b class=\"red\">" : "<b>");
        put(s, is_named ? name : name + strlen(name) - strlen("\xE2\x99\xA3"));
        put(s, as_text(group->cards[at]));
        put(s, "</b> ");
    }
    put_sum(s, &sum);
    put(s, "</span>");
}

/* ---- The two pages ---- */

static void open_item(sheet *s, int number, const char *tag) {
    put(s, "<li><b class=\"number\">");
    put_number(s, number);
    put(s, "</b>");
    put(s, tag);
}

#define LINE "<span class=\"line\"></span>"

/* `task` is null where the heading has it. */
static void put_exercise(sheet *s, int number, const t10_exercise *exercise,
                         const t10_message *task) {
    open_item(s, number, "<div><div class=\"row\">");
    put_cards(s, &exercise->cards);
    if (task) put_sentence(s, "<span>", task, "</span>");
    if (exercise->kind == T10_FIND_SWAP) {
        put_words(s, "<span class=\"row\">", "exercise.face_up", " ");
        put_cards(s, &exercise->face_up);
        put_words(s, "</span></div><p class=\"write\">", "exercise.take", LINE);
        put_words(s, "", "exercise.lay", LINE);
    } else if (exercise->kind == T10_FIND_SUM) {
        put(s, "</div><p class=\"write\" dir=\"ltr\">" LINE "= ");
        put_number(s, s->course.rules.target);
    } else {
        put(s, "</div><p class=\"write\">" LINE);
    }
    put(s, "</p></div></li>\n");
}

static void put_part(sheet *s, int kind, int *number) {
    const t10_exercise *exercises = s->exercises[kind];
    t10_message first, task, words;
    bool is_shared = true;
    t10_say_task(&first, &s->course, exercises);
    for (size_t at = 1; at < counts[kind]; at++) {
        t10_say_task(&task, &s->course, exercises + at);
        is_shared &= !strcmp(task.code, first.code) && !strcmp(task.params, first.params);
    }
    t10_say(&words, "exercise.kind_name");
    t10_say_text(&words, "kind", t10_exercise_kind_name(kind));
    t10_say_number(&words, "target", s->course.rules.target);
    put(s, kind == T10_FIND_SUM ? "<section class=\"sums\">" : "<section>");
    put_sentence(s, "<h3>", &words, "</h3>");
    t10_say_question(&words, &s->course, kind, is_shared ? &first : NULL);
    put_sentence(s, "<p>", &words, "</p><ol>\n");
    for (size_t at = 0; at < counts[kind]; at++) {
        t10_say_task(&task, &s->course, exercises + at);
        put_exercise(s, ++*number, exercises + at, is_shared ? NULL : &task);
    }
    put(s, "</ol></section>\n");
}

static void put_answer(sheet *s, int kind, const t10_answer *answer) {
    t10_cards groups[T10_MAX_HAND];
    const int count = t10_groups_of(&answer->partition, groups);
    put(s, "<p class=\"answer\">");
    if (kind == T10_FIND_SUM) put_sum(s, &answer->sum);
    if (kind == T10_FIND_SWAP) {
        t10_message swap;
        t10_say(&swap, "advice.take");
        t10_say_card(&swap, "take", answer->take);
        t10_say_card(&swap, "discard", answer->discard);
        put_sentence(s, "<bdi>", &swap, "</bdi> ");
    }
    for (int at = 0; at < count; at++)
        if (kind == T10_FIND_GROUPS || t10_holds(groups + at, answer->take))
            put_group(s, groups + at);
    put(s, "</p>");
}

static void put_answers(sheet *s, int number, const t10_exercise *exercise) {
    t10_key key;
    if (!s->status) s->status = t10_find_answers(&s->course, exercise, &key);
    if (s->status) return;
    open_item(s, number, exercise->kind == T10_FIND_SUM ? "<div class=\"sums\">" : "<div>");
    for (int at = 0; at < key.count; at++) put_answer(s, exercise->kind, key.answers + at);
    put(s, "</div></li>\n");
}

static void put_pages(sheet *s, int level, uint64_t seed) {
    t10_message name, title, heading;
    char digits[24];
    snprintf(digits, sizeof digits, "%llu", (unsigned long long)seed);
    t10_say(&name, "exercise.level_name");
    t10_say_number(&name, "level", level);
    t10_say(&title, "exercise.title");
    t10_say_number(&title, "target", s->course.rules.target);
    t10_say_text(&title, "seed", digits);
    t10_say_also(&title, "level", &name);
    t10_say(&heading, "exercise.answers");
    t10_say_also(&heading, "title", &title);

    put_words(s, "<!doctype html>\n<html lang=\"", "form.language", "\"");
    put_words(s, " dir=\"", "form.direction", "\">\n<head>\n<meta charset=\"utf-8\">\n");
    put(s, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    put_sentence(s, "<title>", &title, "</title>\n<style>");
    put(s, style);
    put(s, "@media print{body{margin:0}}</style>\n</head>\n<body>\n<article class=\"paper\">");
    put_sentence(s, "<header><h2>", &title, "</h2>");
    put_words(s, "<p class=\"write\">", "setup.name", LINE "</p></header>\n");
    for (int kind = 0, number = 0; kind < KINDS; kind++) put_part(s, kind, &number);

    put_sentence(s, "</article>\n<article class=\"paper answers\"><h2>", &heading, "</h2>");
    put_words(s, "<p>", "exercise.every_answer", "</p><ol dir=\"ltr\">\n");
    for (int kind = 0, number = 0; kind < KINDS; kind++)
        for (size_t at = 0; at < counts[kind]; at++)
            put_answers(s, ++number, s->exercises[kind] + at);
    put(s, "</ol></article>\n</body>\n</html>\n");
}

t10_status t10_worksheet(int level, t10_rules rules, uint64_t seed, const t10_cancel *cancel,
                         char *text, size_t capacity, size_t *count, t10_message *why) {
    sheet s = {.text = text, .capacity = capacity};
    if (!count || (!text && capacity)) return T10_ERR_ARGUMENT;
    *count = 0;
    s.status = t10_begin_course(&s.course, &rules, why);
    for (int kind = 0; kind < KINDS && !s.status; kind++)
        s.status = t10_make_exercises(kind, level, rules, seed, cancel, s.exercises[kind],
                                      counts[kind], why);
    if (!s.status) put_pages(&s, level, seed);
    if (s.status) return s.status;
    *count = s.length + 1;
    if (capacity) text[s.length < capacity ? s.length : capacity - 1] = 0;
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}
