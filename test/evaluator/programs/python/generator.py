# input: 2\n3
import sys


def moves(n, *, source="A", spare="B", target="C"):
    if n < 1:
        return
    yield from moves(n - 1, source=source, spare=target, target=spare)
    yield source, target
    for move in moves(n - 1, source=spare, spare=source, target=target):
        yield move


for line in sys.stdin:
    for step, (a, b) in enumerate(moves(int(line)), 1):
        print(step, a, b)
