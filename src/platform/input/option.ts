import type { Translated } from "../language/language.js";
import type { Upload } from "./upload.js";
export interface Named<Name extends string = string> {
  readonly name: Name;
  readonly description: Translated;
  readonly required?: boolean;
}

export interface IntegerOption<Name extends string = string> extends Named<Name> {
  readonly type: "integer";
  readonly min: number;
  readonly max?: number;
}

export interface ChoiceOption<Name extends string = string, Choice extends string = string>
  extends Named<Name> {
  readonly type: "choice";
  readonly labels: Translated<Record<Choice, string>>;
}

export interface TextOption<Name extends string = string> extends Named<Name> {
  readonly type: "text";
  readonly maxLength: number;
  /** Values to offer while the person types, given the other options. With `"stored"`, the command's `lookUp` finds them. */
  readonly suggest?: ((others: Readonly<Record<string, InputValue>>) => string[]) | "stored";
}

export interface FlagOption<Name extends string = string> extends Named<Name> {
  readonly type: "flag";
}

export interface FileOption<Name extends string = string> extends Named<Name> {
  readonly type: "file";
}

export interface UserOption<Name extends string = string> extends Named<Name> {
  readonly type: "user";
}

export interface RoleOption<Name extends string = string> extends Named<Name> {
  readonly type: "role";
}

/** Declared once, an option is both a slash-command option and a terminal flag. */
export type Option =
  IntegerOption | ChoiceOption | TextOption | FlagOption | FileOption | UserOption | RoleOption;

export interface User {
  readonly id: string;
  /** As the server shows it. */
  readonly name: string;
  readonly username: string;
}

export type InputValue = string | number | boolean | Upload | User | undefined;
