moves = 0


def hanoi(n: int, source="A", target="C", spare="B") -> None:
    """Moves n disks."""
    global moves
    if n == 1:
        moves += 1
        print(f"{moves:>3}: disk {n} {source} -> {target}")
    elif 1 < n <= 64:
        hanoi(n - 1, source, spare=target, target=spare)
        moves = moves + 1
        print("%3d: disk %d %s -> %s" % (moves, n, source, target))
        hanoi(n - 1, spare, target, source)


def main():
    n = int(input("盘子数："))
    hanoi(n)
    print("{} of {total}".format(moves, total=2**n - 1), end="!\n")


if __name__ == "__main__":
    main()
