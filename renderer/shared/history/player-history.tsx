import './history.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CashierEntry } from '../../../main/contract/history';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Choice } from '../../controls/choice';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { LuckStory } from '../lesson/luck-story';
import { CorrectEntry } from '../../staff/corrections/correct-entry';
import { AdjustBalance } from '../../staff/corrections/corrections';
import { Entries } from './entries';
import { GiveSignIn } from '../../staff/corrections/give-sign-in';
import { RoundReplay } from './round-replay';
import { rankInWords } from './words';

const REFRESH_MS = 2000;

const TABS = [
  ['entries', 'History'],
  ['luck', 'Good or lucky?'],
] as const;

interface PlayerHistoryProps {
  playerId: number;
  onClose: () => void;
}

function HistoryDialog({ playerId, onClose }: PlayerHistoryProps): VNode {
  const { staff, fair } = view();
  const [tab, setTab] = useState<'entries' | 'luck'>('entries');
  const [page, setPage] = useState(0);
  const [roundId, setRoundId] = useState<number | null>(null);
  const [task, setTask] = useState<'adjust' | 'pin' | null>(null);
  const [entry, setEntry] = useState<CashierEntry | null>(null);
  // A correction made here comes back with a new view.
  const history = useQuery('history', { playerId, page }, { on: view(), everyMs: REFRESH_MS });
  const mayCorrect = staff !== null && fair.state !== 'finalised';
  return (
    <Dialog title={history?.name ?? 'History'} onClose={onClose} class="history">
      <div class="history-summary">
        <Choice label="Show" options={TABS} value={tab} onChoose={setTab} />
        {history && (
          <p>
            <strong>{moneyText(history.balanceCents)}</strong> {rankInWords(history)} ·{' '}
            {history.rounds} {history.rounds === 1 ? 'round' : 'rounds'}
          </p>
        )}
        {mayCorrect && history?.maySignIn === false && (
          <Button onPress={() => setTask('pin')}>Set PIN</Button>
        )}
        {mayCorrect && <Button onPress={() => setTask('adjust')}>Adjust balance</Button>}
      </div>
      <div class="history-box">
        {tab === 'luck' ? (
          <LuckStory playerId={playerId} />
        ) : roundId === null ? (
          history && (
            <Entries
              history={history}
              onPage={setPage}
              onShow={setRoundId}
              onMend={mayCorrect ? setEntry : undefined}
            />
          )
        ) : (
          <RoundReplay {...{ roundId, playerId, mayCorrect }} onBack={() => setRoundId(null)} />
        )}
      </div>
      {entry && <CorrectEntry entry={entry} onClose={() => setEntry(null)} />}
      {task === 'pin' && history && (
        <GiveSignIn playerId={playerId} name={history.name} onClose={() => setTask(null)} />
      )}
      {task === 'adjust' && history && (
        <AdjustBalance
          playerId={playerId}
          name={history.name}
          balanceCents={history.balanceCents}
          onClose={() => setTask(null)}
        />
      )}
    </Dialog>
  );
}

/** For staff, or for the player themselves. It closes when they lock the screen or leave the seat. */
export function PlayerHistory({ playerId, onClose }: PlayerHistoryProps): VNode | null {
  const { staff, table } = view();
  const isSignedIn =
    table.mode === 'self' && table.seats.some((seat) => seat?.playerId === playerId);
  const mayLook = staff !== null || isSignedIn;
  useEffect(() => void (mayLook || onClose()), [mayLook]);
  return mayLook ? <HistoryDialog key={`${playerId} ${staff}`} {...{ playerId, onClose }} /> : null;
}
