import { expect, test } from 'vitest';
import { BLACKJACK_OPTIONS } from '../../../main/contract/games/blackjack';
import { DECK_SIZE, valueOf } from '../../../main/games/blackjack/card';
import { FIRST_CARD_CODE } from '../../../main/games/blackjack/shoe';
import { pick, seededRandom } from '../../../main/games/random';
import { settleWrittenRound } from '../../../main/games/written-round';
import { TestRoom } from './test-room';

const SPOTS = ['17', '0', 'red', 'odd', 'high'];
const cardsIn = (anything) => JSON.stringify(anything).match(/(?<=")[2-9TJQKA][shdc](?=")/g) ?? [];
const storedRoom = ({ fair }) => JSON.parse(fair.store.value('SELECT state FROM room'));

/** A player's round as `replay` reads it, from nothing but what their phone was sent. */
function writtenRound(rules, events) {
  const of = (...types) => events.filter(({ type }) => types.includes(type));
  const cards = of('card', 'dealer-card', 'hole-card').map(
    ({ card }) => card ?? of('reveal')[0].card,
  );
  const seat = {
    bet: of('round-start')[0].bets[0].cents,
    actions: of('action').map((e) => e.action),
  };
  return { game: 'blackjack', rules, seats: [seat], cards: cards.join(' ') };
}

/** Whatever phase it is in, a power cut may come before the clock ends it. */
function stepOrCut(room, random) {
  if (random(12) === 0) {
    const { step } = room.view.progress;
    // The big screen's figures are brought up to date by the tick.
    room.fair.app.fair.tick();
    const before = [room.view.stage, room.cents];
    room.restart();
    expect([room.view.stage, room.cents]).toEqual(before);
    expect(room.fair.problems()).toEqual([]);
    if (room.view.progress.step !== step) return;
  }
  room.step();
}

function playHand(room, random, seen) {
  const { players } = room;
  const before = room.cents;
  for (const player of players)
    player.bet(100 * (1 + random(Math.min(10, player.cents / 100) | 0)));
  for (const player of players) player.heard = [];
  const shown = new Set();
  while (room.phase !== 'result') {
    const { draws } = room.view.stage;
    const told = cardsIn(players.map(({ heard, view }) => [heard, view.table.roundIsOpen && view]));
    // No phone has a card until the projector has finished showing it.
    expect(told.filter((card) => !shown.has(card))).toEqual([]);
    for (const { card } of draws) shown.add(card);
    if (room.phase === 'choosing') {
      // The next card is drawn only after the choices, so there is none to leak.
      const { shown: stage, kept } = storedRoom(room);
      const { tableFrom, shoeFrom, hole } = kept.blackjack.kit;
      expect(stage.draws).toEqual([]);
      const faceUp = stage.cards.turned.length + stage.cards.dealer.cards.length;
      expect(shoeFrom - tableFrom).toBe(faceUp + Number(hole !== null));
      expect(cardsIn(room.view.stage.cards).filter((card) => !shown.has(card))).toEqual([]);
      for (const player of players) {
        const { choices } = player;
        if (choices.length === 0 || random(10) === 0) continue;
        const other = players.find((each) => each !== player);
        const known = () => JSON.stringify([other.heard.length, other.view, room.view.stage]);
        const knownBefore = known();
        const action = choices.includes('split') && random(4) > 0 ? 'split' : pick(choices, random);
        player.act(action);
        seen.add(action);
        expect(known()).toBe(knownBefore);
      }
    }
    stepOrCut(room, random);
  }
  const { rules } = room.view.stage;
  const nets = players.map(({ heard }) => {
    const events = heard.flatMap((update) => update.events);
    return settleWrittenRound(writtenRound(rules, events))[0];
  });
  expect(room.cents).toEqual(before.map((cents, at) => cents + nets[at]));
}

/** Draws mostly aces, eights and tens, which make the hard cases common. */
function loadShoe(room, random) {
  room.fair.seeded = (bound) => {
    const { cards } = storedRoom(room).kept.blackjack?.kit ?? {};
    const tries = Array.from({ length: 4 }, () => random(bound));
    const valueAt = (at) =>
      valueOf(
        cards ? cards.charCodeAt(cards.length - bound + at) - FIRST_CARD_CODE : at % DECK_SIZE,
      );
    return tries.find((at) => [1, 8].includes(valueAt(at))) ?? tries[0];
  };
}

test('under any rules and through power cuts, each net is that of the player’s own round', () => {
  const random = seededRandom(18);
  const settings = { startingCents: 30_000 };
  const room = new TestRoom(
    { game: 'blackjack', loops: true, betSeconds: 5, chooseSeconds: 5 },
    { players: 4, settings },
  );
  loadShoe(room, random);
  const seen = new Set();
  room.do('room-start');
  for (let round = 0; round < 30; round++) {
    const blackjack = Object.fromEntries(
      Object.entries(BLACKJACK_OPTIONS).map(([key, options]) => [key, pick(options, random)]),
    );
    if (blackjack.holeCard !== 'peek') blackjack.surrender = 'none';
    room.do('change-settings', { changes: { blackjack } });
    playHand(room, random, seen);
    stepOrCut(room, random);
  }
  expect([...seen].sort().join(' ')).toBe('decline double hit insure split stand surrender');
  expect(room.fair.problems()).toEqual([]);
});

test('a power cut in every step of a spin keeps its number, and pays once', () => {
  const random = seededRandom(7);
  const room = new TestRoom({ game: 'roulette', loops: true, betSeconds: 5 });
  room.do('room-start');
  for (let round = 0; round < 3; round++) {
    const before = room.cents;
    const seats = room.players.map((player) => {
      const bet = { on: pick(SPOTS, random), amount: 100 * (1 + random(5)) };
      player.bet(bet.amount, bet.on);
      return { bets: [bet] };
    });
    room.restart();
    room.step();
    const [{ pocket }] = room.view.stage.draws;
    for (const phase of ['showing', 'result']) {
      room.restart();
      expect(room.phase).toBe(phase);
      room.step();
    }
    const nets = settleWrittenRound({ game: 'roulette', seats, pocket });
    expect(room.cents).toEqual(before.map((cents, at) => cents + nets[at]));
  }
  expect(room.fair.problems()).toEqual([]);
});
