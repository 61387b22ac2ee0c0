// The named prizes, for the room to see while there is still time to win them.
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { prizesOnOffer } from '../../../main/contract/prizes';
import { view } from '../../link/booth';
import './prize-list.css';

const EACH_MS = 5000;

export function PrizeList({ most }: { most?: number }): VNode | null {
  const prizes = prizesOnOffer(view().fair.settings).slice(0, most);
  if (prizes.length === 0) return null;
  return (
    <dl class="prize-list" aria-label={t`Prizes`}>
      {prizes.map(({ title, name }) => (
        <div key={title}>
          <dt>{title}</dt> <dd dir="auto">{name}</dd>
        </div>
      ))}
    </dl>
  );
}

/** For where there is only a line: each prize in turn, and then the `others`. */
export function PrizesInTurn({ others }: { others: ComponentChildren[] }): VNode {
  const prizes = prizesOnOffer(view().fair.settings).map(({ title, name }) => t`${title}: ${name}`);
  const lines = [...prizes, ...others.filter(Boolean)];
  const [turn, setTurn] = useState(0);
  const isSeveral = lines.length > 1;
  useEffect(() => {
    if (!isSeveral) return undefined;
    const timer = setInterval(() => setTurn((turn) => turn + 1), EACH_MS);
    return () => clearInterval(timer);
  }, [isSeveral]);
  return <>{lines[turn % lines.length]}</>;
}
