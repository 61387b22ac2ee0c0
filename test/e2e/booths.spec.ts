import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Cable, keepToLoopback } from '../network/booths/loopback';
import { cli } from '../support/command-line';
import { expect, Kiosk, ORGANISER_PIN, PLAYER_PIN, test as base } from '../support/kiosk';

const BOOTH_PIN = '135790';

/** `kiosk` is the host, `booth` a second app, and `cable` the network between them. */
const test = base.extend({
  cable: async ({ kiosk }, use) => {
    const cable = await Cable.to(await keepToLoopback(kiosk.data));
    await use(cable);
    cable.close();
  },
  // eslint-disable-next-line no-empty-pattern
  booth: async ({}, use) => {
    const booth = new Kiosk();
    await keepToLoopback(booth.data);
    await use(booth);
    await booth.dispose();
    expect(booth.pageErrors).toEqual([]);
  },
});

const dialog = ({ page }, name) => page.getByRole('dialog', { name });
const listed = ({ page }) => page.getByRole('list', { name: 'Other booths' });
const cardsAtBooth = ({ page }) =>
  page.locator('.cards').evaluateAll((hands) => hands.map((hand) => hand.ariaLabel));

async function startHosting(host) {
  await host.unlock();
  await host.tap('Booths');
  await host.capture('booths-off');
  await host.tap(host.button('On', host.page.getByRole('group', { name: 'Host other booths' })));
  await expect(host.page.getByRole('list', { name: "This computer's address" })).toBeVisible();
}

async function typeAddress(booth, address) {
  await booth.page.getByRole('textbox', { name: "The host's address" }).fill(address);
  await booth.tap('Connect');
}

async function compareCodes(host, booth) {
  const code = await booth.page.getByText(/^\d{3} \d{3}$/).textContent();
  await expect(listed(host)).toContainText(code);
  await booth.capture('booths-code');
  await host.capture('booths-applicant');
  await booth.tap('Yes, the same');
  await host.tap('Approve');
  await expect(listed(host)).toContainText('Connected');
}

test('@booths two tables share one ledger, through a cut link and a dead host', async ({
  kiosk: host,
  booth,
  cable,
}) => {
  await Promise.all([host.launch(), booth.launch()]);
  await host.openFair({ players: ['Ben'], game: 'roulette' });

  await test.step('a computer that never had first start joins as a table', async () => {
    await startHosting(host);
    await booth.capture('booths-first-start');
    await booth.tap('Join a fair');
    await booth.capture('booths-stations');
    await booth.tap('Table');
    await booth.capture('booths-own-pin');
    await booth.typeNewPin(BOOTH_PIN);
    await expect(booth.page.getByText('None found yet')).toBeVisible();
    await booth.capture('booths-hosts');
    await booth.tap('Type its address');
    await typeAddress(booth, '192.168');
    await expect(dialog(booth, 'Join a fair')).toContainText('That is not an address');
    await booth.capture('booths-address');
    await typeAddress(booth, cable.address);
    await compareCodes(host, booth);
    await host.tap('Manage Table 1', 'Blackjack');
    await expect(listed(host)).toContainText('Blackjack only');
    await host.capture('booths-manage');
    await host.tap(host.button(/^Close$/), 'Lock');
  });
  const { boothId } = JSON.parse(readFileSync(path.join(booth.data, 'joined.json'), 'utf8'));

  await test.step('Ben wins at the host, and takes his money to the booth', async () => {
    await host.stackPocket('1');
    await host.arrange(['add-chip', { seat: 0, cents: 1000, spot: 'red' }]);
    await host.tap('Ready');
    await expect(host.seat(1)).toContainText('$60');
    await booth.tap('Touch to play', "I'm back");
    await booth.type('b');
    await booth.tap('Ben');
    await booth.typePin(PLAYER_PIN);
    await expect(booth.seat(4)).toContainText('Ben $60');
    await expect(host.button('Touch to play')).toBeVisible();
  });

  await test.step('the link is cut in mid-hand', async () => {
    await host.stackCards('5s 9h 4d Jh 2c Td', boothId);
    await booth.tap('$5 chip', 'Ready');
    await expect(booth.button('Hit')).toBeEnabled();
    cable.losesReplies = true;
    await booth.tap('Hit');
    const tablesHit = () => host.query(`SELECT 1 FROM tables WHERE instr(state, '"hit"')`);
    await expect.poll(tablesHit).toHaveLength(1);
    cable.cut();
    await expect(dialog(booth, 'No link to the host')).toContainText('No bets can be taken');
    await expect(booth.button('Hit')).toHaveCount(0);
    await booth.capture('booths-link-lost');
    await expect(booth.page.getByText('Close this window to play')).toHaveCount(0);
    cable.mend();
    await expect(dialog(booth, 'No link to the host')).toBeHidden();
    await expect(booth.cardsAt(4)).toContainText('11');
  });

  await test.step('the host is killed, and the hand carries on', async () => {
    const cards = ['9 of hearts', '5 of spades, 4 of diamonds, 2 of clubs'];
    expect(await cardsAtBooth(booth)).toEqual(cards);
    await host.kill();
    await expect(dialog(booth, 'No link to the host')).toBeVisible();
    await host.launch();
    await expect(dialog(booth, 'No link to the host')).toBeHidden();
    expect(await cardsAtBooth(booth)).toEqual(cards);
    await host.stackCards('Td', boothId);
    await booth.tap('Hit');
    await expect(booth.seat(4)).toContainText('Ben $65');
  });

  await test.step("the host's organiser pauses the fair from the booth, and quits it", async () => {
    await booth.unlock();
    await booth.tap('Booths');
    await expect(listed(booth)).toContainText('Blackjack only, 1 player, desk open');
    await booth.capture('booths-joined-desk');
    await booth.tap('Computer');
    await expect(booth.page.getByRole('main')).toContainText(booth.data);
    await booth.request('pause-fair');
    await expect(host.page.getByText(/paused/i).first()).toBeVisible();
    const closed = booth.app.waitForEvent('close');
    await booth.tap('Quit', 'Quit anyway').catch(() => undefined);
    await closed;
    await host.unlock();
    await host.tap('Booths');
    await expect(listed(host)).toContainText('Away');
    await host.capture('booths-away');
    expect(cli(['verify', '--data', host.data]).status).toBe(0);
  });
});

test("@booths a leaderboard follows play, becomes a dealer's station, and is revoked @slow", async ({
  kiosk: host,
  booth,
  cable,
}) => {
  await Promise.all([host.launch(), booth.launch()]);
  await Promise.all([host.openFair({ players: ['Ada'], game: 'roulette' }), booth.openFair()]);

  await test.step('a computer that is already set up joins from its desk', async () => {
    await Promise.all([startHosting(host), booth.unlock()]);
    await booth.tap('Booths', 'Join a fair', 'Leaderboard', 'Type its address');
    await typeAddress(booth, cable.address);
    await compareCodes(host, booth);
  });

  await test.step("it shows the host's players", async () => {
    await expect(booth.page.getByRole('main')).toContainText(/Ada\s*\$50/);
    await host.stackPocket('1');
    await host.request('add-chip', { seat: 0, cents: 1000, spot: 'red' });
    await host.request('ready', { seat: 0 });
    await expect(booth.page.getByRole('main')).toContainText(/Ada\s*\$60/);
    await booth.capture('booths-leaderboard');
  });

  await test.step('it starts with the host out of reach, and still has a way out', async () => {
    cable.cut();
    await booth.kill();
    await booth.launch();
    await expect(dialog(booth, 'No link to the host')).toBeVisible();
    await booth.capture('booths-no-host');
    await booth.tap('Staff');
    await booth.typePin(ORGANISER_PIN);
    await expect(booth.button('Quit')).toBeVisible();
    await booth.capture('booths-staff');
    await booth.tap("Type the host's address");
    await typeAddress(booth, cable.target);
    await expect(booth.page.getByRole('main')).toContainText(/Ada\s*\$60/);
  });

  await test.step("as a dealer's station it waits for a dealer", async () => {
    await host.tap('Manage Leaderboard 1', "Dealer's station", 'Rename');
    await host.type('till');
    await host.tap('Save');
    await expect(booth.page.getByRole('heading', { name: 'Till' })).toBeVisible();
    await booth.capture('booths-dealer-locked');
    await booth.tap('Unlock');
    await booth.typePin(ORGANISER_PIN);
    await expect(listed(host)).toContainText('dealer signed in');
  });

  await test.step('once revoked, its real cards are left for staff', async () => {
    const [{ id: playerId }] = await host.query('SELECT id FROM players');
    await booth.arrange(
      ['run-table', { mode: 'quick', game: 'blackjack' }],
      ['seat-player', { playerId, seat: 0 }],
      ['add-chip', { seat: 0, cents: 500 }],
      ['start-round'],
    );
    await host.tap('Revoke', 'Revoke it');
    await expect(listed(host)).toContainText('Waiting: Ada');
    await host.capture('booths-left-round');
    await host.tap('Call off', 'Call it off');
    await expect(host.page.getByText('None yet.')).toBeVisible();
    await expect(dialog(booth, 'This booth is no longer in the fair')).toBeVisible();
    await booth.capture('booths-revoked');
    await booth.tap('Staff');
    await booth.typePin(ORGANISER_PIN);
    await booth.tap('This computer');
    await expect(dialog(booth, 'This computer')).toContainText(booth.data);
    await booth.capture('booths-computer');
    await booth.tap('Close', 'Leave the fair', 'Leave it');
    await expect(booth.page.getByRole('dialog')).toHaveCount(0);
    await expect(booth.page.getByText(/paused/i).first()).toBeVisible();
  });
});
