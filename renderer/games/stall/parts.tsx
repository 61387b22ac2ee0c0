// What a stall looks like on the kiosk and on a phone alike. It is all measured in em.
import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { STALL_COLOURS } from '../../../main/contract/games/stall-design';
import type { StallColour, StallRules } from '../../../main/contract/games/stall-design';
import { deviceWords, fractionValue, prizeWords } from '../../../main/contract/games/stall-words';
import { moneyText } from '../../../main/contract/money';
import { view } from '../../link/booth';
import { percentText } from '../../shared/format';
import { rulesShown, stallShown } from './words';
import './stall.css';

export function stallStyle(colour: StallColour): CSSProperties {
  return { '--stall': STALL_COLOURS[colour] };
}

export function Awning(): VNode {
  const { name } = rulesShown();
  return (
    <div class="stall-awning">
      <h2 class="one-line" dir="auto">
        {name}
      </h2>
    </div>
  );
}

/** Over the devices of a stall that takes no plays. */
export function StateSign(): VNode | null {
  const { state } = stallShown();
  return state === 'open' ? null : (
    <p class="stall-state">
      {state === 'bust' ? t`Gone bust` : t({ message: 'Closed', context: 'state of a stall' })}
    </p>
  );
}

export function chanceText(fraction: string): string {
  const chance = fractionValue(fraction);
  const least = percentText(0.0001, 2);
  if (chance > 0 && chance < 0.0001) return `< ${least}`;
  return percentText(chance, chance > 0 && chance < 0.01 ? 2 : 1);
}

interface PrizesProps {
  rules: StallRules;
  bet: number;
  /** The place of the prize that has just been won. */
  won?: number | null;
  /** How many lines there is room for. */
  lines?: number;
  /** Whether each prize says what wins it. */
  isExplained?: boolean;
}

/** A bet's prizes, with their chances. It has only spans, so that it can be on a button. */
export function Prizes({ rules, bet, won, lines = Infinity, isExplained }: PrizesProps): VNode {
  const prizes = rules.bets[bet]?.prizes ?? [];
  const room = prizes.length > lines ? Math.max(1, lines - 1) : lines;
  const first = Math.max(0, (won ?? 0) - room + 1);
  const more = prizes.length - room;
  return (
    <span class="stall-prizes">
      {prizes.slice(first, first + room).map(({ name, prizeCents, when }, offset) => {
        const chance = rules.odds?.[bet]?.chances[first + offset];
        return (
          <span key={first + offset} class={`stall-prize ${first + offset === won ? 'won' : ''}`}>
            <bdi class="one-line">{name}</bdi> <small>{chance && chanceText(chance)}</small>{' '}
            <b>{moneyText(prizeCents)}</b>{' '}
            {isExplained && <span class="stall-rule">{prizeWords(when, rules.devices)}</span>}
          </span>
        );
      })}
      {more > 0 && lines > 1 && (
        <small>
          {plural(more, {
            one: '# more prize',
            other: '# more prizes',
          })}
        </small>
      )}
    </span>
  );
}

export function edgeInWords({ odds }: StallRules, bet: number): string {
  const houseEdge = odds?.[bet]?.houseEdge;
  if (houseEdge === undefined) return t`Odds hidden`;
  const share = percentText(Math.abs(houseEdge), 1);
  return houseEdge < 0 ? t`Favours the player by ${share}` : t`House edge ${share}`;
}

/** The body of "How to play". `children` say how to bet on this kind of screen. */
export function StallRulesText({ children }: { children: ComponentChildren }): VNode {
  const rules = rulesShown();
  const { team, description, balanceCents } = stallShown();
  const [cost, most] = [moneyText(rules.costCents), moneyText(view().table.limits.maxCents)];
  const float = moneyText(balanceCents);
  return (
    <>
      <section class="stall-about">
        {team && <h3>{t`By ${team}`}</h3>}
        {description && <p dir="auto">{description}</p>}
        <p>{rules.devices.map(deviceWords).join(' ')}</p>
        <p>{t`A play costs ${cost}, which is never handed back. You win the first prize on the list that fits, or nothing.`}</p>
        <p>
          {children} {t`Twice the stake wins twice the prize. You can stake up to ${most}.`}
        </p>
        <p>{t`The stall pays prizes from its own money, and has ${float}.`}</p>
      </section>
      {rules.bets.map(({ name }, bet) => (
        <section key={name} class="stall-bet" style={stallStyle(rules.colour)}>
          <span class="stall-bet-name">
            <bdi class="one-line">{name}</bdi> <small>{edgeInWords(rules, bet)}</small>
          </span>
          <Prizes rules={rules} bet={bet} isExplained />
        </section>
      ))}
    </>
  );
}
