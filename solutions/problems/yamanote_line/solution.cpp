#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<bool> named(2 * n + 2);
    int smallest = 1, reply = 0;
    do {
        while (named[smallest]) ++smallest;
        named[smallest] = true;
        // endl ends the line and flushes it.
        std::cout << smallest << std::endl;
        if (!(std::cin >> reply)) break;
        named[reply] = true;
    } while (reply != 0);
}
