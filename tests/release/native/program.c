#include "total10.h"

#include "calls.h"

int main(void) {
    print_calls();
    return 0;
}
