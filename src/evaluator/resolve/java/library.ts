// The classes of Java that are resolved, by package. They are more than a run follows.
import { Library, wordsOf } from "../library.js";

const NUMBER = `int intValue(); long longValue(); double doubleValue(); float floatValue()
  ? byteValue shortValue compareTo describeConstable resolveConstantDesc`;
const wholeNumber = (box: string, type: string, parse: string): string => `
  void new(${type}); void new(String); static ${type} MAX_VALUE|MIN_VALUE; static ${type} ${parse}(String, int=);
  static ${box} valueOf(${type}); static ${box} valueOf(String, int=); static String toString(${type}, int=);
  static String toBinaryString(${type}); static ${type} max|min|sum(${type}, ${type}); int compareTo(${box});
  static int compare(${type}, ${type}); static int bitCount|numberOfTrailingZeros|numberOfLeadingZeros(${type})
  ? BYTES SIZE TYPE compareUnsigned decode divideUnsigned get${box} highestOneBit lowestOneBit parseUnsignedInt
  parseUnsignedLong remainderUnsigned reverse reverseBytes rotateLeft rotateRight signum toHexString
  toOctalString toUnsignedLong toUnsignedString hashCode`;
const forNumbers = (declare: (type: string) => string): string =>
  ["int", "long", "float", "double"].map(declare).join(";");
const forArrays = (declare: (type: string) => string): string =>
  ["int", "long", "char", "boolean", "double", "Object"].map(declare).join(";");
const printing = (name: string): string => `void println(); void print|println(Object); void flush|close();
  ${name} printf|format(String, Object...); ${name} append(char); ${name} append(CharSequence)`;
const THROWABLE = "void new(String=); void new(Throwable); void new(String, Throwable)";
const COPYING = "void new(); void new(Collection<T>)";

const PACKAGES: Record<string, Record<string, string>> = {
  "java.lang": {
    Object:
      "void new(); String toString(); boolean equals(Object); int hashCode() ? getClass clone wait notify",
    CharSequence: "int length(); char charAt(int); boolean isEmpty() ? chars codePoints subSequence",
    "String : CharSequence": `void new(String=); void new(char[]); static String valueOf(Object);
      static String format(String, Object...); boolean equalsIgnoreCase|startsWith|endsWith|matches(String);
      boolean contains(CharSequence); int compareTo(String); int indexOf|lastIndexOf(String, int=);
      int indexOf|lastIndexOf(int, int=); String substring(int, int=); String repeat(int); char[] toCharArray();
      String trim|strip|toUpperCase|toLowerCase(); String concat(String); String[] split(String, int=);
      String replace(char, char); String replace(CharSequence, CharSequence); boolean isBlank();
      static String join(CharSequence, Iterable<String>); static String join(CharSequence, CharSequence...);
      static String join(CharSequence, CharSequence[])
      ? new valueOf format startsWith toUpperCase toLowerCase join CASE_INSENSITIVE_ORDER codePointAt formatted
      compareToIgnoreCase contentEquals copyValueOf getBytes getChars indent intern lines regionMatches
      replaceAll replaceFirst stripIndent stripLeading stripTrailing transform codePointBefore codePointCount`,
    "StringBuilder|StringBuffer : CharSequence": `void new(int=); void new(CharSequence); Self append(Object);
      Self insert(int, Object); Self reverse(); Self deleteCharAt(int); Self delete(int, int);
      void setLength(int); void setCharAt(int, char); String substring(int, int=); int indexOf(String, int=)
      ? append insert appendCodePoint capacity codePointAt compareTo ensureCapacity getChars lastIndexOf
      replace repeat trimToSize`,
    System: `static PrintStream out|err; static InputStream in; static void exit(int); static void gc();
      static long currentTimeMillis|nanoTime(); static String lineSeparator();
      static void arraycopy(Object, int, Object, int, int)
      ? console getLogger getProperties getProperty getenv identityHashCode load loadLibrary setErr setIn setOut setProperty`,
    Math: `static double PI|E; static double pow(double, double); static double random(); static long round(double);
      static int round(float); static double sqrt|floor|ceil|log|log10|exp(double);
      ${forNumbers((type) => `static ${type} abs(${type}); static ${type} max|min(${type}, ${type})`)};
      static int floorMod|floorDiv(int, int)
      ? floorMod floorDiv absExact acos addExact asin atan atan2 cbrt ceilDiv clamp copySign cos cosh hypot
      decrementExact expm1 fma incrementExact log1p multiplyExact negateExact rint scalb signum sin sinh
      subtractExact tan tanh toDegrees toIntExact toRadians ulp`,
    Number: NUMBER,
    "Integer : Number": wholeNumber("Integer", "int", "parseInt"),
    "Long : Number": wholeNumber("Long", "long", "parseLong"),
    "Double|Float|Short|Byte : Number": "",
    Boolean: "",
    Character: `static boolean isDigit|isLetter|isLetterOrDigit|isUpperCase|isLowerCase|isWhitespace(int);
      static char toUpperCase|toLowerCase(char); static int getNumericValue(int); static String toString(int);
      static Character valueOf(char); char charValue(); void new(char) ? toUpperCase toLowerCase`,
    Enum: "String name(); int ordinal(); static Self[] values(); static Self valueOf(String) ? compareTo",
    "Iterable<T>": "Iterator<T> iterator() ? forEach spliterator",
    Thread:
      "static void sleep(long) throws InterruptedException; static Thread currentThread(); void interrupt()",
    Throwable: `String getMessage(); void printStackTrace()
      ? new printStackTrace addSuppressed getCause getLocalizedMessage getStackTrace initCause`,
    "Exception|Error : Throwable": THROWABLE,
    "RuntimeException|InterruptedException : Exception": THROWABLE,
    "IllegalArgumentException|IllegalStateException : RuntimeException": THROWABLE,
    "ArithmeticException|NullPointerException|IndexOutOfBoundsException : RuntimeException":
      "void new(String=)",
    "UnsupportedOperationException : RuntimeException": THROWABLE,
    "ArrayIndexOutOfBoundsException : IndexOutOfBoundsException": "void new(String=) ? new",
    "NumberFormatException : IllegalArgumentException": "void new(String=)",
    "AssertionError : Error": "void new(Object=) ? new",
  },
  "java.util": {
    "Iterator<T>": "boolean hasNext(); T next(); void remove() ? forEachRemaining",
    "Collection<T> : Iterable<T>": `boolean add(T); boolean addAll(Collection<T>); boolean remove|contains(Object);
      void clear(); int size(); boolean isEmpty()
      ? addAll containsAll parallelStream removeAll removeIf retainAll stream toArray`,
    "List<T> : Collection<T>": `T get|remove(int); T set(int, T); void add(int, T); int indexOf|lastIndexOf(Object);
      List<T> subList(int, int); static List<U> of(U...) ? of copyOf listIterator replaceAll reversed sort
      addFirst addLast getFirst getLast removeFirst removeLast`,
    "ArrayList<T> : List<T>": `${COPYING}; void new(int) ? ensureCapacity trimToSize`,
    "Vector<T> : List<T>": `${COPYING}; void new(int, int=); T elementAt(int); T firstElement|lastElement();
      void addElement(T) ? capacity copyInto elements ensureCapacity insertElementAt removeAllElements
      removeElement removeElementAt setElementAt setSize trimToSize`,
    "Stack<T> : Vector<T>": "void new(); T push(T); T pop|peek(); boolean empty(); int search(Object)",
    "Queue<T> : Collection<T>": "boolean offer(T); T peek|poll|remove|element()",
    "Deque<T> : Queue<T>": `void push|addFirst|addLast(T); boolean offerFirst|offerLast(T);
      T pop|getFirst|getLast|peekFirst|peekLast|pollFirst|pollLast|removeFirst|removeLast();
      Iterator<T> descendingIterator() ? removeFirstOccurrence removeLastOccurrence reversed`,
    "ArrayDeque<T> : Deque<T>": `${COPYING}; void new(int)`,
    "LinkedList<T> : List<T>, Deque<T>": COPYING,
    "Set<T> : Collection<T>": "? of copyOf",
    "HashSet|LinkedHashSet|TreeSet<T> : Set<T>": `${COPYING} ? new`,
    "Map<K,V>": `V put|putIfAbsent(K, V); V get|remove(Object); V getOrDefault(Object, V); int size();
      boolean containsKey|containsValue(Object); boolean isEmpty(); void clear(); Set<K> keySet();
      Collection<V> values(); Set<Entry<K,V>> entrySet() ? remove compute computeIfAbsent computeIfPresent copyOf entry
      forEach merge of ofEntries putAll replace replaceAll`,
    "Entry<K,V>": "K getKey(); V getValue() ? setValue",
    "HashMap|LinkedHashMap|TreeMap<K,V> : Map<K,V>": "void new(); void new(Map<K,V>) ? new",
    Scanner: `void new(InputStream); void new(Reader); void new(String); int nextInt(int=); long nextLong(int=);
      double nextDouble(); String next|nextLine(); boolean hasNext|hasNextInt|hasNextLong|hasNextLine();
      void close() ? new next hasNext hasNextInt hasNextLong delimiter findAll findInLine hasNextBigInteger
      hasNextBoolean hasNextByte hasNextDouble hasNextFloat hasNextShort nextBigDecimal nextBigInteger match
      nextBoolean nextByte nextFloat nextShort reset skip tokens useDelimiter useLocale useRadix`,
    StringTokenizer: `void new(String, String=, boolean=); String nextToken(String=); int countTokens();
      boolean hasMoreTokens|hasMoreElements() ? nextElement`,
    Arrays: `static List<U> asList(U...); static String deepToString(Object[]); static U[] copyOf(U[], int);
      static U[] copyOfRange(U[], int, int);
      ${forArrays((type) => `static String toString(${type}[]); static void fill(${type}[], ${type})`)};
      ${forArrays((type) => `static void sort(${type}[]); static boolean equals(${type}[], ${type}[])`)}
      ? asList toString copyOf fill sort equals binarySearch compare copyOfRange deepEquals deepHashCode
      hashCode mismatch parallelSort setAll stream`,
    Collections: `static void reverse(List<U>); static void sort(List<T>) needs compared;
      static T max|min(Collection<T>) needs compared ? reverse sort max min`,
    "NoSuchElementException|EmptyStackException : RuntimeException": "void new() ? new",
    "InputMismatchException : NoSuchElementException": "void new(String=)",
    "Objects|Random|Date|Locale|Comparator|BitSet": "? new",
    "PriorityQueue<T> : Queue<T>": "? new",
  },
  "java.io": {
    "IOException : Exception": THROWABLE,
    "FileNotFoundException : IOException": "void new(String=)",
    InputStream: "int read() throws IOException; void close() throws IOException ? read",
    "BufferedInputStream : InputStream": "void new(InputStream, int=)",
    OutputStream: "void flush|close() throws IOException ? write",
    "BufferedOutputStream : OutputStream": "void new(OutputStream, int=)",
    "PrintStream : OutputStream": `void new(OutputStream, boolean=); ${printing("PrintStream")}
      ? new printf format append checkError writeBytes`,
    Reader: "int read() throws IOException; void close() throws IOException ? read mark ready reset skip",
    "InputStreamReader : Reader": "void new(InputStream) ? new getEncoding",
    "BufferedReader : Reader": "void new(Reader, int=); String readLine() throws IOException ? lines",
    Writer: `void write(String) throws IOException; void write(int) throws IOException;
      Writer append(CharSequence) throws IOException; Writer append(char) throws IOException;
      void flush|close() throws IOException ? write append`,
    "OutputStreamWriter : Writer": "void new(OutputStream) ? new getEncoding",
    "BufferedWriter : Writer": "void new(Writer, int=); void newLine() throws IOException",
    "PrintWriter : Writer": `void new(OutputStream, boolean=); void new(Writer, boolean=); void write(String);
      void write(int); ${printing("PrintWriter")} ? new printf format checkError`,
    "File|FileReader|FileWriter|FileInputStream|StreamTokenizer": "? new",
  },
  "java.math": {
    "BigInteger : Number": `void new(String, int=); static BigInteger ZERO|ONE|TWO|TEN; String toString(int);
      static BigInteger valueOf(long); BigInteger add|subtract|multiply|divide|mod|remainder(BigInteger);
      BigInteger pow|shiftLeft|shiftRight(int); BigInteger modPow(BigInteger, BigInteger); int compareTo(BigInteger)
      ? new abs and andNot bitCount bitLength clearBit divideAndRemainder flipBit gcd intValueExact max min not
      isProbablePrime longValueExact modInverse negate or setBit signum sqrt testBit toByteArray xor`,
    BigDecimal: "? new",
  },
};

export const JAVA_LIBRARY = new Library(Object.assign({}, ...Object.values(PACKAGES)));

export const PACKAGE_OF = new Map(
  Object.entries(PACKAGES).flatMap(([name, classes]) =>
    Object.keys(classes).flatMap((key) =>
      (key.split(/[< ]/)[0] ?? "").split("|").map((it) => [it, name] as const),
    ),
  ),
);

/** Those that can be imported whole: the ones above, and the ones in the judges' templates. */
export const JAVA_PACKAGES = [
  ...Object.keys(PACKAGES),
  ...wordsOf("text time security net nio util.regex util.stream util.function util.concurrent").map(
    (name) => `java.${name}`,
  ),
];

/** The classes of which not every member is named above, so that no name is certainly missing. */
export const PARTLY_LISTED =
  /^(?:Double|Float|Short|Byte|Boolean|Character|Thread|Collections|Tree\w+|Linked(?!List)\w+|Objects|Random|Date|Locale|Comparator|BitSet|PriorityQueue|File\w*|StreamTokenizer|BigDecimal|\w*(?:In|Out)putStream)$/;

export const JAVA_KEYWORDS = new Set(
  wordsOf(`abstract assert boolean break byte case catch char class const continue default do double else enum
    extends final finally float for goto if implements import instanceof int interface long native new package
    private protected public return short static strictfp super switch synchronized this throw throws transient
    try void volatile while true false null _`),
);
