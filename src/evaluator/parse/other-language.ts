// Languages that are not followed. Read as one of ours, or as output, a right program would seem to have faults.

const BLOCK_END = /^[ \t]{0,40}end[ \t\r]{0,9}$/m;

/** The first language decides that has all of its signs in the code. */
const SIGNS: Record<string, RegExp[]> = {
  "C#": [/\busing System\b|\bConsole\.(?:Write|Read)/, /;/],
  "Visual Basic": [/^[ \t]{0,40}End (?:Sub|Function)\b/m],
  PHP: [/<\?php|\bfunction \w{1,60} ?\(\$\w/],
  Go: [/\bfmt\.Print|^package main\r?$/m, /\bfunc /],
  Rust: [/\bprintln!\(|^[ \t]{0,9}(?:pub )?fn \w{1,60}[(<]/m],
  Kotlin: [/^[ \t]{0,9}(?:private )?fun \w{1,60}\(/m],
  Swift: [/^[ \t]{0,9}func \w{1,60}\(/m],
  Scala: [/\bdef \w{1,60}\(\w{1,60} ?: ?Int\b/, /\bprintln\(/],
  TypeScript: [/\bfunction \w{1,60}\(\s{0,40}\w{1,60} ?: ?(?:number|string)\b/],
  Perl: [/^[ \t]{0,9}sub \w{1,60}\s{0,9}[{(]/m, /[$@]\w/],
  Pascal: [/^[ \t]{0,9}(?:procedure|program|function) \w{1,60} ?[(;]/im, /\bbegin\b/i, /\bend[;.]/i],
  Fortran: [/^[ \t]{0,40}end (?:subroutine|program)\b/im],
  Ruby: [/^[ \t]{0,9}def \w[^:\n]{0,200}$/m, BLOCK_END],
  Lua: [/\bfunction \w{1,60} ?\(/, /\bthen\b/, BLOCK_END],
  MATLAB: [/^function\b[^{\n]{0,200}$/m, /\b(?:fprintf|disp)\(/, BLOCK_END],
  R: [/\w ?<- ?function ?\(/],
  Haskell: [/^\w{1,60} :: .{1,99}->/m],
  Lisp: [/^\((?:defun|define|defn) /m],
};

/** `code` has no comments. */
export function otherLanguageOf(code: string): string | undefined {
  return Object.keys(SIGNS).find((name) => SIGNS[name]?.every((sign) => sign.test(code)));
}
