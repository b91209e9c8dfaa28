def main() -> None:
    _, k = map(int, input().split())
    amounts = list(map(int, input().split()))
    least, most = amounts[0], amounts[-1]
    print("First" if k % (least + most) >= least else "Second")


if __name__ == "__main__":
    main()
