import sys

for name in sys.argv[1:]:
    try:
        compile(open(name, encoding="utf8").read(), name, "exec")
    except SyntaxError as error:
        print(f"{name}:{error.lineno}: error")
