def solve(s: str) -> str:
    if s != s[::-1]:
        return "ALICE"
    zeros = s.count("0")
    return "ALICE" if zeros % 2 == 1 and zeros > 1 else "BOB"


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input().strip()))


if __name__ == "__main__":
    main()
