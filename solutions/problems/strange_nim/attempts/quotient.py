def main() -> None:
    nim_sum = 0
    for _ in range(int(input())):
        stones, k = map(int, input().split())
        nim_sum ^= stones // k
    print("Takahashi" if nim_sum else "Aoki")


if __name__ == "__main__":
    main()
