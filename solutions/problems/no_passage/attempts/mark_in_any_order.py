def main() -> None:
    height, width, count = map(int, input().split())
    value = {tuple(map(int, input().split())): 0 for _ in range(count)}
    stack = list(value)
    seen_once = set()
    while stack:
        row, column = cell = stack.pop()
        for near in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 1 <= near[0] <= height and 1 <= near[1] <= width and near not in value:
                if near in seen_once:
                    value[near] = value[cell] + 1
                    stack.append(near)
                seen_once.add(near)
    print(sum(value.values()))


if __name__ == "__main__":
    main()
