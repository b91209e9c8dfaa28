#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    int height, width, count;
    std::cin >> height >> width >> count;
    // How many more neighbours each cell waits for. It is 0 on the border around the board.
    const int stride = width + 2;
    std::vector<std::uint8_t> waiting((height + 2) * stride);
    for (int row = 1; row <= height; ++row)
        std::fill_n(waiting.begin() + row * stride + 1, width, 2);

    std::vector<int> layer(count), following;
    for (int& cell : layer) {
        int row, column;
        std::cin >> row >> column;
        cell = row * stride + column;
        waiting[cell] = 0;
    }

    std::int64_t total = 0;
    for (std::int64_t rounds = 0; !layer.empty(); ++rounds) {
        for (int cell : layer) {
            total += rounds;
            for (int neighbour : {cell - stride, cell - 1, cell + 1, cell + stride}) {
                if (waiting[neighbour] > 0 && --waiting[neighbour] == 0)
                    following.push_back(neighbour);
            }
        }
        layer.swap(following);
        following.clear();
    }
    std::cout << total << '\n';
}
