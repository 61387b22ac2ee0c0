import { t } from '@lingui/core/macro';
import { Crown, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Leaderboard } from '../../../main/contract/commands/running';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { Name } from '../../controls/name';
import { view } from '../../link/booth';
import { nextMoment } from './moments';
import type { Moment, Told } from './moments';
import './moment-card.css';

const SHOWN_MS = 4500;
/** Early on the lead changes with every hand, and the board must be seen too. */
const REST_MS = 15_000;
/** As a share of the starting money. */
const LEAST_RECORD = 0.5;

/** The moment to show just now. While `mustWait`, news is kept for later. */
export function useMoment(board: Leaderboard | null, mustWait: boolean): Moment | null {
  const told = useRef<Told | null>(null);
  const restsUntilMs = useRef(0);
  const [moment, setMoment] = useState<Moment | null>(null);
  useEffect(() => {
    if (!board || moment) return;
    const leastCents = LEAST_RECORD * view().fair.settings.startingCents;
    const [next, after] = nextMoment(told.current, board, leastCents);
    if (next && (mustWait || performance.now() < restsUntilMs.current)) return;
    told.current = after;
    // A record often makes a leader, who follows at once.
    if (next?.kind === 'leader') restsUntilMs.current = performance.now() + SHOWN_MS + REST_MS;
    setMoment(next);
  }, [board, moment, mustWait]);
  useEffect(() => {
    if (!moment) return undefined;
    const timer = setTimeout(() => setMoment(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return mustWait || board?.frozen || board?.sealed ? null : moment;
}

/** It fills its parent, and is sized by that one's font. */
export function MomentCard({ moment }: { moment: Moment }): VNode {
  const [Icon, title, name, amount] =
    moment.kind === 'leader'
      ? [Crown, t`New leader`, moment.leader.name, moneyText(moment.leader.balanceCents)]
      : [Sparkles, t`Biggest win so far`, moment.win.name, signedMoneyText(moment.win.cents)];
  return (
    <div key={moment.kind} class={`moment ${moment.kind}`} role="status">
      <Icon />
      <h2>{title}</h2> <Name name={name} class={`moment-name ${name.length > 14 ? 'long' : ''}`} />{' '}
      <strong>{amount}</strong>
    </div>
  );
}
