def main() -> None:
    _, _, w = map(int, input().split())
    stack = list(map(int, input().split()))
    print(abs(stack[-1] - w))


if __name__ == "__main__":
    main()
