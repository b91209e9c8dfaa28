#include <iostream>
#include <optional>
#include <set>
#include <utility>
#include <vector>

constexpr int COUNT = 2000;

// CHANGE THIS: the value at n, given those at 0, ..., n - 1.
long long value_at(int n, const std::vector<long long>& values) {
    std::set<long long> seen;
    for (int take : {2, 4, 7}) {
        if (take <= n) seen.insert(values[n - take]);
    }
    long long mex = 0;
    while (seen.count(mex)) mex++;
    return mex;
}

// (start, period), if the first round ends within a tenth of the values.
std::optional<std::pair<int, int>> find_period(const std::vector<long long>& values) {
    std::vector<long long> back(values.rbegin(), values.rend());
    int size = int(back.size()), repeated = 0, tail = 0;
    // The prefix function: back[0..i] has the period i + 1 - border[i].
    std::vector<int> border(size);
    for (int i = 1; i < size; i++) {
        int k = border[i - 1];
        while (k > 0 && back[i] != back[k]) k = border[k - 1];
        border[i] = k + (back[i] == back[k]);
        if (border[i] > repeated) {
            repeated = border[i];
            tail = i + 1;
        }
    }
    if (repeated == 0 || size - repeated > size / 10) return std::nullopt;
    return std::pair{size - tail, tail - repeated};
}

int main() {
    std::vector<long long> values;
    for (int n = 0; n < COUNT; n++) values.push_back(value_at(n, values));
    auto found = find_period(values);
    if (!found) {
        std::cout << "no period seen in " << COUNT << " values\n";
        return 0;
    }
    auto [start, period] = *found;
    std::cout << "period " << period << " from n = " << start;
    std::cout << ", seen in " << COUNT << " values\n";
    long long n = 1'000'000'000'000'000'000;
    long long index = n < start ? n : start + (n - start) % period;
    std::cout << "if it lasts, n = " << n << " gives " << values[index] << '\n';
}
