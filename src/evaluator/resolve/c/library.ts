// The types in the libraries of C and C++ that are resolved. They are more than a run follows.
import { Library, wordsOf } from "../library.js";

const SIZE = "unsigned long";
const TEXT = "const char*";

/** An algorithm takes pointers as well as iterators, which `R` stands for. */
const overRanges = (declaration: string): string =>
  ["iterator<T>", "T*"].map((position) => declaration.replace(/\bR\b/g, position)).join(";");

/** A `cursor` is an iterator that moves only a step at a time. */
const sequence = (name: string, position: string, shifts = " needs assigned"): string => `void new();
  void new(${SIZE}) needs made; void new(${SIZE}, T); void new(iterator<const T>, iterator<const T>); void new(T*, T*);
  ${position} iterator|const_iterator; T& front|back(); ${position} begin|end|cbegin|cend();
  void push_back|emplace_back(T); void pop_back|clear(); void swap(${name}<T>&); void resize(${SIZE}) needs made;
  void resize(${SIZE}, T)${shifts}; ${position} insert(${position}, T)${shifts};
  ${position} erase(${position}, ${position}=)${shifts}; ${position} insert(${position}, iterator<const T>, iterator<const T>)${shifts};
  void assign(${SIZE}, T) needs assigned ? new insert assign emplace rbegin rend crbegin crend max_size
  shrink_to_fit value_type reverse_iterator const_reverse_iterator reference const_reference`;
const keyed = (item: string): string => `void new(); cursor<${item}> iterator|const_iterator; void clear();
  bool contains(K); cursor<${item}> begin|end(); cursor<${item}> find(K); ${SIZE} count|erase(K);
  pair<cursor<${item}>,bool> insert(${item}) ? new erase insert emplace lower_bound upper_bound
  equal_range rbegin rend cbegin cend swap reserve value_type try_emplace insert_or_assign reverse_iterator
  const_reverse_iterator extract merge`;

export const C_LIBRARY = new Library({
  functions: `int printf|printf_s|scanf|scanf_s(${TEXT}, any...); int fprintf(FILE*, ${TEXT}, any...);
    int sprintf(char*, ${TEXT}, any...); int snprintf(char*, ${SIZE}, ${TEXT}, any...);
    int sscanf(${TEXT}, ${TEXT}, any...); int puts|system|atoi(${TEXT}); int fputs(${TEXT}, FILE*);
    char* fgets(char*, int, FILE*); int getchar|getch|_getch|rand|pause(); int fflush(FILE*);
    void setbuf(FILE*, char*); int setvbuf(FILE*, char*, int, ${SIZE}); void perror(${TEXT});
    int putchar|isalnum|isalpha|isdigit|islower|isspace|isupper|tolower|toupper|sleep|usleep(int);
    void exit|srand|Sleep(int); void abort|clrscr(); void assert(bool); long atol|atoll(${TEXT}); long labs|llabs(long);
    void* malloc(${SIZE}); void* calloc(${SIZE}, ${SIZE}); void* realloc(void*, ${SIZE}); void free(void*);
    void* memset(void*, int, ${SIZE}); void* memcpy(void*, const void*, ${SIZE}); ${SIZE} strlen(${TEXT});
    char* strcpy|strcat(char*, ${TEXT}); char* strncpy(char*, ${TEXT}, ${SIZE}); char* strchr(${TEXT}, int);
    int strcmp(${TEXT}, ${TEXT}); int abs(int); long abs(long); long long abs(long long); double abs(double);
    double pow|fmod(double, double); double sqrt|floor|ceil|round|fabs|log|log2|log10|exp(double);
    long clock|random(); long time(long*); double difftime(long, long); FILE* stdin|stdout|stderr; static null NULL;
    static int EOF|EXIT_SUCCESS|EXIT_FAILURE|INT_MAX|INT_MIN|_IONBF|_IOLBF|_IOFBF; static bool true|false;
    static long LONG_MAX|CLOCKS_PER_SEC; static long long LLONG_MAX; istream cin; ostream cout|cerr|clog;
    static manipulator endl|flush|left|right|fixed|boolalpha|hex|dec|oct; manipulator setw|setprecision(int);
    manipulator setfill(char); istream& getline(istream&, string&, char=); string to_string(double);
    int stoi(string); long long stoll(string); long stol(string); T max|min(T, T) needs compared;
    void swap(T&, T&) needs assigned; pair<T,U> make_pair(T, U);
    tuple<T,U> make_tuple|tie(T, U); tuple<T,U,V> make_tuple|tie(T, U, V); T move(T);
    tuple<T,U,V,W> make_tuple|tie(T, U, V, W); T* move(T*, T*, T*);
    iterator<U> move(iterator<T>, iterator<T>, iterator<U>);
    ${overRanges("void sort(R, R) needs compared assigned; void sort(R, R, order<T>) needs assigned")};
    ${overRanges("void reverse(R, R) needs assigned; void fill(R, R, U) needs assigned alike")};
    ${overRanges("U accumulate(R, R, U) needs added alike")};
    ${overRanges("R max_element|min_element(R, R) needs compared; R find(R, R, U) needs compared alike")};
    ${overRanges("long count(R, R, U) needs compared alike")}
    ? stoi stoll max min sort reverse fill accumulate max_element min_element find make_tuple tie`,
  sized: `${SIZE} size(); bool empty(); ${SIZE} size_type`,
  "vector<T> : sized": `T& at(${SIZE}); void reserve(${SIZE}); ${sequence("vector", "iterator<T>")} data capacity`,
  "deque<T> : sized": `T& at(${SIZE}); void push_front(T); void pop_front();
    ${sequence("deque", "iterator<T>")} emplace_front`,
  "list<T> : sized": `void push_front(T); void pop_front(); ${sequence("list", "cursor<T>", "")} emplace_front merge
    remove remove_if reverse sort splice unique`,
  "array<T> : sized": `T& at(${SIZE}); T& front|back(); iterator<T> begin|end(); void fill(T); void new()
    ? data swap rbegin rend cbegin cend iterator`,
  "stack<T> : sized": "void new(); void push|emplace(T); void pop(); T& top() ? new swap",
  "queue<T> : sized": "void new(); void push|emplace(T); void pop(); T& front|back() ? new swap",
  "map|unordered_map<K,V> : sized": `V& at(K); void emplace(K, V); ${keyed("pair<const K,V>")}`,
  "set|unordered_set<K> : sized": keyed("const K"),
  "pair<T,U>": "T first; U second; void new(); void new(T, U) ? swap",
  "greater<T> : order<T>": "void new()",
  "string : sized": `void new(); void new(${TEXT}); void new(${SIZE}, char); ${SIZE} length(); ${TEXT} c_str();
    static ${SIZE} npos; char& at(${SIZE}); char& front|back(); void push_back(char); void pop_back|clear();
    iterator<char> iterator|const_iterator; iterator<char> begin|end|rbegin|rend();
    void new(iterator<const char>, iterator<const char>); string substr(${SIZE}=, ${SIZE}=);
    ${SIZE} find|rfind(string, ${SIZE}=); ${SIZE} find|rfind(char, ${SIZE}=); string& append(string);
    string& append(${SIZE}, char); string& insert(${SIZE}, string); string& erase(${SIZE}=, ${SIZE}=);
    int compare(string); void reserve(${SIZE}) ? new find rfind append insert erase compare assign capacity cbegin
    cend contains copy data ends_with find_first_not_of find_first_of find_last_not_of find_last_of
    replace resize starts_with swap`,
  "ios|ios_base": `static bool sync_with_stdio(bool=); ostream* tie(ostream*=); bool fail|eof|good(); void clear()
    ? clear bad exceptions fill flags imbue precision rdbuf rdstate setf setstate unsetf width left right fixed
    in out app binary showpoint scientific dec hex oct floatfield adjustfield internal showpos boolalpha`,
  "istream : ios": `int get|peek(); istream& ignore(long=, int=)
    ? get gcount getline putback read seekg sync tellg unget`,
  "ostream : ios": "ostream& flush(); ostream& put(char) ? seekp tellp write",
  exception: `${TEXT} what()`,
  "invalid_argument|logic_error|out_of_range|runtime_error : exception": "void new(string)",
  time_point: "? time_since_epoch",
  duration: "long count()",
});

/** The library's other names for types. */
export const C_ALIASES = new Map([
  ...Object.entries({ size_t: SIZE, clock_t: "long", time_t: "long", FILE: "FILE", bool: "bool" }),
  ...Object.entries({ int16_t: "short", int32_t: "int", int64_t: "long" }),
  ...Object.entries({ uint16_t: "unsigned short", uint32_t: "unsigned int", uint64_t: SIZE }),
]);

const IN_BOTH = `auto break case char const continue default do double else enum extern float for goto if inline int
  long register return short signed sizeof static struct switch typedef union unsigned void volatile while`;
export const C_KEYWORDS = new Set(wordsOf(IN_BOTH));
export const CPP_KEYWORDS = new Set(
  wordsOf(`${IN_BOTH} and bool catch class constexpr delete explicit export false friend mutable namespace new not
    nullptr operator or private protected public template this throw true try typename using virtual xor`),
);
