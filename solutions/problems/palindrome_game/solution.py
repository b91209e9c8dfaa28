def solve(s: str) -> str:
    zeros = s.count("0")
    middle_is_zero = len(s) % 2 == 1 and s[len(s) // 2] == "0"
    if s == s[::-1]:
        # Alice must pay. Only the middle digit lets her keep the palindrome.
        return "ALICE" if middle_is_zero and zeros > 1 else "BOB"
    return "DRAW" if middle_is_zero and zeros == 2 else "ALICE"


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input().strip()))


if __name__ == "__main__":
    main()
