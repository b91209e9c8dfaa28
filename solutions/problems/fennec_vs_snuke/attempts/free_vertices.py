def main() -> None:
    free = int(input()) - 2
    print("Fennec" if free % 2 == 1 else "Snuke")


if __name__ == "__main__":
    main()
