import sys
from array import array

ORDER = 2**16 - 1
GENERATOR = 258  # Its powers are all the numbers from 1 to ORDER.


def times(a: int, b: int, bits: int) -> int:
    """The product of two numbers of this many bits, with no table."""
    if a < 2 or b < 2:
        return a * b
    bits //= 2
    (a1, a0), (b1, b0) = divmod(a, 1 << bits), divmod(b, 1 << bits)
    low = times(a0, b0, bits)
    high = times(a1 ^ a0, b1 ^ b0, bits) ^ low
    return high << bits | low ^ times(times(a1, b1, bits), 1 << (bits - 1), bits)


def tables() -> "tuple[array[int], array[int]]":
    by_low = [times(byte, GENERATOR, 16) for byte in range(256)]
    by_high = [times(byte << 8, GENERATOR, 16) for byte in range(256)]
    # A sum of up to three logarithms needs no remainder, and one that includes log[0] lands among the zeros.
    exp, log = array("H"), array("i", [3 * ORDER]) * (ORDER + 1)
    power = 1
    for exponent in range(ORDER):
        exp.append(power)
        log[power] = exponent
        power = by_high[power >> 8] ^ by_low[power & 255]
    return exp * 3 + array("H", [0]) * (4 * ORDER), log


EXP, LOG = tables()
LOG_HALF = LOG[1 << 15]


def times32(a: int, b: int) -> int:
    a1, a0, b1, b0 = a >> 16, a & 0xFFFF, b >> 16, b & 0xFFFF
    low = EXP[LOG[a0] + LOG[b0]]
    high = EXP[LOG[a1 ^ a0] + LOG[b1 ^ b0]] ^ low
    return high << 16 | low ^ EXP[LOG[a1] + LOG[b1] + LOG_HALF]


def solve(a: int, b: int) -> int:
    a1, a0, b1, b0 = a >> 32, a & 0xFFFFFFFF, b >> 32, b & 0xFFFFFFFF
    low = times32(a0, b0)
    high = times32(a1 ^ a0, b1 ^ b0) ^ low
    return high << 32 | low ^ times32(times32(a1, b1), 1 << 31)


def main() -> None:
    read = sys.stdin.buffer.readline
    count = int(read())
    # In batches: two million words at once would take most of 256 MB.
    for done in range(0, count, 1000):
        pairs = [read().split() for _ in range(min(1000, count - done))]
        print("\n".join([str(solve(int(a), int(b))) for a, b in pairs]))


if __name__ == "__main__":
    main()
