def main() -> None:
    for _ in range(int(input())):
        n, m = map(int, input().split())
        members = [[vertex] for vertex in range(n + 1)]
        for _ in range(m):
            small, large = sorted((members[int(word)] for word in input().split()), key=len)
            if small is not large:
                large += small
                for vertex in small:
                    members[vertex] = large
        safe_edges = n * (n - 1) // 2 - m - len(members[1]) * len(members[n])
        print("First" if safe_edges % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
