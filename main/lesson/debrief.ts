// Reads a fair's rounds once, and gathers every figure that the lessons are written from. The pages
// are in pages/, a player's own result in story.ts, and the public charts in live.ts.
import { t } from '@lingui/core/macro';
import { say } from '../contract/language';
import { APART_KINDS } from '../contract/lesson/lesson';
import type { Apart, Parts, Story, TakePoint } from '../contract/lesson/lesson';
import { sumOf } from '../contract/money';
import { must } from '../contract/refusal';
import type { Results, Standing } from '../contract/results';
import type { Settings } from '../contract/settings';
import { loadFair } from '../fair/fair-record';
import { roundCount } from '../fair/history/rounds';
import { membersOf } from '../fair/players/classes';
import { SELECT_PLAYERS } from '../fair/players/players';
import type { Player } from '../fair/players/players';
import { shownNamesIn } from '../fair/players/shown-names';
import { resultsOf } from '../fair/standings/standings';
import type { Findings } from '../games/game-lesson';
import { GAME_LIST } from '../games/list';
import type { Store } from '../storage/store';
import { appraise, isSkill } from './appraiser';
import { booksOf, nothingApart } from './books';
import { roundsOfClass } from './class-rounds';
import { addToTake, isLaterPart, startTake } from './house';
import { rerunFair } from './rerun';
import type { Rerun } from './rerun';
import { MOST_PATH_POINTS, StoryTally } from './story';
import { pointsOf } from './trail';

export interface DebriefPlayer extends Story {
  /** The public name. When names are left out, this and the next are a number. */
  name: string;
  fullName: string;
  className: string | null;
  /** Null for someone excluded, or short of the least number of rounds. */
  rank: number | null;
  /** Holds a prize place, is tied for one, or is among the best of the one class shown. */
  leads: boolean;
}

export interface GameFacts {
  id: string;
  name: string;
  /** From before the first round to the last. */
  take: TakePoint[];
  /** With the best play, as a share of the bets. Null if neither play nor the settings tell. */
  houseEdge: number | null;
  /** What the expected take gained from mistakes, and from the best play being out of reach. */
  mistakeCents: number;
  shortfallCents: number;
  findings: Findings;
}

export interface Facts {
  fair: Results['fair'];
  /** The one class that the figures are of. Ranks and the re-run are still the whole fair's. */
  className?: string;
  settings: Settings;
  /** Everyone who took part, best first. */
  players: DebriefPlayer[];
  rounds: { noCards: number; voided: number };
  /** Of all the players together. */
  parts: Parts;
  apart: Apart;
  /** Of all the games together. */
  take: TakePoint[];
  games: GameFacts[];
}

type Report = (share: number) => void;

/** For all the players' paths together, which keeps the page of a huge fair small. */
const PATH_POINTS_BUDGET = 80_000;

function readRounds(
  store: Store,
  members: Set<number> | null,
  tallies: Map<number, StoryTally>,
  report: Report,
): Pick<Facts, 'settings' | 'rounds' | 'take' | 'games'> {
  const { settings } = loadFair(store);
  const take = startTake();
  const byGame = new Map(
    GAME_LIST.map((game) => [
      game,
      {
        take: startTake(),
        study: game.lesson.study?.(settings),
        mistakeCents: 0,
        shortfallCents: 0,
      },
    ]),
  );
  const rounds = { noCards: 0, voided: 0 };
  const total = roundCount(store);
  for (const round of roundsOfClass(store, members)) {
    report(round.id / total);
    const appraised = appraise(round);
    if (!appraised) {
      if (round.status === 'void') rounds.voided++;
      else if (round.status !== 'open' && !isSkill(round)) rounds.noCards++;
      continue;
    }
    const { game, appraisal } = appraised;
    const own = must(byGame.get(game), 'game');
    own.study?.add(appraisal, { ...round, isLaterPart: isLaterPart(take, appraisal) });
    addToTake(take, appraisal);
    addToTake(own.take, appraisal);
    for (const seat of appraisal.seats) {
      tallies.get(seat.playerId)?.add(seat);
      own.mistakeCents -= seat.choicesCents ?? 0;
      own.shortfallCents -= seat.shortfallCents ?? 0;
    }
  }
  const games = [...byGame].map(([game, { take, study, ...costs }]): GameFacts => {
    const { stakedCents, expectedCents } = take.latest;
    const edgeCents = expectedCents - costs.mistakeCents - costs.shortfallCents;
    return {
      id: game.id,
      name: say(game.name),
      take: pointsOf(take),
      houseEdge:
        stakedCents > 0 ? edgeCents / stakedCents : (game.lesson.houseEdge?.(settings) ?? null),
      ...costs,
      findings: study?.findings() ?? {},
    };
  });
  return { settings, rounds, take: pointsOf(take), games };
}

/** The ranked come first, as in the standings. */
function inOrder(players: Player[], standings: Standing[]): [Player, Standing | null][] {
  const byId = new Map(players.map((player) => [player.id, player]));
  const ranked = new Set(standings.map(({ playerId }) => playerId));
  return [
    ...standings.map((standing): [Player, Standing] => [byId.get(standing.playerId)!, standing]),
    ...players.filter(({ id }) => !ranked.has(id)).map((player): [Player, null] => [player, null]),
  ];
}

/** The parts are rounded once, from the whole take, so that they agree with the homework file. */
function totals(
  players: DebriefPlayer[],
  { take, games }: Pick<Facts, 'take' | 'games'>,
): Pick<Facts, 'parts' | 'apart'> {
  const apart = nothingApart();
  for (const kind of APART_KINDS) apart[kind] = sumOf(players, (player) => player.apart[kind]);
  const end = take.at(-1)!;
  const expectedCents = Math.round(end.expectedCents);
  const mistakeCents = Math.round(sumOf(games, (game) => game.mistakeCents));
  const parts = {
    edgeCents: mistakeCents - expectedCents,
    choicesCents: -mistakeCents,
    luckCents: expectedCents - end.actualCents,
  };
  return { parts, apart };
}

/** Call it inside a transaction. */
export function factsOf(store: Store, names: boolean, report: Report, typedClass?: string): Facts {
  const { fair, className, standings } = resultsOf(store, typedClass);
  const members = className === undefined ? null : membersOf(store, className);
  const shownNames = shownNamesIn(store);
  const entrants = store
    .all<Player>(`${SELECT_PLAYERS} WHERE took_part ORDER BY players.id`)
    .filter(({ id }) => members?.has(id) ?? true);
  const tallies = new Map(entrants.map(({ id }) => [id, new StoryTally()]));
  const figures = readRounds(store, members, tallies, (share) => report(0.7 * share));
  const mostPoints = Math.min(MOST_PATH_POINTS, PATH_POINTS_BUDGET / entrants.length);
  const players = inOrder(entrants, standings).map(([player, standing], index): DebriefPlayer => {
    report(0.7 + (0.3 * index) / entrants.length);
    // A class may hold no prize, so its own best are picked out.
    const isBestOfClass = members !== null && index < figures.settings.prizeCount;
    const leads =
      standing !== null && (standing.prize !== null || standing.contending || isBestOfClass);
    const place = index + 1;
    const number = t`Player ${place}`;
    const { publicName, staffName } = shownNames.get(player.id)!;
    return {
      ...tallies.get(player.id)!.story(booksOf(store, player, mostPoints)),
      name: names ? publicName : number,
      fullName: names ? staffName : number,
      className: player.className,
      rank: standing?.rank ?? null,
      leads,
    };
  });
  return { fair, className, players, ...totals(players, figures), ...figures };
}

export function debriefOf(
  store: Store,
  names: boolean,
  report: Report,
  className?: string,
): Facts & { rerun: Rerun } {
  // The prizes are the whole fair's, so it is the whole fair that is run again.
  const [facts, players, seatRounds] = store.transaction(
    () =>
      [
        factsOf(store, names, (share) => report(0.6 * share), className),
        store.value<number>('SELECT count(*) FROM players WHERE took_part'),
        store.value<number>('SELECT coalesce(sum(rounds), 0) FROM accounts'),
      ] as const,
  );
  const roundsEach = seatRounds === 0 ? 0 : Math.max(Math.round(seatRounds / players), 1);
  const size = { players, roundsEach };
  return { ...facts, rerun: rerunFair(facts.settings, size, (share) => report(0.6 + 0.4 * share)) };
}
