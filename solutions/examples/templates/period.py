from typing import Optional

COUNT = 2000


# CHANGE THIS: the value at n, given those at 0, ..., n - 1.
def value_at(n: int, values: list[int]) -> int:
    seen = {values[n - take] for take in (2, 4, 7) if take <= n}
    return min(set(range(len(seen) + 1)) - seen)


def find_period(values: list[int]) -> Optional[tuple[int, int]]:
    """(start, period), if the first round ends within a tenth of the values."""
    back = values[::-1]
    # The prefix function: back[: i + 1] has the period i + 1 - border[i].
    border = [0] * len(back)
    for i in range(1, len(back)):
        k = border[i - 1]
        while k > 0 and back[i] != back[k]:
            k = border[k - 1]
        border[i] = k + (back[i] == back[k])
    repeated = max(border, default=0)
    if repeated == 0 or 10 * (len(values) - repeated) > len(values):
        return None
    tail = border.index(repeated) + 1
    return len(values) - tail, tail - repeated


def main() -> None:
    values: list[int] = []
    for n in range(COUNT):
        values.append(value_at(n, values))
    found = find_period(values)
    if found is None:
        print(f"no period seen in {COUNT} values")
        return
    start, period = found
    print(f"period {period} from n = {start}, seen in {COUNT} values")
    n = 10**18
    index = n if n < start else start + (n - start) % period
    print(f"if it lasts, n = {n} gives {values[index]}")


if __name__ == "__main__":
    main()
