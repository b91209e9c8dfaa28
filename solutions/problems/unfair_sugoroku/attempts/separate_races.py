MOD = 998244353


def still_running(distance: int, faces: int, rolls: int) -> list[int]:
    """The chance of not having arrived after 0, 1, ..., `rolls` rolls."""
    at, share = [1] + [0] * (distance - 1), pow(faces, -1, MOD)
    chances = [1]
    for _ in range(rolls):
        at = [sum(at[max(0, x - faces) : x]) * share % MOD for x in range(distance)]
        chances.append(sum(at) % MOD)
    return chances


def solve(n: int, a: int, b: int, p: int, q: int) -> int:
    first, second = still_running(n - a, p, n), still_running(n - b, q, n)
    return sum((first[t] - first[t + 1]) * second[t] for t in range(n)) % MOD


def main() -> None:
    print(solve(*map(int, input().split())))


if __name__ == "__main__":
    main()
