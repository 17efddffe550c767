# input: 60
from collections import defaultdict
from functools import lru_cache


@lru_cache(maxsize=None)
def pairs(n, a, b, c):
    counts = defaultdict(int)
    if n > 0:
        counts[a + "->" + c] += 1
        for half in (pairs(n - 1, a, c, b), pairs(n - 1, b, a, c)):
            for pair, count in half.items():
                counts[pair] += count
    return counts


found = pairs(int(input()), "A", "B", "C")
print(found["A->A"], sorted(found.items()), sum(found.values()))
