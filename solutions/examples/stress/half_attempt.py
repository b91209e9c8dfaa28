def solve(stones: int) -> bool:
    losing = 3
    while losing < stones:
        losing = 2 * losing + 1
    return losing != stones


if __name__ == "__main__":
    print("First" if solve(int(input())) else "Second")
