#include <iostream>

// Does the first player win? `degree` is the number of edges at x.
bool solve(int n, int degree) {
    // Unless x can be taken at once, all but three vertices go, and the player then to move loses.
    return degree <= 1 || n % 2 == 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n, x, degree = 0;
        std::cin >> n >> x;
        for (int edge = 1; edge < n; ++edge) {
            int u, v;
            std::cin >> u >> v;
            if (u == x || v == x) ++degree;
        }
        std::cout << (solve(n, degree) ? "Ayush" : "Ashish") << '\n';
    }
}
