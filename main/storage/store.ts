// A fair is one SQLite file, and `Store` is a connection to it. The rest of this folder has the file's
// schema, the data folder around it, its backups, and the means to tell how far each copy has got.
import { accessSync, constants, existsSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import type { SQLInputValue, StatementSync } from 'node:sqlite';
import { msg } from '@lingui/core/macro';
import { must, Refusal } from '../contract/refusal';
import { Damage, isDamage } from './failure';
import { APPLICATION_ID, FORMAT_1_AS_PRESENT, FORMAT_VERSION, MIGRATIONS } from './schema';

/** One connection to a fair's file. Only one at a time may write: see `DataFolder.lock`. */
export class Store {
  /** Set for good once a statement has run into damage, whoever caught the error. */
  hasMetDamage = false;
  /** Keeps the fair's progress outside the file too. Only a fair in play has one. */
  mark: { write(): void; flush(): void } | null = null;
  private readonly statements = new Map<string, StatementSync>();

  private constructor(
    readonly file: string,
    readonly database: DatabaseSync,
  ) {}

  static openToRead(file: string): Store {
    const database = new DatabaseSync(file, { readOnly: true, timeout: 5000 });
    return new Store(file, database).prepared((store) => {
      store.checkFormat();
      if (store.format === 1) store.database.exec(FORMAT_1_AS_PRESENT);
    });
  }

  static reading<Result>(file: string, read: (store: Store) => Result): Result {
    const store = Store.openToRead(file);
    try {
      return read(store);
    } finally {
      store.close();
    }
  }

  /** Copies a fair as it is at one moment, in its own format, to a file that does not exist yet. */
  static copy(file: string, copy: string): void {
    Store.reading(file, (store) => {
      // The views that make an older format look like the present one would be taken for the copy's tables.
      for (const { name } of store.all<{ name: string }>('SELECT name FROM temp.sqlite_schema')) {
        store.run(`DROP VIEW temp.${name}`);
      }
      store.run('VACUUM INTO ?', copy);
    });
  }

  static openToWrite(file: string): Store {
    // Looking first, without the power to write, leaves a file that we refuse untouched.
    if (existsSync(file)) {
      Store.openToRead(file).close();
      // SQLite would fall back to reading without a word, and stay that way.
      accessSync(file, constants.W_OK);
    }
    const database = new DatabaseSync(file, { timeout: 1000 });
    return new Store(file, database).prepared((store) => {
      store.database.exec(
        'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON',
      );
      store.migrate();
    });
  }

  /** The file's own format, which may be older than what its tables seem to be. */
  get format(): number {
    return this.value('PRAGMA user_version');
  }

  /** Finishes opening the store, or closes it if that fails. */
  prepared(prepare: (store: this) => void): this {
    try {
      prepare(this);
      return this;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.use(sql, (statement) => statement.run(...values));
  }

  /** Returns the new row's id. */
  insert(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.use(sql, (statement) => statement.run(...values)).lastInsertRowid);
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.use(sql, (statement) => statement.get(...values)) as Row | undefined;
  }

  /** The first column of a query that always gives a row. */
  value<Value = number>(sql: string, ...values: SQLInputValue[]): Value {
    return Object.values(must(this.get<object>(sql, ...values), `row of ${sql}`))[0] as Value;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.use(sql, (statement) => statement.all(...values)) as Row[];
  }

  iterate<Row>(sql: string, ...values: SQLInputValue[]): Iterable<Row> {
    return this.database.prepare(sql).iterate(...values) as Iterable<Row>;
  }

  /** All of the work is on disk when this returns, or none of it is. Reads see one moment. */
  transaction<Result>(work: () => Result): Result {
    this.run('BEGIN');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      // After some failures SQLite has already rolled back by itself.
      if (this.database.isTransaction) this.run('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.mark?.flush();
    if (this.database.isOpen) this.database.close();
  }

  /** Reads every page, so it takes time in proportion to the file's size. */
  checkPages(): void {
    if (this.value<string>('PRAGMA quick_check(1)') !== 'ok') {
      const name = path.basename(this.file);
      throw new Damage(msg`${name} is damaged.`);
    }
  }

  private use<Result>(sql: string, work: (statement: StatementSync) => Result): Result {
    try {
      let statement = this.statements.get(sql);
      if (!statement) this.statements.set(sql, (statement = this.database.prepare(sql)));
      return work(statement);
    } catch (error) {
      this.hasMetDamage ||= isDamage(error);
      throw error;
    }
  }

  private checkFormat(): void {
    const name = path.basename(this.file);
    if (this.value('PRAGMA application_id') !== APPLICATION_ID) {
      throw new Damage(msg`${name} is damaged, or is not a Chance Fair file.`);
    }
    const version = this.format;
    if (version > FORMAT_VERSION) {
      throw new NewerFormat(
        'storage',
        msg`${name} was saved by a newer Chance Fair (format ${version}; this one reads up to ${FORMAT_VERSION}). It has not been touched. Install the newer version to open it.`,
      );
    }
  }

  private migrate(): void {
    const pending = MIGRATIONS.slice(this.format);
    if (pending.length === 0) return;
    this.transaction(() => {
      for (const migration of pending) this.database.exec(migration);
      this.database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
      this.database.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
    });
  }
}

export class NewerFormat extends Refusal {}
