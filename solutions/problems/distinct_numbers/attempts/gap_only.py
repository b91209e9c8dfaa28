def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    print("Alice" if numbers[-1] - numbers[-2] > 1 else "Bob")


if __name__ == "__main__":
    main()
