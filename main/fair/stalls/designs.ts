// What a team may do with its draft, and the answers that it has entered.
import { createHash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import type { Draft } from '../../contract/commands/designs';
import type { StallDesign, StallRules } from '../../contract/games/stall-design';
import { parseStallDesign } from '../../contract/games/stall-schema';
import { Refusal } from '../../contract/refusal';
import { isReadable } from '../../games/stall/marking';
import type { Answers } from '../../games/stall/marking';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { withoutUnseen } from '../players/names';
import { isRude } from '../players/rude-names';
import {
  addMember,
  answersOf,
  createDraft,
  draftOf,
  saveAnswers,
  stallByCode,
} from './stall-store';
import type { StallRow } from './stall-store';

/** Enough for every bet of a game, and for undoing a few changes to each. */
const MOST_ANSWERS_KEPT = 48;

type Question = Pick<StallDesign, 'devices' | 'costCents' | 'bets'>;

interface AnswerBook {
  tries: number;
  sets: (Answers & { question: string })[];
}

export function mayStart({ staff, settings, fair }: Context): boolean {
  if (fair.state === 'finalised') return false;
  if (staff === 'organiser' || settings.designing === 'always') return true;
  return settings.designing === 'preparing' && fair.state === 'preparing';
}

/** Guessing at codes is slowed down for the screen that guesses. */
export function teamsStall(context: Context, code: string): StallRow {
  const { store, caller, services, nowMs, settings, staff } = context;
  if (settings.designing === 'off' && staff !== 'organiser') {
    throw new Refusal('not-now', msg`The organiser has closed the designer.`);
  }
  const stall = stallByCode(store, code);
  services.throttle.attempt(
    `team code ${caller.sessionId}`,
    nowMs,
    () => stall !== undefined,
    msg`No game has that code. Check it, or ask the organiser for your team's code.`,
    () => false,
  );
  return stall!;
}

export function draftView(store: Store, stall: StallRow): Draft {
  const { id, code, revision, versionId, handedInRevision } = stall;
  const approved = store.get(
    'SELECT 1 FROM stall_versions WHERE id = ? AND revision = ?',
    versionId,
    revision,
  );
  const waiting = handedInRevision === revision ? 'handed-in' : 'draft';
  return {
    ...{ stallId: id, code, revision },
    design: draftOf(store, id),
    status: approved ? 'approved' : waiting,
    isStall: versionId !== null,
  };
}

export function requireRevision(stall: StallRow, revision: number): void {
  if (stall.revision === revision) return;
  throw new Refusal('stale', msg`A team-mate has just changed the game. This is their version.`);
}

/** All that its team typed, by the name of its field. */
function textsOf({ name, team, description, devices, bets }: StallDesign): [string, string][] {
  const texts = Object.entries({ name, team, description });
  devices.forEach((device, at) => {
    for (const [place, { label }] of ('faces' in device ? device.faces : []).entries())
      texts.push([`devices.${at}.faces.${place}.label`, label]);
  });
  bets.forEach((bet, at) => {
    texts.push([`bets.${at}.name`, bet.name]);
    bet.prizes.forEach((prize, place) =>
      texts.push([`bets.${at}.prizes.${place}.name`, prize.name]),
    );
  });
  return texts;
}

/** A game fit to play and to show. Only words that `before` lacks are put through the filter. */
export function vetted({ settings }: Context, input: unknown, before?: StallDesign): StallDesign {
  const json = JSON.stringify(parseStallDesign(input), (_, value: unknown) =>
    typeof value === 'string' ? withoutUnseen(value) : value,
  );
  const design = parseStallDesign(JSON.parse(json));
  const known = new Set(before && textsOf(before).map(([, text]) => text));
  for (const [field, text] of settings.profanityFilter ? textsOf(design) : []) {
    if (known.has(text) || !known.add(text) || !isRude(text)) continue;
    const isTyped = before !== undefined;
    throw new Refusal(
      'invalid',
      isTyped ? msg`Please choose other words.` : msg`${field} has a word that is not allowed.`,
    );
  }
  return design;
}

/** Whoever works on a game from their own phone is on its team. */
export function noteMember({ store, caller }: Context, stallId: number): void {
  if (caller.playerId !== undefined) addMember(store, stallId, caller.playerId);
}

export function startDraft(context: Context, design: StallDesign): { code: string } {
  if (!mayStart(context)) {
    throw new Refusal('not-now', msg`New games cannot be started now. Ask the organiser.`);
  }
  const { id, code } = createDraft(context.store, context.services.random, design);
  noteMember(context, id);
  return { code };
}

/** It changes with anything that could change the bet's odds, but not with the name of a prize. */
function questionOf({ devices, costCents, bets }: Question, bet: number): string {
  const prizes = bets[bet]?.prizes.map(({ prizeCents, when }) => [prizeCents, when]);
  return createHash('sha256')
    .update(JSON.stringify([devices, costCents, prizes]))
    .digest('base64');
}

export function answerBook(store: Store, stallId: number): AnswerBook {
  return answersOf<AnswerBook>(store, stallId) ?? { tries: 0, sets: [] };
}

/** The team's answers for a bet as it now stands. */
export function answersFor(book: AnswerBook, design: Question, bet: number): Answers | undefined {
  const asked = questionOf(design, bet);
  return book.sets.find(({ question }) => question === asked);
}

/** While answers are hidden, a game is played without its odds until its team has answered every bet. */
export function oddsAreHidden({ store, settings }: Context, rules: StallRules): boolean {
  if (!settings.hideAnswers) return false;
  const book = answerBook(store, rules.stallId);
  return rules.bets.some((_, bet) => !answersFor(book, rules, bet));
}

export function enterAnswers(store: Store, stallId: number, bet: number, answers: Answers): void {
  const [design, book] = [draftOf(store, stallId), answerBook(store, stallId)];
  if (design.skill || answers.chances.length !== design.bets[bet]?.prizes.length) {
    throw new Refusal('invalid', msg`Give one chance for each prize of the bet.`);
  }
  const unread = [...answers.chances, answers.expected].find((answer) => !isReadable(answer));
  if (unread !== undefined) {
    throw new Refusal('invalid', msg`"${unread}" is not a fraction, a decimal or a percentage.`);
  }
  if (answersFor(book, design, bet)) {
    throw new Refusal('not-now', msg`Your team's answers for this bet have been marked already.`);
  }
  const sets = [...book.sets, { ...answers, question: questionOf(design, bet) }];
  saveAnswers(store, stallId, { tries: book.tries + 1, sets: sets.slice(-MOST_ANSWERS_KEPT) });
}
