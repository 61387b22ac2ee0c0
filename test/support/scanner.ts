/** X key codes, by what the key types on a US keyboard, from the first code of each row. */
const ROWS = {
  10: '1234567890-=',
  24: 'qwertyuiop[]',
  38: "asdfghjkl;'",
  52: 'zxcvbnm,./',
  65: ' ',
};
const SHIFT = 50;
const KEY_CODES = { '\n': '36', '\t': '23', ':': `${SHIFT}+47` };
for (const [first, row] of Object.entries(ROWS)) {
  for (const [index, character] of [...row].entries()) {
    KEY_CODES[character.toUpperCase()] = `${SHIFT}+${Number(first) + index}`;
    KEY_CODES[character] = String(Number(first) + index);
  }
}

/** Presses US key positions, as a USB scanner does whatever the computer's layout is. */
export function scanOn(desktop, text, gapMs = 0) {
  const pause = gapMs > 0 ? ['sleep', String(gapMs / 1000)] : [];
  const press = (character) => ['key', '--delay', '0', KEY_CODES[character], ...pause];
  desktop.run('xdotool', ...[...text].flatMap(press));
}

/** Real codes are random, and these tests need the keys that layouts move. */
export function giveTickets(kiosk, codesByPlayerId) {
  return kiosk.app.evaluate(
    (_, [data, codes]) => {
      const { readFileSync } = process.getBuiltinModule('node:fs');
      const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
      const { file } = JSON.parse(readFileSync(`${data}/current.json`, 'utf8'));
      const database = new DatabaseSync(`${data}/fairs/${file}`);
      const cancel = database.prepare('UPDATE tickets SET cancelled = 1 WHERE player_id = ?');
      const insert = database.prepare('INSERT INTO tickets (code, player_id) VALUES (?, ?)');
      for (const [playerId, code] of codes) {
        cancel.run(playerId);
        insert.run(code, playerId);
      }
      database.close();
    },
    [kiosk.data, codesByPlayerId],
  );
}
