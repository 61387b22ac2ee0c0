import { choose, turnTo } from '../support/desk';
import { asOrganiser, CHROMEBOOK, expect, openFairForPhones, test } from '../support/phone';
import { HIGH_SIX, HOOPLA } from '../support/stall-games';

test.use({ actionTimeout: 20_000 });

const faces = (weights) => Object.entries(weights).map(([label, weight]) => ({ label, weight }));
const prizeFor = (name, prizeCents, when) => ({ name, prizeCents, when: [when] });
const oneBet = (name, colour, devices, ...prizes) => {
  return {
    name,
    colour,
    team: 'The Owls',
    costCents: 100,
    devices,
    bets: [{ name: 'Play', prizes }],
  };
};
const showing = (face, times) => ({ test: 'count', faces: [face], min: times });

const GAMES = [
  { ...HIGH_SIX, colour: 'red' },
  oneBet(
    'Five in a row',
    'teal',
    [{ kind: 'coins', count: 5 }],
    prizeFor('All heads', 2000, showing('heads', 5)),
    prizeFor('Four heads', 150, showing('heads', 4)),
  ),
  oneBet(
    'Wheel of fortune',
    'purple',
    [
      {
        kind: 'spinner',
        count: 1,
        faces: faces({ 1: 24, 2: 15, 5: 7, 10: 4, 20: 2, Joker: 1, Star: 1 }),
      },
    ],
    prizeFor('Joker', 2000, showing('Joker', 1)),
    prizeFor('One', 100, showing('1', 1)),
  ),
  oneBet(
    'Lucky dip',
    'pink',
    [{ kind: 'bag', count: 3, faces: faces({ gold: 2, red: 7, blue: 6 }) }],
    prizeFor('Both gold', 1500, showing('gold', 2)),
  ),
  oneBet(
    'Five cards',
    'blue',
    [{ kind: 'cards', count: 5 }],
    prizeFor('A pair or better', 180, { test: 'alike', min: 2 }),
  ),
  {
    ...{ name: 'A bit of everything, and a very long name', colour: 'orange', costCents: 100 },
    devices: [
      { kind: 'dice', count: 2, sides: 20 },
      { kind: 'dice', count: 2, sides: 12 },
      { kind: 'spinner', count: 3, faces: faces({ red: 1, green: 2, banana: 3 }) },
    ],
    bets: Array.from({ length: 12 }, (_, bet) => ({
      name: `Total of ${bet + 10}`,
      prizes: [0, 1, 2, 3].map((more) =>
        prizeFor(`${more} over`, 400 - more * 100, { test: 'total', is: [bet + 10 + more] }),
      ),
    })),
  },
];

const closeOf = (kiosk, name) => kiosk.button('Close', kiosk.page.getByRole('dialog', { name }));

async function openStalls(kiosk, games) {
  await asOrganiser(kiosk, 'change-settings', { changes: { designing: 'always' } });
  for (const design of games) await asOrganiser(kiosk, 'import-design', { game: design });
  for (const { stallId, revision } of await asOrganiser(kiosk, 'stall-desk'))
    await asOrganiser(kiosk, 'approve-stall', { stallId, revision, floatCents: 20_000 });
}

test('every kind of device is played at the kiosk', async ({ kiosk }) => {
  await openFairForPhones(kiosk, { players: ['Ada'] });
  await openStalls(kiosk, GAMES);
  await kiosk.page.emulateMedia({ reducedMotion: 'no-preference' });
  await kiosk.resize(1366, 768);
  const shown = kiosk.page.getByRole('main').locator('canvas');
  for (const [place, { name, bets }] of GAMES.entries()) {
    await kiosk.tap('Change game');
    await expect(kiosk.button(name)).toBeVisible();
    if (place === 0) await kiosk.capture('stall-lobby');
    await kiosk.tap(name);
    await kiosk.tap(
      kiosk.button(bets[0].name, kiosk.page.getByRole('group', { name: 'Bets' })),
      'Ready',
    );
    await expect(kiosk.seat(1)).toContainText(/Win|Lose|Even/);
    await expect(shown).toHaveAccessibleName(/: .+\.$/);
    await expect(kiosk.button('Change game')).toBeEnabled();
    await kiosk.capture(`stall-${place}`);
  }
  await kiosk.tap('How to play');
  await kiosk.capture('stall-how-to-play');
});

test('a stall is played in company, told in a history, and run from the desk', async ({
  kiosk,
}) => {
  await openFairForPhones(kiosk, { players: ['Ada', 'Ben'] });
  await openStalls(kiosk, GAMES.slice(0, 3));
  await kiosk.resize(1366, 768);
  await kiosk.arrange(['choose-game', { game: 'stall:1' }]);
  await kiosk.queueDraws([5]);
  await kiosk.tap(kiosk.button('Stake', kiosk.seat(1)), kiosk.button('High.', kiosk.seat(2)));
  await kiosk.tap(
    kiosk.button('Stake $2 on Low', kiosk.seat(2)),
    kiosk.button('Ready', kiosk.seat(1)),
  );
  await expect(kiosk.seat(2)).toContainText('Bet $2');
  await kiosk.capture('stall-company');
  await kiosk.tap(kiosk.button('Ready', kiosk.seat(2)));
  await expect(kiosk.seat(2)).toContainText('Lose −$2');
  await kiosk.tap('Change game', 'Blackjack');
  await expect(kiosk.page.getByRole('main', { name: 'blackjack table' })).toBeVisible();
  await kiosk.arrange(['leave', { seat: 1 }]);
  await kiosk.tap('History', 'Show round 1');
  await expect(kiosk.page.getByRole('dialog').getByRole('img', { name: 'Dice: 6.' })).toBeVisible();
  await kiosk.capture('stall-history');

  await kiosk.arrange(['leave', { seat: 0 }]);
  await kiosk.unlock();
  await turnTo(kiosk, 'Stalls');
  await kiosk.capture('stalls-page');
  await kiosk.tap('High six', 'Team', 'Ada');
  await kiosk.capture('stall-team');
  await kiosk.tap(closeOf(kiosk, 'Who is in the team?'));
  await expect(kiosk.button('Team')).toContainText('1 player cannot play it');
  await kiosk.capture('stall-dialog');
  await kiosk.tap('Close');
  await turnTo(kiosk, 'Settings');
  await kiosk.tap(/and limits$/);
  await choose(kiosk, 'This booth plays', 'A stall');
  await kiosk.tap('Wheel of fortune');
  await kiosk.capture('stall-fixed');
  await kiosk.tap('Lock');
  await expect(kiosk.page.getByText('Wheel of fortune: $1 a play')).toBeVisible();
  await kiosk.capture('stall-attract');
});

test('every kind of device is played on a phone', async ({ kiosk, openPhone }) => {
  const link = await openFairForPhones(kiosk);
  await openStalls(kiosk, GAMES);
  const phone = await openPhone(link);
  await phone.signUp('Ada');
  await phone.skipHelp();
  for (const [place, { name }] of GAMES.entries()) {
    await phone.tap('Games');
    if (place === 0) await phone.captureIfKept('stall-games');
    await phone.tap(name, phone.button('Close', phone.sheet(`How to play ${name}`)));
    await phone.tap('Play for');
    await expect(phone.page.getByRole('main')).toContainText(/No prize|pays/);
    await expect(phone.button('Play for')).toBeEnabled();
    await phone.captureIfKept(`stall-${place}`);
  }
  await phone.page.setViewportSize(CHROMEBOOK.viewport);
  await phone.captureIfKept('stall-wide');
});

test("a keeper takes a ticket, or a yes from a player's own phone", async ({
  kiosk,
  openPhone,
}) => {
  const link = await openFairForPhones(kiosk);
  await openStalls(kiosk, [HOOPLA]);
  const { playerId } = await asOrganiser(kiosk, 'add-player', { name: 'Bo' });
  await asOrganiser(kiosk, 'reissue-ticket', { playerId });
  const { ticketCode } = await asOrganiser(kiosk, 'player-card', { playerId });
  await kiosk.unlock();
  await turnTo(kiosk, 'Stalls');
  await kiosk.tap('Hoopla', "Keeper's device");
  await expect(kiosk.page.getByText('keeps this stall, and can do nothing else')).toBeVisible();
  await kiosk.capture('stall-invitation');
  await kiosk.tap(closeOf(kiosk, 'Code for Hoopla'));
  const invitation = await asOrganiser(kiosk, 'invite-device', {
    name: 'Hoopla',
    capCents: 9000,
    stallId: 1,
  });
  const keeper = await openPhone(invitation.link);
  const desk = keeper.page.getByRole('main');
  await expect(keeper.bar).toContainText('The stall has $200');
  await keeper.captureIfKept('keeper-who');

  await keeper.page.evaluate((code) => (location.hash = `#t=${code}`), ticketCode);
  await keeper.tap('More');
  await keeper.captureIfKept('keeper-bet');
  await keeper.tap('Throw', 'Ringer');
  await keeper.captureIfKept('keeper-prize');
  await keeper.tap('Confirm');
  await expect(desk).toContainText('Bo paid $2, and won $12.');

  const phone = await openPhone(link);
  await phone.signUp('Ada');
  await phone.skipHelp();
  await keeper.answer("A ticket's code", 'ad', 'Ada');
  await keeper.tap('Throw');
  await expect(desk).toContainText('Waiting for Ada');
  await phone.captureIfKept('keeper-asks');
  await phone.tap('Yes, pay $1');
  await keeper.tap('No prize', 'Confirm');
  await expect(phone.bar).toContainText('$49');
  await expect(keeper.bar).toContainText('The stall has $191');
  await phone.tap('History', /Hoopla/);
  await expect(phone.sheet(/^Round/)).toContainText('No prize');
});
