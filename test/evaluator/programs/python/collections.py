from collections import deque

a = [3, 2, 1]
b = a
b += [0]
c = a.copy()
c.extend(range(2))
c.insert(-1, 9)
c.insert(99, 8)
c.remove(2)
c.reverse()
del c[0]
print(a, c, c.pop(1), c.index(3), c.count(0), a[::-1], a[1:], a[-2:], a[:-1], a[3:0:-2], a is b, a == c)
c.sort(reverse=True)
c[:] = c + [7]
c[1:2] = []
print(c, sorted(c), sum(c), max(c), min(4, 2), any(x > 8 for x in c), all(c), 7 in c, 5 not in c)
pegs = {name: [] for name in "ABC"}
pegs["A"], pegs["B"] = a, (1,)
for index, (name, disks) in enumerate(pegs.items(), 1):
    print(index, name, disks, len(disks))
print(pegs, list(pegs.keys()), list(pegs.values()), pegs.get("D"), pegs.get("D", 0), pegs.pop("C"), dict(x=1))
memo = {(1, "A"): 2}
memo[1, "A"] += 1
print(memo, list(zip("AB", [1, 2, 3])), tuple(reversed(a)), [[0] * 2 for _ in range(2)], [1, 2] < [1, 3])
queue = deque([1, 2])
queue.appendleft(0)
print(queue.popleft(), queue, [x * y for x in (1, 2) if x > 1 for y in a], (lambda v, w=2: v * w)(4))
a.clear()
print(b, bool(b), isinstance(3, int), None, a or "empty")
spare = set("ABC") - {"A", "C"}
print("B" in spare, len(spare), spare.pop(), next(peg for peg in "ABC" if peg != "A"), type(3) == int, divmod(7, 2))
try:
    print(a[-1])
except IndexError:
    print("no top disk")
