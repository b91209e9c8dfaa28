def main() -> None:
    input()
    number = 1
    while True:
        print(number, flush=True)
        reply = int(input())
        if reply == 0:
            return
        number += 2 if reply == number + 1 else 1


if __name__ == "__main__":
    main()
