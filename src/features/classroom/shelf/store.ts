import { keys } from "../../../keys.js";
import type { Suggestion } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson, readHash, Transaction } from "../../../platform/store/transaction.js";
import { nameKey, quoteName, SHELF_LIMITS, type Shelf, type ShelfItem, versionOf } from "./shelf.js";
import { shelfText } from "./text.js";

const KEYS = { deck: keys.decks, exercise: keys.exercises };

/** One server's shelf. Names are taken as they were typed. */
export class ShelfStore<Item extends ShelfItem> {
  private readonly key: string;

  constructor(
    private readonly store: Store,
    private readonly shelf: Shelf<Item>,
    serverId: string,
  ) {
    this.key = KEYS[shelf.command](serverId);
  }

  async find(name: string): Promise<Item | undefined> {
    return fromJson(this.shelf.schema, await this.store.hget(this.key, await this.storedName(name)));
  }

  /** Refuses a name that the server does not have. */
  async load(name: string): Promise<Item> {
    const { noun, command } = this.shelf;
    const item = await this.find(name);
    if (!item) throw refusal(shelfText, (t, language) => t.unknown(noun[language], quoteName(name), command));
    return item;
  }

  async loadAll(): Promise<Item[]> {
    const items = await readHash(this.store, this.shelf.schema, this.key);
    return [...items.values()].sort((one, other) => inOrder(one.name, other.name));
  }

  /** Reads only the names, since it runs at every key that is typed. */
  async suggestions(): Promise<Suggestion[]> {
    const names = await this.store.hkeys(this.key);
    return names.sort(inOrder).map((name) => ({ name, value: name }));
  }

  /** Gives the item whose place it took, unless that was the same. */
  save(item: Item): Promise<Item | undefined> {
    const { schema, noun } = this.shelf;
    return Transaction.run(this.store, async (transaction) => {
      const oldName = await this.storedName(item.name);
      const old = await transaction.read(schema, this.key, oldName);
      if (!old && !(await transaction.hasRoom(this.key, SHELF_LIMITS.items)))
        throw refusal(shelfText, (t, language) => t.tooMany(noun[language], SHELF_LIMITS.items));
      transaction.write("HDEL", this.key, oldName);
      transaction.setField(this.key, item.name, item);
      return old && versionOf(old) !== versionOf(item) ? old : undefined;
    });
  }

  /** Where the name now belongs to another version, it deletes nothing. */
  delete(name: string, version: string | undefined): Promise<{ deleted?: Item; newer?: Item }> {
    return Transaction.run(this.store, async (transaction) => {
      const field = await this.storedName(name);
      const item = await transaction.read(this.shelf.schema, this.key, field);
      if (item && version !== undefined && versionOf(item) !== version) return { newer: item };
      transaction.makesRoom();
      transaction.write("HDEL", this.key, field);
      return { deleted: item };
    });
  }

  private async storedName(typed: string): Promise<string> {
    const names = await this.store.hkeys(this.key);
    return names.find((name) => nameKey(name) === nameKey(typed)) ?? typed;
  }
}

/** `Week 2` comes before `Week 10`. */
function inOrder(one: string, other: string): number {
  return one.localeCompare(other, "en", { numeric: true });
}
