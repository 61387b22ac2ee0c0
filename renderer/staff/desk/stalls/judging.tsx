// A game's odds, as the organiser sees them before saying yes.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { DeskStall, JudgedDesign } from '../../../../main/contract/commands/stalls';
import { deviceWords } from '../../../../main/contract/games/stall-words';
import { moneyText } from '../../../../main/contract/money';
import { listText, percentText } from '../../../shared/format';

export function favoursPlayers({ analysis }: JudgedDesign): boolean {
  return analysis?.bets.some(({ houseEdge }) => houseEdge < 0) ?? false;
}

/** The one in play, or else the draft. */
export function mainDesign({ approved, draft }: DeskStall): JudgedDesign {
  return (approved ?? draft)!;
}

export function topPrizeCents({ design, analysis }: JudgedDesign): number {
  const tops = analysis?.bets.map((bet) => bet.topPrizeCents);
  return Math.max(
    0,
    ...(tops ?? design.bets.flatMap(({ prizes }) => prizes.map((prize) => prize.prizeCents))),
  );
}

export function edgeText({ design, analysis }: JudgedDesign): string {
  if (!analysis) return design.skill ? t`Game of skill` : t`Unfinished`;
  const edges = analysis.bets.map(({ houseEdge }) => houseEdge);
  const [least, most] = [percentText(Math.min(...edges), 1), percentText(Math.max(...edges), 1)];
  return least === most ? t`Edge ${least}` : t`Edge ${least} to ${most}`;
}

export function Judging({ judged }: { judged: JudgedDesign }): VNode {
  const { design, analysis, problem } = judged;
  if (problem) return <p class="desk-remark">{t`It cannot be played yet. ${problem}`}</p>;
  const cost = moneyText(design.costCents);
  return (
    <div class="scrolls stall-judging" role="group" aria-label={t`Bets and odds`} tabIndex={0}>
      {design.description && (
        <p class="desk-small" dir="auto">
          {design.description}
        </p>
      )}
      <p class="desk-small muted">
        {t`A play costs ${cost}.`}{' '}
        {design.skill
          ? t`A game of skill has no odds: its keeper says what was won.`
          : design.devices.map(deviceWords).join(' ')}
      </p>
      <table class="data-table desk-small">
        <thead>
          <tr>
            <th>{t`Bet`}</th>
            <th>{t`Prizes`}</th>
            {analysis && <th class="figure">{t`House edge`}</th>}
          </tr>
        </thead>
        <tbody>
          {design.bets.map(({ name, prizes }, place) => {
            const edge = analysis?.bets[place]?.houseEdge;
            return (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  {listText(prizes.map((prize) => `${prize.name} ${moneyText(prize.prizeCents)}`))}
                </td>
                {edge !== undefined && (
                  <td class={`figure ${edge < 0 ? 'loss' : ''}`}>
                    <b>{percentText(edge, 2)}</b>{' '}
                    {edge < 0 && <small>{t`Favours the player`}</small>}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
