// WebKitGTK is the nearest thing here to an iPhone's Safari. It is driven by plain WebDriver.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { expect, test } from '../support/kiosk';
import { asOrganiser, freePort, openFairForPhones, stackForPhone } from '../support/phone';

async function openWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    detached: true,
  });
  let base = `http://127.0.0.1:${port}`;
  const call = async (route, body) => {
    const response = await fetch(
      base + route,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  };
  const close = () => process.kill(-driver.pid, 'SIGKILL');
  try {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    base += `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    close();
    throw error;
  }
  const find = async (xpath) =>
    Object.values(await call('/element', { using: 'xpath', value: xpath }))[0];
  return { call, find, close };
}

test('a hand is played in WebKit, and outlasts a reload', { tag: '@phones' }, async ({ kiosk }) => {
  test.skip(process.platform !== 'linux', 'WebKitGTK is for Linux.');
  // It cannot be told a name of our own, but this computer's is no secure context either.
  const isLoopback = readFileSync('/etc/hosts', 'utf8')
    .split('\n')
    .map((line) => line.split(/\s+/))
    .some(([address, ...names]) => address === '127.0.0.1' && names.includes(hostname()));
  const link = await openFairForPhones(kiosk, { hostName: isLoopback ? hostname() : 'localhost' });
  await asOrganiser(kiosk, 'issue-tickets', { holders: 'nobody', spares: 1 });
  const [{ code }] = await kiosk.query('SELECT code FROM tickets');
  const { call, find, close } = await openWebKit();
  const run = (script) => call('/execute/sync', { script: `return ${script}`, args: [] });
  const shows = (words) => expect.poll(() => run('document.body.innerText')).toMatch(words);
  /** Again and again until it has its effect, since a button drops what may be a second tap. */
  const tapUntil = (name, words) =>
    expect(async () => {
      const button = `//button[not(@disabled)][starts-with(normalize-space(.), "${name}") or @aria-label="${name}"]`;
      await call(`/element/${await find(button)}/click`, {});
      await expect.poll(() => run('document.body.innerText'), { timeout: 10_000 }).toMatch(words);
    }).toPass({ timeout: 60_000 });
  try {
    await call('/url', { url: `${new URL(link).origin}/#t=${code}` });
    await shows(/Your name/);
    expect(await run('isSecureContext')).toBe(!isLoopback);
    await call(`/element/${await find('//input')}/value`, { text: 'Ada' });
    await tapUntil('Play', /How to play blackjack/);
    await tapUntil('Close', /^(?![^]*Get closer)/);
    await stackForPhone(kiosk, 'Ks 7c 5h Qd 6s');
    await tapUntil('$5 chip', /Bet \$5/);
    await tapUntil('Deal', /Take a card/);
    await call('/refresh', {});
    await shows(/Dealer: 7\s+15/);
    await tapUntil('Hit', /\b21\b/);
    await shows(/Win\s+\+\$5/);
    await shows(/\$55/);
    if (process.env.SCREENS)
      writeFileSync(
        path.join(process.env.SCREENS, 'phone-webkit.png'),
        await call('/screenshot'),
        'base64',
      );
  } finally {
    close();
  }
});
