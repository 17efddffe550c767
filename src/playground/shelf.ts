import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ID = /^\d+$/;

/** A folder with a file for each id, so that a crash spoils nothing else. */
export class Shelf {
  constructor(
    private readonly folder: string,
    private readonly onTrouble: (error: Error) => void,
  ) {
    this.attempt(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  }

  /** From the oldest. */
  private ids(): string[] {
    const names = this.attempt(() => readdirSync(this.folder)) ?? [];
    return names.filter((name) => ID.test(name)).sort();
  }

  read(id: string): Buffer | undefined {
    return this.attempt(() => readFileSync(join(this.folder, id)));
  }

  /** Whatever was put here as JSON. */
  records<Item>(): Item[] {
    return this.ids().flatMap((id) => this.attempt<Item>(() => JSON.parse(`${this.read(id)}`)) ?? []);
  }

  put(id: string, content: Buffer | object): void {
    const path = join(this.folder, id);
    this.attempt(() => {
      writeFileSync(`${path}.new`, Buffer.isBuffer(content) ? content : JSON.stringify(content));
      renameSync(`${path}.new`, path);
    });
  }

  delete(id: string): void {
    this.attempt(() => rmSync(join(this.folder, id), { force: true }));
  }

  /** A full disk or a damaged file must not stop the lesson. */
  private attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      this.onTrouble(error as Error);
      return undefined;
    }
  }
}
