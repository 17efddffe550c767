import math

n = 64
print(2**n - 1, pow(2, 5), 1 << n, -7 // 2, -7 % 3, 7 / 2, 6 / 2, 2**-1, ~5, 6 & 3, 6 | 3, 6 ^ 3, 9 >> 1, abs(-3))
print(math.pow(2, n) - 1, math.pow(2, 10), int(math.pow(2, 60)) - 1, 1e16, 0.00001, 1.5 % 1, 7.0 // 2, True + 1)
print(math.sqrt(2), math.floor(2.5), math.ceil(2.5), float("3"), int(3.9), int(" 12 "), chr(ord("A") + 2))
print("%.2f %5.1f %-4d| %04d %+d %c %r %%" % (0.125, 2.25, 3, -4, 5, "x", "y"), "%s" % [1])
print(f"{2**40:,} {5:03d} {5:b} {'A':^5}|{'B':*<3}|{2.5:.0f} {n:{n // 16}} {'q'!r} {{}}", format(3, "2"), repr(1))
