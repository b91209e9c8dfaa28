#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>

double solve(int m, int n) {
    // f[mine][theirs] is the mover's chance. It needs only positions with one card fewer.
    int most = std::max(m, n);
    std::vector f(most + 1, std::vector<double>(most + 1));
    for (int cards = 0; cards <= m + n; ++cards) {
        for (int mine = std::max(0, cards - most); mine <= std::min(cards, most); ++mine) {
            int theirs = cards - mine;
            double lucky = 1.0 / (theirs + 1);
            if (mine == 0 || theirs == 0) {
                f[mine][theirs] = lucky;
                continue;
            }
            double after_hit = f[theirs - 1][mine], after_bluff = f[theirs][mine - 1];
            double honest = after_bluff / (after_bluff + lucky);
            f[mine][theirs] = honest * (1 - lucky) * (1 - after_hit) + 1 - honest;
        }
    }
    return f[m][n];
}

int main() {
    int m, n;
    std::cin >> m >> n;
    double shrek = solve(m, n);
    std::cout << std::fixed << std::setprecision(12) << shrek << ' ' << 1 - shrek << '\n';
}
