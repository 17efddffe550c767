# input: 3\n4 5\nend
import sys
from collections import defaultdict
from functools import lru_cache
from typing import List, Tuple

Move = Tuple[str, str]
moves: List[Move] = []
size: int


@lru_cache
def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def total(items):
    if not items:
        return 0
    first, *rest = items
    return (total(first) if type(first) == list else first) + total(rest)


n = int(input())
print(sys.stdin.read().splitlines(), fib(30), total([1, [2, n], 4]), isinstance(moves, (tuple, list)))
print(round(2.5), round(n / 7, 2), n.bit_length())
print(sorted(["bb", "a", "cc"], key=len, reverse=True), max([(1, 9), (2, 0)], key=lambda pair: pair[1]))
print(list(map(lambda x: x * n, range(5))))
seen = {1, 2}
seen.add(n)
seen.remove(1)
print(sorted(seen), len(seen - {2}), ({1, 2, 3} - {1, 3}).pop())
seen.clear()
pegs = defaultdict(list)
pegs["A"].append(n)
table = {"A": 1}
print(table, pegs["A"], pegs["B"], seen == set())
table.clear()
word = "  A -> C, B"
print(word.find("->"), word.count(" "))
print(word.startswith(" "), word.endswith("C"), "a1".isalnum(), table)
