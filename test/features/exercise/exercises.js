// Small exercises, as a tutor writes them.
export const fenced = (code, tag = "") => `\`\`\`${tag}\n${code}\n\`\`\``;

export const fileOf = ({ settings, inputs, calls, model, tag = "python" }) =>
  [
    settings && `---\n${settings}\n---`,
    "# A title\n\nThe statement.",
    calls ? `## Calls\n${fenced(calls.join("\n"))}` : `## Inputs\n${fenced(inputs.join("\n\n"))}`,
    `## Solution\n${fenced(model, tag)}\n`,
  ]
    .filter(Boolean)
    .join("\n");

/** The plain recursion in Python, with its own move and its own ending. */
export const solver = (move, ending = 'h(int(input()), "A", "B", "C")') => `k = 0
def h(n, a, b, c):
    global k
    if n > 0:
        h(n - 1, a, c, b)
        k += 1
        ${move}
        h(n - 1, b, a, c)
${ending}`;
