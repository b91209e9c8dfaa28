def main() -> None:
    _, _, w = map(int, input().split())
    stack = list(map(int, input().split()))
    print(max(abs(card - stack[-1]) for card in [w, *stack]))


if __name__ == "__main__":
    main()
