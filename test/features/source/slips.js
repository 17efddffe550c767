// Puts a slip into a program's text, knowing nothing of how repair looks for one.

const COMPARISONS = ["==", "<=", "<", ">", ">=", "!="];

/** Each way of slipping gives the texts that a line could become. */
const WAYS = {
  number: (line) => each(line, /(?<![\w%"'])\d+\b/g, (n) => [Number(n) + 1, Math.abs(n - 1)]),
  comparison: (line) => each(line, /(?<= )(?:[=!]==?|[<>]=?)(?= )/g, () => COMPARISONS),
  operator: (line) => each(line, /(?<= )[-+*](?= [\w(])/g, () => ["+", "-", "*"]),
  term: (line) => each(line, / [-+] 1\b/g, () => [""]),
  swap: (line) => each(line, /(?<=[(,] ?)(['"]?\w+['"]?), (?=(['"]?\w+['"]?)[,)])/g, () => [], true),
  variable: (line, names) =>
    each(line, /(?<![\w.%\\'"])[a-z]\w*\b(?![("'.])/gi, (name) => (names.includes(name) ? names : [])),
  spelling: (line) => each(line, /\b[a-z]{4,}(?=\()/g, (name) => [name.slice(0, -1), name.toUpperCase()]),
  mark: (line) => each(line, /[;:]$|\)(?=;?$)|,(?= )/g, () => [""]),
  dropped: (line) => (isStatement(line) ? [""] : []),
  doubled: (line) => (isStatement(line) ? [`${line}\n${line}`] : []),
  returnless: (line) => each(line, /return (?=\w.*\()/g, () => [""]),
};

const isStatement = (line) => /^ +[^\s}].*[^{:]$/.test(line);

function each(line, pattern, others, swaps = false) {
  return [...line.matchAll(pattern)].flatMap(({ 0: text, 1: one, 2: other, index }) => {
    const [before, after] = [line.slice(0, index), line.slice(index + text.length)];
    if (swaps) return `${before}${other}, ${one}${after.slice(other.length)}`;
    return others(text).map((it) => before + it + after);
  });
}

/** Every slip, as the way, the line from 1, and the program with the slip in it. */
export function slipsIn(source) {
  const lines = source.split("\n");
  const headers = lines.filter((line) => /\b(?:def|void|function|int|long) \w+\(.*[:{]$|=> \{$/.test(line));
  const names = [...new Set(headers.join().match(/\w+(?=[,)])/g))].filter((it) => !/self|void|args/.test(it));
  return lines.flatMap((line, index) =>
    /^(?:#include|import|using|from)/.test(line)
      ? []
      : Object.entries(WAYS).flatMap(([way, slip]) =>
          slip(line, headers.includes(line) ? [] : names)
            .filter((text) => text !== line)
            .map((text) => ({ way, line: index + 1, source: lines.with(index, text).join("\n") })),
        ),
  );
}
