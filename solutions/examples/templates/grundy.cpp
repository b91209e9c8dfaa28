#include <iostream>
#include <map>
#include <set>
#include <stdexcept>
#include <vector>

using Part = long long;

// CHANGE THIS: for each move, the parts that it leaves: {a, b}, {a} or {}.
std::vector<std::vector<Part>> moves(const Part& part) {
    std::vector<std::vector<Part>> options;
    for (int pins : {1, 2}) {
        for (Part left = 0; left + pins <= part; left++) {
            options.push_back({left, part - pins - left});
        }
    }
    return options;
}

std::map<Part, int> known;

int grundy(const Part& start) {
    std::vector<Part> stack{start};
    std::set<Part> path;
    while (!stack.empty()) {
        Part part = stack.back();
        if (known.count(part)) {
            stack.pop_back();
            continue;
        }
        bool ready = true;
        std::set<int> seen;
        for (const auto& parts : moves(part)) {
            int total = 0;
            for (const Part& after : parts) {
                if (auto found = known.find(after); found != known.end()) {
                    total ^= found->second;
                } else {
                    ready = false;
                    stack.push_back(after);
                }
            }
            seen.insert(total);
        }
        if (ready) {
            int mex = 0;
            while (seen.count(mex)) mex++;
            known[part] = mex;
            path.erase(part);
        } else if (!path.insert(part).second) {
            throw std::logic_error("a position repeats: use retrograde analysis");
        }
    }
    return known[start];
}

int main() {
    for (Part n = 0; n < 20; n++) std::cout << grundy(n) << (n < 19 ? ' ' : '\n');
    int total = 0;
    for (Part part : {3, 5, 10}) total ^= grundy(part);
    std::cout << (total != 0 ? "First" : "Second") << '\n';
}
