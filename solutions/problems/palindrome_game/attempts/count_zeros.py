def main() -> None:
    for _ in range(int(input())):
        input()
        zeros = input().count("0")
        print("ALICE" if zeros % 2 == 1 and zeros > 1 else "BOB")


if __name__ == "__main__":
    main()
