class XorBasis:
    def __init__(self) -> None:
        self.rows: list[int] = []

    def reduce(self, x: int) -> int:
        """The least x ^ (xor of a subset). It is 0 exactly when a subset gives x."""
        for row in self.rows:
            x = min(x, x ^ row)
        return x

    def add(self, x: int) -> bool:
        """False if a subset gave x already."""
        rest = self.reduce(x)
        if rest != 0:
            self.rows.append(rest)
        return rest != 0

    def largest(self) -> int:
        """The greatest xor of a subset."""
        x = 0
        for row in self.rows:
            x = max(x, x ^ row)
        return x


# CHANGE THIS: what the problem asks of the basis.
def first_wins(heaps: list[int]) -> bool:
    basis = XorBasis()
    return all(basis.add(heap) for heap in heaps)


def main() -> None:
    for heaps in [[3, 5, 7], [3, 5, 6, 8]]:
        print("First" if first_wins(heaps) else "Second")


if __name__ == "__main__":
    main()
