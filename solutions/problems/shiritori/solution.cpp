#include <iostream>
#include <queue>
#include <string>
#include <string_view>
#include <vector>

enum class Result { draw, loss, win };

constexpr int LETTERS = 52, ENDINGS = LETTERS * LETTERS * LETTERS;

// Three letters, read as a number in base 52.
int number(std::string_view letters) {
    int id = 0;
    for (char c : letters) id = id * LETTERS + (c >= 'a' ? c - 'a' : c - 'A' + 26);
    return id;
}

// For each word, the result for the player who must answer it.
std::vector<Result> solve(const std::vector<std::string>& words) {
    std::vector<int> tails;
    std::vector<int> hopes(ENDINGS, 0);  // replies not yet known to lose
    std::vector<std::vector<int>> sources(ENDINGS);
    for (std::string_view word : words) {
        const int head = number(word.substr(0, 3)), tail = number(word.substr(word.size() - 3));
        ++hopes[head];
        sources[tail].push_back(head);
        tails.push_back(tail);
    }

    std::vector<Result> result(ENDINGS, Result::draw);  // whatever is never marked stays a draw
    std::queue<int> marked;
    const auto mark = [&](int ending, Result found) {
        result[ending] = found;
        marked.push(ending);
    };
    for (int ending = 0; ending < ENDINGS; ++ending) {
        if (hopes[ending] == 0) mark(ending, Result::loss);
    }
    for (; !marked.empty(); marked.pop()) {
        const int ending = marked.front();
        for (int before : sources[ending]) {
            if (result[before] != Result::draw) continue;
            if (result[ending] == Result::loss) {
                mark(before, Result::win);
            } else if (--hopes[before] == 0) {
                mark(before, Result::loss);
            }
        }
    }

    std::vector<Result> answers;
    for (int tail : tails) answers.push_back(result[tail]);
    return answers;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::string> words(n);
    for (auto& word : words) std::cin >> word;
    // After the opening word, it is Aoki who must answer.
    for (Result result : solve(words)) {
        std::cout << (result == Result::win    ? "Aoki\n"
                      : result == Result::loss ? "Takahashi\n"
                                               : "Draw\n");
    }
}
