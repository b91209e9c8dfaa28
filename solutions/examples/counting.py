"""Three ways to count the choices of Nim piles whose xor is 0."""

MOD = 998244353


def add_pile(ways: list[int], pile: list[int]) -> list[int]:
    """The xor convolution. Both lists have the same length, a power of two."""
    after = [0] * len(ways)
    for x, before in enumerate(ways):
        for size, choices in enumerate(pile):
            after[x ^ size] += before * choices
    return after


def subsets_with_xor(numbers: list[int], target: int) -> int:
    basis: list[int] = []

    def reduced(x: int) -> int:
        # Each row has a highest bit that no later row has, so this clears those bits in order.
        for row in basis:
            x = min(x, x ^ row)
        return x

    for number in numbers:
        if rest := reduced(number):
            basis.append(rest)
    return 0 if reduced(target) else 1 << (len(numbers) - len(basis))


def transform(counts: list[int]) -> list[int]:
    """The length must be a power of two."""
    values, bit = list(counts), 1
    while bit < len(values):
        for x in range(len(values)):
            if x & bit == 0:
                a, b = values[x], values[x | bit]
                values[x], values[x | bit] = a + b, a - b
        bit *= 2
    return values


def losing_rows(pile: list[int], n: int) -> int:
    """The rows of n piles whose xor is 0, modulo MOD."""
    total = sum(pow(value, n, MOD) for value in transform(pile))
    return total * pow(len(pile), -1, MOD) % MOD
