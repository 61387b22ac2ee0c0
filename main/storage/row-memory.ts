type Rows = Map<unknown, unknown>;

const WRITTEN_TABLE = /^\s*(?:INSERT INTO|UPDATE|DELETE FROM) ([a-z_]+)\s/;

/**
 * Rows that the writing connection has read. Nobody else writes, so a row is true until a statement
 * of that connection changes a table that its query names.
 */
export class RowMemory {
  private readonly rowsByQuery = new Map<string, Rows>();
  private readonly outdatedByStatement = new Map<string, Rows[]>();

  /** The query's remembered rows, by its parameter. */
  rowsOf(query: string): Rows {
    let rows = this.rowsByQuery.get(query);
    if (!rows) {
      this.rowsByQuery.set(query, (rows = new Map()));
      this.outdatedByStatement.clear();
    }
    return rows;
  }

  forgetFor(statement: string): void {
    let outdated = this.outdatedByStatement.get(statement);
    if (!outdated) this.outdatedByStatement.set(statement, (outdated = this.outdatedBy(statement)));
    for (const rows of outdated) if (rows.size > 0) rows.clear();
  }

  /** A statement of any other form, such as a rollback, may have changed anything. */
  private outdatedBy(statement: string): Rows[] {
    if (statement === 'BEGIN' || statement === 'COMMIT') return [];
    const table = WRITTEN_TABLE.exec(statement)?.[1];
    return [...this.rowsByQuery]
      .filter(([query]) => !table || query.includes(table))
      .map(([, rows]) => rows);
  }
}
