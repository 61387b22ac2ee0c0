import { msg, plural, t } from '@lingui/core/macro';
import { ChartLine, DoorClosed, Download, Pause, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dashboard } from '../../../main/contract/commands/desk';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import type { FairState } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { clockTime, useFairSeconds } from '../../shared/fair-clock';
import { listText, numberText, timeText } from '../../shared/format';
import { LeaderList } from '../../shared/standings/leaders';
import { HostingAlert } from '../booths/hosting-alert';
import { deskPage } from './desk-page';
import { RehearsalButton } from './fairs/rehearsal-button';
import { StepsBefore } from './next-steps';
import { ClassFilter } from './people/class-picker';
import { Remark } from './remark';
import { PlacePicker } from './place-picker';
import { savedAt, useSlowCommand } from './slow-command';

const REFRESH_MS = 2000;
const EXTENSIONS = [5, 15, 30];

const STATES: Record<FairState, [heading: Message, advice: Message]> = {
  preparing: [msg`Preparing`, msg`Nobody can play for money until you open the fair.`],
  open: [msg`The fair is open`, msg`Tap Lock, at the top, to give this screen to the players.`],
  paused: [msg`Paused`, msg`The countdown stands still, and no new bet is taken.`],
  closed: [msg`Closed`, msg`Add time to play on, or go to the results to give the prizes.`],
  finalised: [msg`The results are final`, msg`Reveal the winners, and save the results.`],
};

function Figure({ name, value, detail }: Record<'name' | 'value' | 'detail', string>): VNode {
  return (
    <section class="sheet desk-figure" aria-label={name}>
      <p>{name}</p> <strong>{value}</strong> <small>{detail}</small>
    </section>
  );
}

function Figures({ figures }: { figures: Dashboard }): VNode {
  const { players, tookPart, seated, rounds, playersCents, chipsCents, houseCents } = figures;
  const [absent, staked] = [players - tookPart, moneyText(figures.stakedCents)];
  const attendance = [plural(seated, { one: `# seated`, other: `# seated` })];
  if (absent > 0) attendance.push(plural(absent, { one: `# yet to come`, other: `# yet to come` }));
  return (
    <div class="desk-figures">
      <Figure name={t`Players`} value={numberText(tookPart)} detail={listText(attendance)} />
      <Figure name={t`Rounds`} value={numberText(rounds)} detail={t`at all tables`} />
      <Figure
        name={t`Money in play`}
        value={moneyText(playersCents + Math.max(chipsCents, 0))}
        detail={
          chipsCents > 0
            ? t`${staked} staked now, ${moneyText(chipsCents)} in chips`
            : t`${staked} staked now`
        }
      />
      <Figure
        name={t`The house's take`}
        value={signedMoneyText(houseCents)}
        detail={
          figures.houseApartCents !== 0
            ? t`and ${signedMoneyText(figures.houseApartCents)} from quick rounds and corrections`
            : houseCents < 0
              ? t`the players are ahead`
              : t`what players have lost, in all`
        }
      />
    </div>
  );
}

function Controls(): VNode {
  const { state } = view().fair;
  const seconds = useFairSeconds();
  const [isClosing, setClosing] = useState(false);
  const isRunning = state === 'open' || state === 'paused';
  const isOver = state === 'closed' || state === 'finalised';
  const mayOpen = state !== 'open' && state !== 'finalised' && seconds !== 0;
  return (
    <>
      <p class="desk-countdown">
        {seconds === null ? <small>{t`No countdown`}</small> : clockTime(seconds)}
        {seconds !== null && (
          <small>
            {' '}
            {state === 'preparing'
              ? t`on the clock`
              : t({ message: 'left', context: 'beside a countdown' })}
          </small>
        )}
      </p>
      <div class="row desk-actions">
        {state === 'open' && (
          <Button onPress={() => send('pause-fair', {})}>
            <Pause size={28} /> {t`Pause`}
          </Button>
        )}
        {mayOpen && (
          <Button look={isOver ? 'plain' : 'gold'} onPress={() => send('open-fair', {})}>
            <Play size={28} /> {state === 'paused' ? t`Resume` : t`Open the fair`}
          </Button>
        )}
        {isRunning && (
          <Button onPress={() => setClosing(true)}>
            <DoorClosed size={28} /> {t`Close the fair`}
          </Button>
        )}
        {isOver && (
          <Button look="gold" onPress={() => (deskPage.value = 'results')}>
            <Trophy size={28} /> {t`Give the prizes`}
          </Button>
        )}
        {state === 'finalised' && (
          <Button onPress={() => (deskPage.value = 'debrief')}>
            <ChartLine size={28} /> {t`Teach the lesson`}
          </Button>
        )}
      </div>
      {seconds !== null && (isRunning || state === 'closed') && (
        <div class="row desk-actions">
          {EXTENSIONS.map((minutes) => (
            <Button
              key={minutes}
              look="quiet"
              onPress={() => send('extend-fair', { minutes })}
            >{t`Add ${minutes} min`}</Button>
          ))}
        </div>
      )}
      {isClosing && (
        <Confirm
          title={t`Close the fair?`}
          action={t`Close it`}
          onConfirm={() => send('close-fair', {})}
          onClose={() => setClosing(false)}
        >{t`Rounds under way will finish, and no new bet will be taken.`}</Confirm>
      )}
    </>
  );
}

/** Which class the projector and the leaderboard booths show. */
function BoardClassFilter({ hasBoard }: { hasBoard: boolean }): VNode | null {
  const [changes, setChanges] = useState(0);
  const classes = useQuery('classes', {});
  const board = useQuery('leaderboard', { count: 1, forRoom: true }, { on: changes });
  const choose = async (className?: string): Promise<void> => {
    await send('narrow-board', { className: className ?? null });
    setChanges(changes + 1);
  };
  // A choice that was made stays in sight, since the room's table on the kiosk follows it too.
  if (!classes?.length || (!hasBoard && board?.className === undefined)) return null;
  return (
    <div class="setting">
      <span>{t`Room's board`}</span>
      <ClassFilter value={board?.className} onChoose={choose} />
    </div>
  );
}

export function DashboardPage(): VNode {
  const { state, rehearsal, settings } = view().fair;
  const refresh = { everyMs: REFRESH_MS, on: state };
  const figures = useQuery('dashboard', {}, refresh);
  const backups = useQuery('list-backups', {}, refresh);
  const work = useSlowCommand();
  const [isExporting, setExporting] = useState(false);
  const [heading, advice] = STATES[state].map(say);
  const isShutOut =
    settings.joining === 'tickets' &&
    figures?.tickets === 0 &&
    state !== 'closed' &&
    state !== 'finalised';
  const latest = backups?.backups.find(({ kind }) => kind !== 'replaced');
  return (
    <>
      {figures ? <Figures figures={figures} /> : <div class="desk-figures" />}
      <div class="sheets">
        <section class="sheet">
          <h3>{heading}</h3>
          <p class="muted">{advice}</p>
          <Controls />
          {isShutOut && (
            <Remark tone="failed">{t`This fair is by ticket, and none has been made, so nobody can join. Print them under Prepare.`}</Remark>
          )}
          <div class="row desk-actions">
            {state !== 'preparing' && (
              <Button look="quiet" onPress={() => setExporting(true)}>
                <Download size={28} /> {t`Export CSV`}
              </Button>
            )}
            {rehearsal && <RehearsalButton />}
          </div>
          <BoardClassFilter hasBoard={(figures?.boardCount ?? 0) > 0} />
          {work.outcome}
          <div class="desk-foot">
            <HostingAlert />
            {backups?.warning && <Remark tone="failed">{backups.warning}</Remark>}
            {latest && !backups?.warning && (
              <p class="muted desk-small">{t`Last backup at ${timeText(latest.at)}.`}</p>
            )}
          </div>
        </section>
        {state === 'preparing' ? (
          <StepsBefore figures={figures} copiesFolder={backups?.folder ?? null} />
        ) : (
          <section class="sheet desk-leaders">
            <h3>{t`Leaders`}</h3>
            <LeaderList
              count={10}
              standings={figures?.winnersAreSecret ? [] : figures?.leaders}
              empty={
                figures?.winnersAreSecret
                  ? t`Hidden until the ceremony has finished.`
                  : t`Nobody has played yet.`
              }
            >
              {figures?.boardIsFrozen && t`The public board is frozen. Only you see these.`}
            </LeaderList>
          </section>
        )}
      </div>
      {isExporting && (
        <PlacePicker
          title={t`Where shall the results go?`}
          onClose={() => setExporting(false)}
          onPick={(folder) => work.run('export', { format: 'csv', folder }, savedAt)}
        />
      )}
    </>
  );
}
