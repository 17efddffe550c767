// The Python functions that questions are asked about. A level is how much the reader has to hold in mind.
import { at } from "../../../hanoi/puzzle.js";
import type { Level } from "../question.js";
import type { Random } from "../random.js";

/** An empty line ends each. Its last line has the ways to start it, between bars. */
const RECURSIONS: Readonly<Record<Level, string>> = {
  // One call, with work on one side of it.
  easy: `
def down(n):
  if n == 0: return
  print(n)
  down(n - 1)
down(2) | down(3) | down(4) | down(5)

def show(n):
  if n == 0: return
  show(n - 1)
  print(n)
show(2) | show(3) | show(4) | show(5)

def fact(n):
  if n == 0: return 1
  return n * fact(n - 1)
print(fact(3)) | print(fact(4)) | print(fact(5))

def add(n):
  if n == 0: return 0
  return n + add(n - 1)
print(add(2)) | print(add(3)) | print(add(4)) | print(add(5))

def grow(n):
  if n == 0: return 1
  return 2 * grow(n - 1)
print(grow(2)) | print(grow(3)) | print(grow(4)) | print(grow(5))

def say(s):
  if s == "": return
  print(s[0])
  say(s[1:])
say("cat") | say("dog") | say("top") | say("peg")

def half(n):
  if n == 0: return
  print(n)
  half(n // 2)
half(3) | half(4) | half(6) | half(8) | half(12)

def hop(n):
  if n == 0: return
  hop(n - 2)
  print(n)
hop(4) | hop(6) | hop(8)`,

  // Work on both sides of the call, or an order that matters.
  medium: `
def echo(n):
  if n == 0: return
  print(n)
  echo(n - 1)
  print(n)
echo(2) | echo(3) | echo(4)

def f(s):
  if s == "": return ""
  return f(s[1:]) + s[0]
print(f("cat")) | print(f("peg")) | print(f("top")) | print(f("star"))

def f(n):
  if n == 0: return 0
  return n % 10 + f(n // 10)
print(f(352)) | print(f(417)) | print(f(264)) | print(f(935))

def bits(n):
  if n == 0: return
  bits(n // 2)
  print(n % 2)
bits(4) | bits(6) | bits(11) | bits(12) | bits(13)

def f(n):
  if n == 0: return 0
  return 2 * f(n - 1) + 1
print(f(3)) | print(f(4)) | print(f(5))

def wrap(s):
  if s == "": return
  print(s[0])
  wrap(s[1:])
  print(len(s))
wrap("up") | wrap("go") | wrap("cat") | wrap("peg")

def f(n):
  if n == 0: return 0
  return n * n - f(n - 1)
print(f(3)) | print(f(4))

def f(n, k):
  if n == 0: return
  print(k)
  f(n - 1, k * 2)
  print(n)
f(2, 3) | f(2, 5) | f(3, 1) | f(3, 3)`,

  // Two calls, two functions, or arguments that change places.
  hard: `
def rule(n):
  if n == 0: return
  rule(n - 1)
  print(n)
  rule(n - 1)
rule(2) | rule(3)

def fib(n):
  if n < 2: return n
  return fib(n-1) + fib(n-2)
print(fib(4)) | print(fib(5))

def f(n):
  if n < 1: return
  f(n - 1)
  print(n)
  f(n - 2)
f(3) | f(4)

def f(n):
  if n < 1: return
  f(n - 2)
  f(n - 1)
  print(n)
f(3) | f(4)

def f(n):
  if n == 0: return
  print(n)
  f(n // 2)
  f(n // 3)
f(3) | f(4) | f(6)

def f(n):
  if n == 0: return
  print(n)
  g(n - 1)
def g(n):
  if n == 0: return
  f(n - 1)
  print(n)
f(3) | f(4) | f(5) | g(3) | g(4) | g(5)

def f(n, a, b):
  if n == 0: return
  f(n - 1, b, a)
  print(a)
f(2, 5, 8) | f(2, 7, 4) | f(4, 5, 8) | f(4, 9, 6)

def f(n):
  if n < 1: return 1
  return n * f(n-2) + f(n-1)
print(f(2)) | print(f(3))

def f(s):
  if s == "": return
  f(s[1:])
  print(s[0])
  f(s[2:])
f("cat") | f("peg") | f("top") | f("dog") | f("sun")`,
};

/** The lines of a whole program, and which recursion it runs. */
export function randomProgram(random: Random, level: Level): { lines: string[]; recursion: number } {
  const all = RECURSIONS[level].trim().split("\n\n");
  const recursion = random.between(0, all.length - 1);
  const lines = at(all, recursion).split("\n");
  return { lines: lines.with(-1, random.pick(at(lines, lines.length - 1).split(" | "))), recursion };
}
