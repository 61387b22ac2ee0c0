import { DoorClosed, Download, Pause, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dashboard } from '../../../main/contract/commands/desk';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import type { FairState } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { clockTime, useFairSeconds } from '../../shared/fair-clock';
import { LeaderList } from '../../shared/standings/leaders';
import { HostingAlert } from '../booths/hosting-alert';
import { deskPage } from './desk-page';
import { RehearsalButton } from './fairs/rehearsal-button';
import { ClassFilter } from './people/class-picker';
import { Remark, savedAt, useSlowCommand } from './slow-command';
import { timeOf } from './words';

const REFRESH_MS = 2000;
const EXTENSIONS = [5, 15, 30];

const STATES: Record<FairState, [heading: string, advice: string]> = {
  preparing: ['Preparing', 'Import your class, print tickets and check the settings. Then open.'],
  open: ['The fair is open', 'Tap Lock, at the top, to give this screen to the players.'],
  paused: ['Paused', 'The countdown stands still, and no new bet is taken.'],
  closed: ['Closed', 'Add time to play on, or go to the results to give the prizes.'],
  finalised: ['The results are final', 'Reveal the winners, and save the results.'],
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
  const count = (value: number): string => value.toLocaleString('en-US');
  const chips = chipsCents > 0 ? `, ${moneyText(chipsCents)} in chips` : '';
  const absent = players > tookPart ? `, ${count(players - tookPart)} yet to come` : '';
  return (
    <div class="desk-figures">
      <Figure name="Players" value={count(tookPart)} detail={`${seated} seated${absent}`} />
      <Figure name="Rounds" value={count(rounds)} detail="at all tables" />
      <Figure
        name="Money in play"
        value={moneyText(playersCents + Math.max(chipsCents, 0))}
        detail={`${moneyText(figures.stakedCents)} staked now${chips}`}
      />
      <Figure
        name="The house's take"
        value={signedMoneyText(houseCents)}
        detail={
          figures.houseApartCents !== 0
            ? `and ${signedMoneyText(figures.houseApartCents)} from quick rounds and corrections`
            : houseCents < 0
              ? 'the players are ahead'
              : 'what players have lost, in all'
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
        {seconds === null ? <small>No countdown</small> : clockTime(seconds)}
        {seconds !== null && <small> {state === 'preparing' ? 'on the clock' : 'left'}</small>}
      </p>
      <div class="row desk-actions">
        {state === 'open' && (
          <Button onPress={() => send('pause-fair', {})}>
            <Pause size={28} /> Pause
          </Button>
        )}
        {mayOpen && (
          <Button look={isOver ? 'plain' : 'gold'} onPress={() => send('open-fair', {})}>
            <Play size={28} /> {state === 'paused' ? 'Resume' : 'Open the fair'}
          </Button>
        )}
        {isRunning && (
          <Button onPress={() => setClosing(true)}>
            <DoorClosed size={28} /> Close the fair
          </Button>
        )}
        {isOver && (
          <Button look="gold" onPress={() => (deskPage.value = 'results')}>
            <Trophy size={28} /> Give the prizes
          </Button>
        )}
      </div>
      {seconds !== null && (isRunning || state === 'closed') && (
        <div class="row desk-actions">
          {EXTENSIONS.map((minutes) => (
            <Button key={minutes} look="quiet" onPress={() => send('extend-fair', { minutes })}>
              Add {minutes} min
            </Button>
          ))}
        </div>
      )}
      {isClosing && (
        <Confirm
          title="Close the fair?"
          action="Close it"
          onConfirm={() => send('close-fair', {})}
          onClose={() => setClosing(false)}
        >
          Rounds under way will finish, and no new bet will be taken.
        </Confirm>
      )}
    </>
  );
}

/** Which class the projector and the leaderboard booths show. */
function RoomsClass(): VNode | null {
  const [changes, setChanges] = useState(0);
  const classes = useQuery('classes', {});
  const board = useQuery('leaderboard', { count: 1, forRoom: true }, { on: changes });
  const choose = async (className?: string): Promise<void> => {
    await send('narrow-board', { className: className ?? null });
    setChanges(changes + 1);
  };
  if (!classes?.length) return null;
  return (
    <div class="setting">
      <span>Room's board</span>
      <ClassFilter value={board?.className} onChoose={choose} />
    </div>
  );
}

export function DashboardPage(): VNode {
  const { state, rehearsal } = view().fair;
  const refresh = { everyMs: REFRESH_MS, on: state };
  const figures = useQuery('dashboard', {}, refresh);
  const backups = useQuery('list-backups', {}, refresh);
  const work = useSlowCommand();
  const [heading, advice] = STATES[state];
  const latest = backups?.backups.find(({ kind }) => kind !== 'replaced');
  return (
    <>
      {figures ? <Figures figures={figures} /> : <div class="desk-figures" />}
      <div class="sheets">
        <section class="sheet">
          <h3>{heading}</h3>
          <p class="muted">{advice}</p>
          <Controls />
          <div class="row desk-actions">
            <Button look="quiet" onPress={() => work.run('export', { format: 'csv' }, savedAt)}>
              <Download size={28} /> Export CSV
            </Button>
            {rehearsal && <RehearsalButton />}
          </div>
          <RoomsClass />
          {work.outcome}
          <div class="desk-foot">
            <HostingAlert />
            {backups?.warning && <Remark tone="failed">{backups.warning}</Remark>}
            {latest && !backups?.warning && (
              <p class="muted desk-small">Last backup at {timeOf(latest.at)}.</p>
            )}
          </div>
        </section>
        <section class="sheet desk-leaders">
          <h3>Leaders</h3>
          <LeaderList
            count={10}
            standings={figures?.winnersAreSecret ? [] : figures?.leaders}
            empty={
              figures?.winnersAreSecret
                ? 'Hidden until the ceremony has finished.'
                : 'Nobody has played yet.'
            }
          >
            {figures?.boardIsFrozen && 'The public board is frozen. Only you see these.'}
          </LeaderList>
        </section>
      </div>
    </>
  );
}
