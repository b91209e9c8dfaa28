def main() -> None:
    for _ in range(int(input())):
        n, x = map(int, input().split())
        degree = sum(x in map(int, input().split()) for _ in range(n - 1))
        print("Ayush" if degree == 1 or n % 2 == 0 else "Ashish")


if __name__ == "__main__":
    main()
