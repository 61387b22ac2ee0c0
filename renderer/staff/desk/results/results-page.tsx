// The desk's Results page: the standings, settling a tie, making them final, and the prize-giving.
import { plural, t } from '@lingui/core/macro';
import { BadgeCheck, PartyPopper, Scale, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PrizeGiving } from '../../../../main/contract/commands/desk';
import { moneyText } from '../../../../main/contract/money';
import type { CommandType, InputOf } from '../../../../main/contract/requests';
import type { Standing } from '../../../../main/contract/results';
import { Button } from '../../../controls/button';
import { Confirm } from '../../../controls/dialog';
import { send, view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { numberText, timeText } from '../../../shared/format';
import { prizeName } from '../../../../main/contract/prizes';
import { RaffleButton } from '../charity/raffle-draw';
import { ClassFilter } from '../people/class-picker';
import { Remark } from '../remark';
import { CeremonyDialog } from './ceremony-dialog';
import { ExportButtons } from './export-buttons';
import { FinaliseDialog } from './finalise-dialog';
import { Deciders } from './review';
import { TieDialog, tieWords } from './tie-dialog';

const REFRESH_MS = 3000;

function StandingRow({ standing }: { standing: Standing }): VNode {
  const { rank, tied, name, prize, contending, rounds, balanceCents } = standing;
  return (
    <tr class={prize ? 'desk-winner' : ''}>
      <td>{tied ? `=${rank}` : rank}</td>
      <td>
        <bdi>{name}</bdi> {prize && <small class="desk-tag">{prizeName(prize)}</small>}
        {contending && <small class="desk-tag loss">{t`Tie`}</small>}
      </td>
      <td class="figure">{numberText(rounds)}</td>
      <td class="figure">{moneyText(balanceCents)}</td>
    </tr>
  );
}

function Standings({
  giving,
  isFinal,
  children,
}: {
  giving: PrizeGiving;
  isFinal: boolean;
  children: ComponentChildren;
}): VNode {
  const more = giving.playerCount - giving.standings.length;
  return (
    <section class="sheet">
      <h3>{isFinal ? t`Final standings` : t`Standings so far`}</h3>
      {!view().fair.settings.rankTopUps && (
        <p class="muted desk-small">{t`Top-ups are left out of the ranking.`}</p>
      )}
      {children}
      <div class="scrolls" tabIndex={0} role="group" aria-label={t`Standings`}>
        <table class="data-table">
          <thead>
            <tr>
              <th>{t`Rank`}</th>
              <th>{t`Name`}</th>
              <th class="figure">{t`Rounds`}</th>
              <th class="figure">{t`Balance`}</th>
            </tr>
          </thead>
          <tbody>
            {giving.standings.map((standing) => (
              <StandingRow key={standing.playerId} standing={standing} />
            ))}
          </tbody>
        </table>
      </div>
      {giving.playerCount === 0 && <p class="muted">{t`Nobody is ranked yet.`}</p>}
      {more > 0 && (
        <p class="muted desk-small">
          {plural(more, {
            one: `The saved results have # more.`,
            other: `The saved results have # more.`,
          })}
        </p>
      )}
    </section>
  );
}

export function ResultsPage(): VNode | null {
  const { state } = view().fair;
  const [dialog, setDialog] = useState<'finalise' | 'tie' | 'reopen' | null>(null);
  const [changes, setChanges] = useState(0);
  const refresh = { everyMs: REFRESH_MS, on: `${state} ${changes}` };
  const [className, setClassName] = useState<string>();
  const giving = useQuery('prize-giving', { className }, refresh);
  const board = useQuery('leaderboard', { count: 1 }, refresh);
  const backups = useQuery('list-backups', {}, refresh);
  const [isPeeking, setPeeking] = useState(false);
  if (!giving) return null;

  const { tie, record, standings, ceremonyShown } = giving;
  // The room may be watching this screen, and the record names the winner of a tie.
  const isSecret = ceremonyShown !== null && !isPeeking;
  const isFinal = state === 'finalised';
  const isOver = isFinal || state === 'closed';
  const isTied = tie?.settledBy === null;
  const close = (): void => setDialog(null);
  const change = async <Type extends CommandType>(
    type: Type,
    input: InputOf<Type>,
  ): Promise<void> => {
    await send(type, input);
    setChanges((count) => count + 1);
  };
  return (
    <div class="sheets">
      {isSecret ? (
        <section class="sheet">
          <h3>{t`Final standings`}</h3>
          <p class="muted">{t`Hidden until the ceremony has finished.`}</p>
          <Button
            look="quiet"
            onPress={() => setPeeking(true)}
          >{t`Show them on this screen`}</Button>
        </section>
      ) : (
        <Standings giving={giving} isFinal={isFinal}>
          <ClassFilter value={className} onChoose={setClassName} />
        </Standings>
      )}
      <div class="column desk-stack">
        <section class="sheet">
          <h3>{t`Prize-giving`}</h3>
          {!isOver && (
            <p class="muted">{t`Close the fair first. Until then, places can change.`}</p>
          )}
          {isOver && isTied && <Remark tone="failed">{tieWords(tie)}</Remark>}
          {board?.sealed && <p class="muted">{t`The public board stays dark until the reveal.`}</p>}
          <div class="desk-button-grid">
            {isFinal ? (
              <Button look="quiet" onPress={() => setDialog('reopen')}>
                <Undo2 size={28} /> {t`Reopen`}
              </Button>
            ) : (
              <Button
                look={isOver ? 'gold' : 'plain'}
                disabled={!isOver && t`Close the fair first, on the Fair page.`}
                onPress={() => setDialog('finalise')}
              >
                <BadgeCheck size={28} /> {t`Finalise`}
              </Button>
            )}
            {isOver && isTied ? (
              <Button look="gold" onPress={() => setDialog('tie')}>
                <Scale size={28} /> {t`Settle the tie`}
              </Button>
            ) : (
              <Button
                look={isFinal ? 'gold' : 'plain'}
                disabled={
                  isFinal
                    ? standings.length === 0 &&
                      !className &&
                      t`Nobody is ranked, so there are no winners.`
                    : t`Finalise the results first.`
                }
                onPress={() => change('reveal', { shown: ceremonyShown ?? 0 })}
              >
                <PartyPopper size={28} />{' '}
                {ceremonyShown === null ? t`Reveal the winners` : t`Carry on revealing`}
              </Button>
            )}
            <RaffleButton />
            {tie?.settledBy && !isFinal && (
              <Button look="quiet" onPress={() => change('unsettle-tie', {})}>
                {tie.settledBy === 'draw' ? t`Withdraw the draw` : t`Withdraw the play-off`}
              </Button>
            )}
          </div>
          {!isSecret && giving.deciders.length > 0 && <Deciders deciders={giving.deciders} />}
        </section>
        <section class="sheet">
          <h3>{t`Save the results`}</h3>
          <ExportButtons className={className} />
          {backups?.finalCopy && (
            <p class="muted desk-small">{t`A copy is kept as ${backups.finalCopy}`}</p>
          )}
          {backups?.warning && <Remark tone="failed">{backups.warning}</Remark>}
        </section>
        <section class="sheet">
          <h3>{t`On the record`}</h3>
          {record.length === 0 && (
            <p class="muted">{t`Finalising, reopening, settled ties and restores are listed here.`}</p>
          )}
          <ul class="desk-list desk-lines scrolls" aria-label={t`On the record`} tabIndex={0}>
            {!isSecret &&
              record.map(({ at, words }, index) => (
                <li key={index}>
                  <b>{timeText(at)}</b> <span>{words}</span>
                </li>
              ))}
          </ul>
        </section>
      </div>
      {dialog === 'finalise' && (
        <FinaliseDialog giving={giving} onConfirm={() => change('finalise', {})} onClose={close} />
      )}
      {dialog === 'tie' && tie && (
        <TieDialog
          tie={tie}
          onClose={close}
          onSettle={(playOffWinners) => change('settle-tie', { playOffWinners })}
        />
      )}
      {dialog === 'reopen' && (
        <Confirm
          title={t`Reopen the results?`}
          action={t`Reopen them`}
          onConfirm={() => change('reopen-results', {})}
          onClose={close}
        >{t`The fair goes back to closed, so that you can correct a mistake or add time. This goes on the record.`}</Confirm>
      )}
      {board?.ceremony && (
        <CeremonyDialog
          ceremony={board.ceremony}
          onShow={(shown, decisions) => {
            setPeeking(false);
            return change('reveal', { shown, decisions });
          }}
        />
      )}
    </div>
  );
}
