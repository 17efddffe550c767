from collections import deque


class Peg(object):
    made = 0

    def __init__(self, name, disks=()):
        self.name = name
        self.disks = deque(disks)
        Peg.made += 1

    def __str__(self):
        return self.name + ": " + " ".join(str(disk) for disk in self.disks)

    def __len__(self):
        return len(self.disks)

    def move_to(self, other):
        assert not other or other.disks[-1] > self.disks[-1]
        other.disks.append(self.disks.pop())

    @staticmethod
    def rule():
        return "-" * 12


def solve(n, pegs):
    steps = 0

    def move(k, a, b, c):
        nonlocal steps
        if k:
            move(k - 1, a, c, b)
            a.move_to(c)
            steps += 1
            print(*pegs, Peg.rule(), sep="\n")
            move(k - 1, b, a, c)

    move(n, *pegs)
    return steps


print(solve(3, [Peg("A", range(3, 0, -1)), Peg("B"), Peg("C")]), Peg.made)
