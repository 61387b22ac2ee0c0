// One player's history: every entry in their ledger, each round replayed, and how lucky they were.
// Players and staff see the same dialog, and staff hand it their ways to correct things.
import { plural, t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { raffleTicketsText } from '../../../main/contract/charity-words';
import type { CashierEntry, History } from '../../../main/contract/history';
import { moneyText } from '../../../main/contract/money';
import { Choice } from '../../controls/choice';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { LuckStory } from '../lesson/luck-story';
import { Entries } from './entries';
import { RoundReplay } from './round-replay';
import type { RoundToolsProps } from './round-replay';
import { rankInWords } from './words';
import './history.css';

const REFRESH_MS = 2000;

interface Corrections {
  /** Shown beside the balance. */
  buttons: (history: History) => VNode;
  dialogs: (history: History) => VNode;
  onMend: (entry: CashierEntry) => void;
  RoundTools: ComponentType<RoundToolsProps>;
}

interface PlayerHistoryProps {
  playerId: number;
  corrections?: Corrections;
  onClose: () => void;
}

function HistoryDialog({ playerId, corrections, onClose }: PlayerHistoryProps): VNode {
  const [tab, setTab] = useState<'entries' | 'luck'>('entries');
  const [page, setPage] = useState(0);
  const [roundId, setRoundId] = useState<number | null>(null);

  // A correction made here comes back with a new view.
  const history = useQuery('history', { playerId, page }, { on: view(), everyMs: REFRESH_MS });
  const tickets = history && raffleTicketsText(history.balanceCents, view().fair.settings);
  const tabs = [
    ['entries', t`History`],
    ['luck', t`Good or lucky?`],
  ] as const;
  return (
    <Dialog title={history?.name ?? t`History`} onClose={onClose} class="history">
      <div class="history-summary">
        <Choice label={t`Show`} options={tabs} value={tab} onChoose={setTab} />
        {history && (
          <p>
            <strong>{moneyText(history.balanceCents)}</strong> {rankInWords(history)} ·{' '}
            {plural(history.rounds, { one: `# round`, other: `# rounds` })}
            {tickets && ` · ${tickets}`}
          </p>
        )}
        {history && corrections?.buttons(history)}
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
              onMend={corrections?.onMend}
            />
          )
        ) : (
          <RoundReplay
            {...{ roundId, playerId }}
            Tools={corrections?.RoundTools}
            onBack={() => setRoundId(null)}
          />
        )}
      </div>
      {history && corrections?.dialogs(history)}
    </Dialog>
  );
}

/** For staff, or for the player themselves. It closes when they lock the screen or leave the seat. */
export function PlayerHistory(props: PlayerHistoryProps): VNode | null {
  const { playerId, onClose } = props;
  const { staff, table } = view();
  const isSignedIn =
    table.mode === 'self' && table.seats.some((seat) => seat?.playerId === playerId);
  const mayLook = staff !== null || isSignedIn;
  useEffect(() => void (mayLook || onClose()), [mayLook]);
  return mayLook ? <HistoryDialog key={`${playerId} ${staff}`} {...props} /> : null;
}
