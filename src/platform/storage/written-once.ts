import type { StoredSchema } from '../../core/stored.ts';
import { changeDatabase, databaseKeys, readAllDatabase } from './database.ts';
import { type Listing, listing, reportFailedRead } from './listing.ts';

/** The database's values of one kind, of which the first under each key stays as it is. */
export class WrittenOnce<Value> {
  /** Those that the database refused wait for the next addition, until the page closes. */
  private readonly waiting = new Map<string, Value>();

  constructor(
    private readonly prefix: string,
    private readonly schema: StoredSchema<Value>,
    private readonly keyOf: (value: Value) => string,
  ) {}

  /** All of them, or those whose keys have a longer prefix. */
  async list(prefix = this.prefix): Promise<Listing<Value>> {
    const atHand = [...this.waiting.values()].filter((value) => this.keyOf(value).startsWith(prefix));
    const { items, isWhole } = await listing(atHand, readAllDatabase(prefix, this.schema));
    return { items: [...new Map(items.map((value) => [this.keyOf(value), value])).values()], isWhole };
  }

  /** Where the database fails, the player is told. */
  async add(values: readonly Value[]): Promise<void> {
    const { waiting, keyOf } = this;
    for (const value of values) if (!waiting.has(keyOf(value))) waiting.set(keyOf(value), value);
    const stored = await databaseKeys(this.prefix).catch(reportFailedRead);
    const entries = [...waiting];
    if (stored && (await changeDatabase(entries.filter(([key]) => !stored.includes(key)))))
      for (const [key] of entries) waiting.delete(key);
  }

  async remove(keys: readonly string[]): Promise<void> {
    for (const key of keys) this.waiting.delete(key);
    await changeDatabase(keys.map((key) => [key, undefined]));
  }
}
