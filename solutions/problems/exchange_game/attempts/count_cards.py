def main() -> None:
    n, m, _ = map(int, input().split())
    print("Takahashi" if n > m else "Aoki")


if __name__ == "__main__":
    main()
