// How the room chose, beside the best play and what each choice was worth.
import { plural, select, t } from '@lingui/core/macro';
import { Star } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Action } from '../../../../main/contract/games/blackjack';
import { moneyText, signedMoneyText, sumOf } from '../../../../main/contract/money';
import type { HandTally } from '../../../../main/contract/room';
import { listText, percentText } from '../../../shared/format';
import { ACTION_WORDS, totalInWords } from '../words';

/** Worths are given for a bet of this much. */
const UNIT_CENTS = 100;
/** More rows than this would be too small for the back of a hall. */
const MOST_ROWS = 9;
const MOST_IN_BRIEF = 2;

function shareWho(action: Action, share: string): string {
  return select(action, {
    hit: `${share} hit`,
    stand: `${share} stood`,
    double: `${share} doubled`,
    split: `${share} split`,
    surrender: `${share} gave up`,
    insure: `${share} insured`,
    other: `${share} did not insure`,
  });
}

export function moreHands(count: number): string {
  return plural(count, { one: '# more hand', other: '# more hands' });
}

function choosersOf({ choices }: HandTally): number {
  return sumOf(choices, ({ players }) => players);
}

/** Such as "61% hit, 39% stood". The two commonest choices are as much as a heading can hold. */
export function tallyInWords(tally: HandTally): string | null {
  const made = tally.choices.filter(({ players }) => players > 0);
  const words = made
    .sort((a, b) => b.players - a.players)
    .slice(0, 2)
    .map(({ action, players }) => shareWho(action, percentText(players / choosersOf(tally))));
  return made.length > 0 ? listText(words) : null;
}

function Apart({ timedOut, couldNotAfford }: HandTally): VNode | null {
  const lines = [
    timedOut > 0 && plural(timedOut, { one: '# ran out of time.', other: '# ran out of time.' }),
    couldNotAfford > 0 &&
      plural(couldNotAfford, {
        one: '# could not afford the best play.',
        other: '# could not afford the best play.',
      }),
  ].filter(Boolean);
  return lines.length > 0 ? <p class="muted apart">{lines.join(' ')}</p> : null;
}

function OneHand({ tally }: { tally: HandTally }): VNode {
  const { choices, best, total } = tally;
  const choosers = choosersOf(tally);
  return (
    <div>
      <table>
        <thead>
          <tr>
            <th scope="col">
              {best === 'insure' || best === 'decline'
                ? t`Insurance`
                : t`Holding ${{ total: totalInWords(total) }}`}
            </th>
            <th scope="col">{t`Chose it`}</th>
            <th scope="col">{t`Average result for ${{ amount: moneyText(UNIT_CENTS) }} bet`}</th>
          </tr>
        </thead>
        <tbody>
          {choices
            .toSorted((a, b) => b.worth - a.worth)
            .map(({ action, players, worth }) => {
              const share = choosers > 0 ? players / choosers : 0;
              return (
                <tr key={action} class={action === best ? 'best' : ''} style={{ '--share': share }}>
                  <th scope="row">
                    {ACTION_WORDS[action].name}{' '}
                    {action === best && (
                      <small>
                        <Star /> {t`Best play`}
                      </small>
                    )}
                  </th>
                  <td>{percentText(share)}</td>
                  <td>{signedMoneyText(worth * UNIT_CENTS)}</td>
                </tr>
              );
            })}
        </tbody>
      </table>
      <Apart {...tally} />
    </div>
  );
}

/** A hand that there is no room for in full. */
function InBrief({ tally }: { tally: HandTally }): VNode {
  const [total, best] = [totalInWords(tally.total), ACTION_WORDS[tally.best].name];
  const chose = tallyInWords(tally) ?? t`nobody chose`;
  return <p class="brief">{t`Holding ${total}: ${chose}. Best play: ${best}.`}</p>;
}

function rowsOf(tallies: readonly HandTally[]): number {
  return sumOf(tallies, ({ choices }) => choices.length + 1);
}

/** The most widely held hands in full, the next in a line each, and any others only counted. */
export function Tally({ tallies }: { tallies: readonly HandTally[] }): VNode {
  const most = rowsOf(tallies) <= MOST_ROWS ? MOST_ROWS : MOST_ROWS - MOST_IN_BRIEF;
  const full = tallies.filter((_, index) => rowsOf(tallies.slice(0, index + 1)) <= most);
  const brief = tallies.slice(full.length, full.length + MOST_IN_BRIEF);
  const more = tallies.length - full.length - brief.length;
  return (
    <section
      class={`panel stage-panel room-tally ${tallies.length > 1 ? 'several' : ''}`}
      style={{ '--rows': rowsOf(full) + brief.length }}
      aria-label={t`How the room chose`}
    >
      {full.map((tally, index) => (
        <OneHand key={index} tally={tally} />
      ))}
      {brief.map((tally, index) => (
        <InBrief key={index} tally={tally} />
      ))}
      {more > 0 && <p class="brief">{moreHands(more)}</p>}
    </section>
  );
}
