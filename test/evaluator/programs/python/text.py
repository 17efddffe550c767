# input: 2 3\n4\nx
import sys
import time

a, b = map(int, input().split())
line = sys.stdin.readline()
sys.setrecursionlimit(2000)
time.sleep(0)
sys.stdout.flush()
sys.stdout.write(line.strip() + "|" + line.rstrip().rjust(3) + "|".ljust(2, ".") + "\n")
print(a, b, line.strip().isdigit(), eval("12"), "ab".upper(), "AB".lower(), "a,b".split(","), "a-b".replace("-", "->"))
print("ab".center(5, "*"), "a".center(4), "abc".center(6), "{1}{0}{0:>3}".format("a", "b"), "汉诺塔"[1], "abc"[::-1], r"\n" "\t.")
while True:
    try:
        print(int(input()))
    except ValueError:
        print("not a number")
        continue
    except EOFError:
        break
    finally:
        print("next")
sys.exit(0)
print("never")
