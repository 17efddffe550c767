# input: 3\n4 5\nend
import math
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
print(round(2.5), round(n / 7, 2), bin(n + 2), n.bit_length(), math.factorial(n + 17), math.log2(8))
print(sorted(["bb", "a", "cc"], key=len, reverse=True), max([(1, 9), (2, 0)], key=lambda pair: pair[1]))
print(list(map(lambda x: x * n, filter(lambda x: x % 2, range(5)))), sum([1, 2], n))
seen = {1, 2}
seen.add(n)
seen.discard(7)
seen.remove(1)
print(sorted(seen | {9}), len(seen & {2}), ({1, 2, 3} - {1, 3}).pop())
seen.clear()
pegs = defaultdict(list)
pegs["A"].append(n)
table = {"A": 1}.copy()
print(table.setdefault("B", 2), table.setdefault("A", 5), table, pegs["A"], pegs["B"], seen == set())
table.clear()
word = "  A -> C, B"
print(word.lstrip(), word.strip(" B"), word.find("->"), word.index("C"), word.count(" "), str(n).zfill(3))
print(word.startswith(" "), word.endswith("C"), word.isalpha(), "a1".isalnum(), table)
print("aside", file=sys.stderr) if n > 9 else None
