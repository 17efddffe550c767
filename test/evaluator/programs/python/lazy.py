tried = []


def fits(n):
    tried.append(n)
    return n > 1


print(any(fits(n) for n in range(5)), all(6 // n > 9 for n in [1, 0]), tried)
print(next(6 // n for n in [1, 0]), next((n for n in tried if n > 7), None))
sums = [1, 2, 3]
doubles = (2 * n for n in sums)
for index, n in enumerate(sums):
    if index < 2:
        sums[index + 1] += n
for n in doubles:
    if n > 2:
        break
print(list(doubles), list(doubles), 2 in map(fits, [1, 2]))
for n, later in zip(reversed(sums), sums):
    sums[1] += n
    print(n, later)
heights = {"A": 1}
names = heights.keys()
heights["B"] = 2
for name, height in heights.items():
    heights["B"] += height
    print(name, height, len(names), name in names, sum(heights.values()))
