def main() -> None:
    input()
    print(max(min(map(int, input().split())) for _ in range(2)))


if __name__ == "__main__":
    main()
