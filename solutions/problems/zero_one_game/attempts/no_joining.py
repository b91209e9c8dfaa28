import re


def main() -> None:
    for _ in range(int(input())):
        moves = len(re.findall("01|10", input()))
        print("DA" if moves % 2 == 1 else "NET")


if __name__ == "__main__":
    main()
