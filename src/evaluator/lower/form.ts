// The one small form into which every language is lowered. Each part knows where it stands in the source.
import type { SourceLanguage } from "../parse/language.js";
import type { Range, UnknownName } from "../parse/problem.js";

export interface IntegerType {
  kind: "int";
  /** 0 for integers without a limit. */
  bits: number;
  signed: boolean;
  character?: boolean;
  /** Java's `Integer`, which may be null. */
  boxed?: boolean;
}

export type Type =
  | IntegerType
  | { kind: "any" | "void" | "bool" | "text" }
  | { kind: "float"; bits: 32 | 64 }
  | { kind: "pointer"; of: Type }
  | { kind: "array"; of: Type; size?: Expression }
  /** A library's container. `style` names its rows in the library: `vector`, `stack`, `Deque`. */
  | { kind: "list"; style: string; of: Type; size?: Expression }
  | { kind: "map"; style: string; key: Type; of: Type }
  | { kind: "record"; name: string };

export type Constant =
  | { kind: "int"; value: bigint; type: IntegerType }
  | { kind: "float"; value: number; single?: boolean }
  | { kind: "bool"; value: boolean }
  /** A constant of a Java enum is its name. */
  | { kind: "text"; value: string; isEnum?: true }
  /** `void` is what a C or Java function gives when it returns nothing. */
  | { kind: "none"; value: "null" | "undefined" | "void" };

type Node<Kind, Fields = unknown> = Range & { kind: Kind } & Fields;

export type Literal = Node<"literal", { value: Constant }>;
export type Name = Node<"name", { name: string }>;
export type CallExpression = Node<"call", { callee: Expression; args: Expression[] }>;
/** Operators are spelt as in C, so Python's `and` is `&&`. `**`, `//`, `in`, `is` and `===` are their own. */
export type Binary = Node<"binary", { operator: string; left: Expression; right: Expression }>;
/** `x += 1` and `x++` have the operator `+`. A target may be a list of targets. */
export type Assign = Node<
  "assign",
  { target: Expression; operator?: string; value: Expression; postfix?: boolean }
>;
export type Member = Node<"member", { object: Expression; name: string }>;
export type Index = Node<"index", { object: Expression; index: Expression }>;
export type Construction = Node<"new", { type: Type; typeRange: Range; args: Expression[] }>;

export type Expression =
  | Literal
  | Name
  | CallExpression
  | Binary
  | Assign
  | Member
  | Index
  | Construction
  /** A row of the library, which no name of the student's can hide. */
  | Node<"library", { name: string }>
  | Node<"template", { parts: Expression[] }>
  /** `style` is `list`, `tuple`, `braces` for an initializer, or `arguments` for a constructor's. */
  | Node<"list", { style: string; items: Expression[] }>
  | Node<"map", { entries: { key: Expression; value: Expression }[] }>
  | Node<"unary", { operator: string; operand: Expression }>
  /** In C and Java, either branch is converted to `type`. */
  | Node<"conditional", { test: Expression; value: Expression; otherwise: Expression; type?: Type }>
  /** One that `isChecked` converts nothing: its value must be of the type already. */
  | Node<"cast", { type: Type; typeRange: Range; value: Expression; isChecked?: boolean }>
  | Node<"sizeof", { type?: Type; value?: Expression }>
  | Node<"lambda", { definition: FunctionDefinition }>
  /** `loop` ends in a `yield` statement. `style` is `list`, `iterator`, or `generator` for a function's body. */
  | Node<"comprehension", { style: string; locals: string[]; loop: CodeStatement }>
  | Node<"keyword", { name: string; value: Expression }>
  | Node<"spread", { value: Expression }>;

/** A variable, a field or a parameter. `value` is its initializer or its default. */
export type Declaration = Node<
  "declare",
  {
    name: string;
    type: Type;
    /** The words of the type alone, such as `unsigned int`, where the language has them. */
    typeRange?: Range;
    value?: Expression;
    isStatic?: boolean;
    isReference?: boolean;
    isConstant?: boolean;
    isKeywordOnly?: boolean;
  }
>;

export type Block = Node<"block", { body: CodeStatement[] }>;

export type FunctionDefinition = Node<
  "function",
  {
    /** A function that is assigned to a variable takes its name. */
    name: string;
    parameters: Declaration[];
    returns: Type;
    returnsRange?: Range;
    body: Block;
    /** Variables that last for the whole call: Python's locals and JavaScript's `var`. */
    locals: string[];
    /** The class of a method. Python's `self` is not among the parameters, but named by `self`. */
    owner?: string;
    self?: string;
    isStatic?: boolean;
    isConstructor?: boolean;
    /** How many results Python's `@lru_cache` keeps. */
    cacheSize?: number;
    /** A JavaScript function expression with a name, which only it can see. */
    seesItself?: boolean;
    /** The member initializers of a C++ constructor. */
    initializers?: Node<"keyword", { name: string; value: Expression }>[];
  }
>;

export type ClassMember = Declaration | FunctionDefinition | ClassDefinition;
export type ClassDefinition = Node<"class", { name: string; members: ClassMember[] }>;
export type Loop = Node<
  "loop",
  { setup: CodeStatement[]; test?: Expression; update?: Expression; body: CodeStatement; testsLast?: boolean }
>;
export type Each = Node<
  "each",
  { variables: Declaration[]; target?: Expression; items: Expression; body: CodeStatement }
>;
export type Switch = Node<
  "switch",
  { value: Expression; cases: { test?: Expression; body: CodeStatement[] }[] }
>;
/** A handler with no `catches` catches everything. */
export type Try = Node<
  "try",
  {
    body: CodeStatement;
    handlers: { catches: string[]; name?: string; body: CodeStatement }[];
    otherwise?: CodeStatement;
    last?: CodeStatement;
  }
>;

export type CodeStatement =
  | Declaration
  | Block
  | FunctionDefinition
  | ClassDefinition
  | Loop
  | Each
  | Switch
  | Try
  | Node<"expression", { value: Expression }>
  | Node<"if", { test: Expression; body: CodeStatement; otherwise?: CodeStatement }>
  | Node<"return", { value?: Expression }>
  | Node<"yield", { value: Expression }>
  | Node<"break" | "continue" | "throw">
  /** Stops the run if it is reached. */
  | Node<"unfollowed", { construct?: string }>;

export interface Program {
  language: SourceLanguage;
  source: string;
  body: CodeStatement[];
  /** Every function and method, in the order of the source. */
  functions: FunctionDefinition[];
  main?: FunctionDefinition;
  /** JavaScript's `var`s of the top level. */
  locals: string[];
  /** A name of Python or JavaScript that is bound nowhere. If no run reaches it, it bars a tick and blames nothing. */
  unresolved?: UnknownName;
}

export type CodePart = CodeStatement | Expression;
