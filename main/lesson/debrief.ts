import type { Debrief, DebriefPlayer } from '../contract/lesson/debrief';
import { APART_KINDS } from '../contract/lesson/lesson';
import type { WheelCounts } from '../contract/lesson/lesson';
import { mistakeText } from '../contract/lesson/lesson-text';
import { sumOf } from '../contract/money';
import type { Standing } from '../contract/results';
import { loadFair } from '../fair/fair-record';
import { roundCount } from '../fair/history/rounds';
import { membersOf } from '../fair/players/classes';
import { SELECT_PLAYERS } from '../fair/players/players';
import type { Player } from '../fair/players/players';
import { shownNamesIn } from '../fair/players/shown-names';
import { resultsOf } from '../fair/standings/standings';
import type { Store } from '../storage/store';
import { Appraiser } from './appraiser';
import { booksOf, nothingApart } from './books';
import { CardCounts } from './card-counts';
import { roundsOfClass } from './class-rounds';
import { addToTake, addToWheels, startTake } from './house';
import { rerunFair } from './rerun';
import { checkWheel } from './statistics';
import { mistakesOf, MOST_PATH_POINTS, StoryTally } from './story';
import { pointsOf } from './trail';

type Report = (share: number) => void;
type RoundFigures = Pick<Debrief, 'rounds' | 'take' | 'naturals' | 'busts' | 'wheels' | 'mistakes'>;

/** For all the players' paths together, which keeps the page of a huge fair small. */
const PATH_POINTS_BUDGET = 80_000;

function readRounds(
  store: Store,
  members: Set<number> | null,
  tallies: Map<number, StoryTally>,
  report: Report,
): RoundFigures {
  const appraiser = new Appraiser();
  const cards = new CardCounts();
  const take = { blackjack: startTake(), roulette: startTake() };
  const wheels: WheelCounts[] = [];
  const mistakes = new Map<string, Debrief['mistakes'][number]>();
  const rounds = { noCards: 0, voided: 0 };
  const total = roundCount(store);
  for (const round of roundsOfClass(store, members)) {
    report(round.id / total);
    const appraisal = appraiser.appraise(round);
    if (!appraisal) {
      if (round.status !== 'open') rounds[round.status === 'void' ? 'voided' : 'noCards']++;
      continue;
    }
    addToTake(take[appraisal.game], appraisal);
    if (appraisal.game === 'roulette') addToWheels(wheels, appraisal.record);
    else cards.add(appraisal);
    for (const seat of appraisal.seats) {
      tallies.get(seat.playerId)?.add(seat);
      for (const mistake of mistakesOf(seat)) {
        const key = `${mistakeText(mistake)} ${mistake.best}`;
        const { count = 0, costCents = 0 } = mistakes.get(key) ?? {};
        mistakes.set(key, {
          ...mistake,
          count: count + 1,
          costCents: costCents + mistake.costCents,
        });
      }
    }
  }
  return {
    rounds,
    take: { blackjack: pointsOf(take.blackjack), roulette: pointsOf(take.roulette) },
    ...cards.checks(),
    wheels: wheels.map(checkWheel),
    mistakes: [...mistakes.values()].sort((a, b) => b.count - a.count || b.costCents - a.costCents),
  };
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

function totals(players: DebriefPlayer[]): Pick<Debrief, 'parts' | 'apart'> {
  const apart = nothingApart();
  for (const kind of APART_KINDS) apart[kind] = sumOf(players, (player) => player.apart[kind]);
  const parts = {
    edgeCents: sumOf(players, ({ parts }) => parts.edgeCents),
    choicesCents: sumOf(players, ({ parts }) => parts.choicesCents),
    luckCents: sumOf(players, ({ parts }) => parts.luckCents),
  };
  return { parts, apart };
}

/** All that the record says, without the re-run. Call it inside a transaction. */
export function factsOf(
  store: Store,
  names: boolean,
  report: Report,
  typedClass?: string,
): Omit<Debrief, 'rerun'> {
  const { fair, className, standings } = resultsOf(store, typedClass);
  const members = className === undefined ? null : membersOf(store, className);
  const shownNames = shownNamesIn(store);
  const entrants = store
    .all<Player>(`${SELECT_PLAYERS} WHERE took_part ORDER BY players.id`)
    .filter(({ id }) => members?.has(id) ?? true);
  const { settings } = loadFair(store);
  const tallies = new Map(entrants.map(({ id }) => [id, new StoryTally()]));
  const figures = readRounds(store, members, tallies, (share) => report(0.7 * share));
  const mostPoints = Math.min(MOST_PATH_POINTS, PATH_POINTS_BUDGET / entrants.length);
  const players = inOrder(entrants, standings).map(([player, standing], index): DebriefPlayer => {
    report(0.7 + (0.3 * index) / entrants.length);
    // A class may hold no prize, so its own best are picked out.
    const isBestOfClass = members !== null && index < settings.prizeCount;
    const leads =
      standing !== null && (standing.prize !== null || standing.contending || isBestOfClass);
    return {
      ...tallies.get(player.id)!.story(booksOf(store, player, mostPoints)),
      name: names ? shownNames.get(player.id)!.publicName : `Player ${index + 1}`,
      rank: standing?.rank ?? null,
      leads,
    };
  });
  return { fair, className, settings, players, ...totals(players), ...figures };
}

export function debriefOf(
  store: Store,
  names: boolean,
  report: Report,
  className?: string,
): Debrief {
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
