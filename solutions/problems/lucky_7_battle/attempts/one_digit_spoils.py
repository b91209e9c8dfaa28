def main() -> None:
    input()
    rounds = zip(input().strip(), input().strip())
    spoils = any(writer == "A" and digit not in "07" for digit, writer in rounds)
    print("Aoki" if spoils else "Takahashi")


if __name__ == "__main__":
    main()
