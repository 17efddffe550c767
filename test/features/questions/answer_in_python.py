# Reads questions on listings as JSON, and writes the choices that real Python bears out for each.
import json, re, sys


def run(source):
    """Gives what it prints (or the name of its error), and each call, line and return with the stack at that time."""
    printed, events, stack = [], [], []

    def trace(frame, event, value):
        code = frame.f_code
        if code.co_filename != "listing" or code.co_name == "<module>":
            return None
        if event == "call":
            if len(stack) > 200:
                raise RecursionError
            args = ",".join(json.dumps(frame.f_locals[name]) for name in code.co_varnames[: code.co_argcount])
            stack.append(f"{code.co_name}({args})")
        events.append((event, list(stack), frame.f_lineno))
        if event == "return":
            stack.pop()
        return trace

    sys.settrace(trace)
    try:
        exec(compile(source, "listing", "exec"), {"print": lambda value: printed.append(str(value))})
    except Exception as error:
        return type(error).__name__, events
    finally:
        sys.settrace(None)
    return " ".join(printed), events


def moment(text, events):
    call, verb, time = re.match(r"`(.*?)` has just (\w+)(?: for the (\w+) time)?", text).groups()
    kind = "call" if verb == "begun" else "return"
    found = [place for place, (event, stack, _) in enumerate(events) if event == kind and stack[-1] == call]
    assert time or len(found) == 1, text
    return found[["first", "second", "third"].index(time or "first")]


def fits(recurrence, text, source):
    def T(n):
        printed, events = run(f"{source}\nf({n})")
        return len(printed.split()) if "lines" in text else sum(event == "call" for event, _, _ in events)

    T = [T(n) for n in range(7)].__getitem__
    formula = re.sub(r"(\d)T", r"\1*T", recurrence).replace("−", "-").replace("=", "==")
    return all(eval(formula, {"T": T, "n": n}) for n in range(2, 7))


def answer(text, choices):
    source = re.sub(r"(?m)^\d ", "", text.split("```")[1].removeprefix("python\n"))
    if "recurrence" in text:
        return {"right": [choice for choice in choices if fits(choice, text, source)]}
    if "missing" in text:
        outputs = {choice: run(source.replace("________", choice))[0] for choice in choices}
        return {"right": [it for it in choices if outputs[it] == text.split("`")[1]], "outputs": outputs}
    printed, events = run(source)
    if "What does this print" in text:
        return {"right": [printed]}
    place = moment(text, events)
    if "on the stack" in text:
        event, stack, _ = events[place]
        return {"right": [" ".join(stack if event == "call" else stack[:-1])]}
    # A caller that returns from a line with no `return` on it had nothing left to do.
    for event, stack, line in events[place + 1 :]:
        if event == "call":
            return {"right": [f"{stack[-2]}, L{events[place_of_line(events, place, stack[:-1])][2]}"]}
        if event == "line" or "return" in source.split("\n")[line - 1]:
            return {"right": [f"{stack[-1]}, L{line}"]}


def place_of_line(events, before, stack):
    return max(place for place in range(before) if events[place][:2] == ("line", stack))


print(json.dumps([answer(*question) for question in json.load(sys.stdin)]))
