// Which names the libraries of C and C++ have, and which header gives each, as in GCC and glibc.
import { type Edit, insert, replace } from "../../parse/edit.js";
import { lineAt, mask } from "../../parse/mask.js";
import { notFollowed, type Place } from "../../parse/problem.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import { wordsOf } from "../library.js";
import { refuse } from "../refuse.js";

/** Every name without an underscore that `FAMILIES` does not cover, and every name that is resolved. */
const NAMES: Record<string, string> = {
  "stdio.h": `FILE EOF BUFSIZ clearerr ctermid cuserid fclose fdopen feof ferror fflush fgetc fgetpos fgets
    fileno flockfile fopen fprintf fputc fputs fread freopen fscanf fseek fseeko fsetpos ftell ftello fwrite
    getc getchar gets getw pclose perror popen printf printf_s putc putchar puts putw remove rename rewind
    scanf scanf_s setbuf setvbuf snprintf sprintf sscanf stderr stdin stdout tempnam tmpfile tmpnam ungetc
    _IONBF _IOLBF _IOFBF dprintf getdelim getline setbuffer setlinebuf vfprintf vprintf vsnprintf vsprintf`,
  "stdlib.h": `abort abs alloca arc4random atexit atof atoi atol atoll bsearch calloc clearenv div ecvt exit
    fcvt free gcvt initstate itoa labs ldiv llabs lldiv ltoa malloc qsort rand random realloc realpath select
    srand srandom system uint ulong ushort valloc EXIT_SUCCESS EXIT_FAILURE RAND_MAX drand48 getenv mblen mkstemp
    mktemp putenv setenv setstate strtod strtof strtol strtold strtoll strtoul strtoull unsetenv`,
  "string.h": `basename bcmp bcopy bzero ffs index memcpy memset rindex stpcpy strcat strchr strcmp strcpy
    strlen strncpy memccpy memchr memcmp memmove strcasecmp strcoll strcspn strdup strerror strncasecmp strncat
    strncmp strndup strnlen strpbrk strrchr strsep strspn strstr strtok strxfrm`,
  "math.h": `acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh drem erf erfc exp exp10 exp2
    expm1 fabs fdim finite floor fma fmax fmin fmod frexp gamma hypot ilogb j0 j1 jn ldexp lgamma llrint
    llround log log10 log1p log2 logb lrint lround modf nan nearbyint nextafter pow remainder remquo rint
    round scalbn sin sincos sinh sqrt tan tanh tgamma trunc y0 y1 yn INFINITY NAN M_E M_PI isinf isnan`,
  "time.h": `asctime clock clock_t ctime daylight difftime gmtime localtime nanosleep time time_t timespec
    timeval timezone tm tzset CLOCKS_PER_SEC mktime strftime timegm tzname`,
  "ctype.h": `isalnum isalpha isascii isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper
    isxdigit toascii tolower toupper`,
  "unistd.h": `access alarm chdir close dup dup2 environ fork fsync link lseek nice optarg optind pause pipe
    read rmdir sleep sync syscall sysconf truncate unlink usleep write`,
  "stddef.h": "NULL size_t offsetof",
  "stdint.h": "int16_t int32_t int64_t uint16_t uint32_t uint64_t",
  "stdbool.h": "bool true false",
  "limits.h": "INT_MAX INT_MIN LONG_MAX LLONG_MAX",
  "assert.h": "assert",
  "signal.h": "kill raise errno localeconv longjmp towlower towupper",
  "conio.h": "getch _getch getche kbhit clrscr gotoxy delay",
  "windows.h": "Sleep",
  utility: `advance allocator begin byte cbegin cend copy cref data distance divides empty end equal exception
    exchange fill forward get greater hash inserter iterator less make_pair max min minus mismatch modulus move
    multiplies negate next pair plus prev rank rbegin ref rend size swap`,
  string: "getline stod stof stoi stol stold stoll stoul stoull string to_string wstring",
  ostream: `boolalpha dec defaultfloat endl ends fixed flush hex internal ios ios_base istream left locale oct
    ostream right scientific showbase showpoint showpos skipws streambuf streamsize terminate unitbuf uppercase ws`,
  iostream: "cerr cin clog cout",
  iomanip: "quoted resetiosflags setfill setprecision setw",
  algorithm: `clamp count find generate includes max_element merge min_element minmax partition replace reverse
    rotate sample search shuffle sort transform unique`,
  numeric: "accumulate gcd iota lcm reduce",
  tuple: "apply ignore make_tuple tie tuple",
  stdexcept: "invalid_argument logic_error out_of_range runtime_error",
  sstream: "istringstream ostringstream stringstream",
  fstream: "fstream ifstream ofstream",
  functional: "bind function invoke",
  queue: "queue priority_queue",
  map: "map multimap",
  set: "set multiset",
  ...Object.fromEntries(
    wordsOf("array bitset chrono deque list stack unordered_map unordered_set vector").map((it) => [it, it]),
  ),
  future: `any arg async atomic complex conj erase format future imag lock micro milli mt19937 mutex nano norm
    nullopt optional polar popcount promise ranges ratio real regex smatch span ssize thread valarray variant
    views visit`,
};
const FAMILIES =
  /^(?:str(?!in)|mem|wc|wmem|mb|mk|sig|fe|is|[gs]et|put|exec|no|hto|timer)[a-z\d]{2,}$|^[a-z]{1,3}(?:printf|scanf)$|48$|^(?:E[A-Z]{3}|SIG|PRI|SCN)/;

const LISTED = Object.entries(NAMES).map(([header, names]) => [header, wordsOf(names)] as const);
const C_NAMES = LISTED.filter(([header]) => header.endsWith(".h"));
export const HEADER_OF = new Map(LISTED.flatMap(([header, names]) => names.map((name) => [name, header])));

export const isInStd = (header: string): boolean => !header.endsWith(".h");

/** The header of C that declares a name. `powl` and `sqrtf` are there too, and C has a `getline` of its own. */
function cHeaderOf(name: string): string | undefined {
  if (HEADER_OF.get(name.replace(/[fl]$/, "")) === "math.h") return "math.h";
  return C_NAMES.find(([, names]) => names.includes(name))?.[0];
}

/** Whether the real library may have a name. */
export const isLibraryName = (name: string): boolean =>
  HEADER_OF.has(name) || cHeaderOf(name) !== undefined || FAMILIES.test(name);

/** The headers that each includes in its turn. */
const BRINGS: Record<string, string> = {
  "stdio.h stdlib.h string.h time.h unistd.h": "stddef.h",
  "malloc.h": "stdlib.h",
  "memory.h": "string.h",
  "inttypes.h": "stdint.h",
  "windows.h": "stdlib.h string.h ctype.h",
  "stdafx.h pch.h": "stdio.h iostream",
  "string bitset": "string utility stdio.h stdlib.h ctype.h stdint.h",
  "iostream istream iomanip sstream fstream": "ostream",
  ostream: "stdexcept time.h",
  stdexcept: "string",
  "vector deque list set tuple array": "utility stddef.h",
  "algorithm cmath": "utility stdlib.h",
  "map unordered_map unordered_set": "tuple",
  stack: "deque",
  queue: "deque vector",
  functional: "tuple",
  chrono: "time.h stdint.h",
  "bits/stdc++.h": Object.keys(NAMES).join(" ").replace("conio.h windows.h", ""),
};
const BROUGHT = new Map(
  Object.entries(BRINGS).flatMap(([keys, brought]) =>
    wordsOf(keys).map((key) => [key, wordsOf(brought)] as const),
  ),
);
const OTHER_HEADERS = wordsOf(`errno.h float.h locale.h setjmp.h stdarg.h wchar.h wctype.h fenv.h strings.h
  sys/time.h sys/types.h iso646.h process.h io.h tchar.h exception ios iterator limits locale memory new random
  complex typeinfo type_traits valarray thread`);
const HEADERS = new Set([...Object.keys(NAMES), ...BROUGHT.keys(), ...OTHER_HEADERS]);

/** No library's other headers bring these in. Of the rest, some do. */
const NEVER_BROUGHT = wordsOf("iostream iomanip stack queue map set");

export class Includes {
  /** Where each is first included, directly or not. */
  private readonly from = new Map<string, number>();
  /** The offset after the last `#include`. */
  private end = 0;
  /** The first that C lacks. */
  firstOfCpp?: Place;

  constructor(source: string) {
    const masked = mask(source, "c");
    for (const { 0: line, 1: text = "", index } of source.matchAll(/#\s*include\s*[<"]([^>"\n]*)[>"]/g)) {
      if (masked[index] !== "#") continue;
      this.end = index + line.length;
      const range = { start: this.end - 1 - text.length, end: this.end - 1, line: lineAt(source, index) };
      const header = HEADERS.has(`${text.slice(1)}.h`) && text.startsWith("c") ? `${text.slice(1)}.h` : text;
      if (!HEADERS.has(header)) refuseHeader({ text, range }, line);
      if (!/^\w+(?:\/time|\/types)?\.h$/.test(text)) this.firstOfCpp ??= { text, range };
      for (const name of [header, text]) this.include(name, index);
    }
  }

  get isEmpty(): boolean {
    return this.from.size === 0;
  }

  has(header: string, at = Infinity): boolean {
    return (this.from.get(header) ?? Infinity) < at;
  }

  /** Whether a header of C has taken the name by now, so that the program cannot give it to a global. */
  hasTaken({ text, start }: Syntax): boolean {
    return this.has(cHeaderOf(text) ?? "", start);
  }

  /** Whether no compiler has the header's names, when GCC lacks them. */
  isSurelyMissing(header: string): boolean {
    const mayHideIt = [...OTHER_HEADERS, "stdafx.h", "pch.h"].some((other) => this.has(other));
    return this.isEmpty || (NEVER_BROUGHT.includes(header) && !mayHideIt);
  }

  /** Puts a line after the headers. */
  append(line: string): Edit {
    return insert(this.end, this.end > 0 ? `\n${line}` : `${line}\n`);
  }

  private include(header: string, at: number): void {
    if (this.from.has(header)) return;
    this.from.set(header, at);
    for (const brought of BROUGHT.get(header) ?? []) this.include(brought, at);
  }
}

function refuseHeader(place: Place, line: string): never {
  const { text, range } = place;
  const spellings = [...HEADERS].flatMap((it) => (it.endsWith(".h") ? [it, `c${it.slice(0, -2)}`] : [it]));
  const common = spellings.filter((it) => !OTHER_HEADERS.includes(it));
  const meant = common.find((it) => isSlip(text, it) || `${text}.h` === it || text === `${it}.h`);
  // A header in quotation marks may be the student's own.
  if (!meant || (line.endsWith('"') && !meant.startsWith("std"))) throw notFollowed(range.line, line, text);
  // Windows ignores letter case, and old compilers had `iostream.h`.
  const compilersDiffer = text.toLowerCase() === meant || text === `${meant}.h`;
  refuse("no-such-import", place, { mend: [replace(range, meant)], compilersDiffer });
}
