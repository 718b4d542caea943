// How far from a win is a freshly dealt hand?
#include <algorithm>
#include <iostream>
#include <total10.h>
#include <vector>

int main() {
    const size_t count = 100000;
    t10_rules rules = {};
    rules.variant = T10_MINUS;
    rules.decks = t10_decks_for_players(4);
    std::vector<t10_card> hands(count * T10_HAND_SIZE);
    std::vector<uint8_t> distances(count);

    t10_status status = t10_batch_deal(rules, 7, 0, count, hands.data());
    if (status == T10_OK)
        status = t10_batch_distance(hands.data(), count, rules, distances.data(), nullptr);
    if (status != T10_OK) {
        std::cerr << "odds: " << t10_status_message(status) << '\n';
        return 2;
    }
    for (int distance = 0; distance <= 6; distance++)
        std::cout << "distance " << distance << ": "
                  << std::count(distances.begin(), distances.end(), distance) << " hands\n";
}
