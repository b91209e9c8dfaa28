from copy import deepcopy
from random import Random

Case = list[int]


# Your solution goes here.
def solve(heaps: Case) -> str:
    total = 0
    for heap in heaps:
        total ^= heap
    return "First" if total != 0 else "Second"


# Your brute force goes here.
def brute_force(heaps: Case) -> str:
    for i, heap in enumerate(heaps):
        for left in range(heap):
            if brute_force([*heaps[:i], left, *heaps[i + 1 :]]) == "Second":
                return "First"
    return "Second" if any(heaps) else "First"


# CHANGE THIS: a random case, which grows with `size`.
def random_case(rng: Random, size: int) -> Case:
    count = rng.randint(1, size)
    return [rng.randint(1, size) for _ in range(count)]


def main() -> None:
    rng = Random(1)
    for size in range(1, 5):
        for _ in range(100):
            case = random_case(rng, size)
            # Printed first, so that a crash or an endless loop shows its case too.
            print("case:", *case, flush=True)
            expected, actual = brute_force(deepcopy(case)), solve(case)
            if actual != expected:
                print(f"brute force: {expected}, solve: {actual}")
                return
    print("no difference found")


if __name__ == "__main__":
    main()
