def main() -> None:
    _, least, most = map(int, input().split())
    total = 0
    for pile in map(int, input().split()):
        total ^= pile % (least + most)
    print("First" if total else "Second")


if __name__ == "__main__":
    main()
