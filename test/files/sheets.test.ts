import jsQR from 'jsqr';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { prizeSheetHtml } from '../../main/files/sheets/prize-sheet';
import { rulesSheetHtml } from '../../main/files/sheets/rules-sheet';
import { ticketsHtml } from '../../main/files/sheets/tickets';
import { results, standing } from './sample-results';

const all = (html, selector) => [...parseHTML(html).document.querySelectorAll(selector)];
const texts = (html, selector) => all(html, selector).map(({ textContent }) => textContent);
const batch = (tickets, fairName = 'Fair') =>
  ticketsHtml({ fairName, rehearsal: true, startingCents: 5000, tickets });

test('the prize sheet shows the winner, the tie and that it is not final', () => {
  const html = prizeSheetHtml(results);
  expect(texts(html, '.prize .label')).toEqual(['First prize', 'Tied for a prize']);
  expect(texts(html, '.notice')[0]).toMatch(/Rehearsal.*Not final/);
  expect(texts(html, 'tbody td').slice(0, 10)).toEqual([
    ...['1', 'Zoë Adler', 'First prize', '31', '$1,234.50'],
    ...['2', '=1+1', 'Tied for a prize', '31', '$50.05'],
  ]);
});

test('a settled tie shows its winners in the order of their prizes', () => {
  const standings = [2, 1].map((prize) => standing(1, `Won ${prize}`, 900, { prize, tied: true }));
  const html = prizeSheetHtml({ fair: { name: 'Fair', final: true, rehearsal: false }, standings });
  expect(texts(html, '.prize .display')).toEqual(['Won 1', 'Won 2']);
  expect(texts(html, '.masthead .label, .notice')).toEqual(['Final results']);
});

test('a finalised fair is not called final while a tie is open', () => {
  const standings = ['Ada', 'Bo'].map((name) => standing(1, name, 900, { contending: true }));
  const html = prizeSheetHtml({
    fair: { name: 'Fair', final: true, rehearsal: false },
    standings,
    tieIsOpen: true,
  });
  expect(texts(html, '.masthead .label')).toEqual(['Provisional results']);
});

test('tickets come ten to a page, with a blank for a spare', async () => {
  const named = Array(10).fill({ name: 'Zoë', code: '0123ABCDWXYZ' });
  const html = await batch([...named, { name: null, code: '0123ABCDWXY0' }]);
  expect(all(html, '.sheet').map(({ children }) => children.length)).toEqual([10, 1]);
  expect(texts(html, '.code')[10]).toBe('0123 ABCD WXY0');
  expect(all(html, '.blank')).toHaveLength(1);
  expect(texts(html, '.warning')).toEqual(Array(11).fill('Rehearsal'));
});

test.each([
  [null, '0123ABCDWXYZ'],
  ['http://192.168.100.200:27183', 'http://192.168.100.200:27183/#t=0123ABCDWXYZ'],
])("with phones at %s, a ticket's QR holds %s", async (phoneOrigin, held) => {
  const tickets = [{ name: null, code: '0123ABCDWXYZ' }];
  const html = await ticketsHtml({ fairName: 'Fair', startingCents: 5000, tickets, phoneOrigin });
  const [strokes] = all(html, '.qr path[stroke]');
  const [scale, side] = [4, 41 * 4];
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  let [x, y] = [0, 0];
  for (const [, step, a, b] of strokes.getAttribute('d').matchAll(/([Mmh])([\d.]+) ?([\d.]*)/g)) {
    if (step === 'M') [x, y] = [0, Math.floor(+b)];
    for (let line = y * scale; step === 'h' && line < (y + 1) * scale; line++) {
      pixels.fill(0, (line * side + x * scale) * 4, (line * side + (x + +a) * scale) * 4);
    }
    x += +a;
  }
  expect(jsQR(pixels, side, side).data).toBe(held);
});

test('text stays text on every sheet', async () => {
  const text = '</title><i>"A" & B</i>';
  const standings = [
    standing(1, text, 1, { prize: 1 }),
    standing(2, text, 0, { contending: true }),
  ];
  for (const html of [
    prizeSheetHtml({ fair: { ...results.fair, name: text }, standings }),
    rulesSheetHtml({ fairName: text, sections: [{ title: text, points: [text] }] }),
    await batch([{ name: text, code: '0123ABCDWXYZ' }], text),
  ]) {
    expect(html).not.toContain('<i>');
    expect(texts(html, 'bdi')).toContain(text);
  }
});

test('only the alphabets in use are embedded', () => {
  const fonts = (fairName) => rulesSheetHtml({ fairName, sections: [] }).match(/url\(data:font/g);
  expect([fonts('Fête').length, fonts('Ярмарка').length]).toEqual([3, 6]);
});

test('longer rules are set smaller to keep to one page, unless they need two anyway', () => {
  const sizeFor = (letters) => {
    const section = { title: 'Rules', points: Array(5).fill('x'.repeat(letters)) };
    const html = rulesSheetHtml({ fairName: 'Fair', sections: Array(4).fill(section) });
    return Number(/main {.*font-size: ([\d.]+)pt/.exec(html)[1]);
  };
  expect([60, 120, 400].map(sizeFor)).toEqual([11.5, 10, 11.5]);
});
