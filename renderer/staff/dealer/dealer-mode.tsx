// A volunteer's screen, behind the dealer's PIN: running a table, the cashier, and disputes.
// When it is locked the table stays the dealer's, and shows only a way to unlock it.
import { t } from '@lingui/core/macro';
import { ArrowLeftRight, Presentation, CircleHelp, Coins, Lock, Scale, Spade } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { useBackdrop } from '../../shared/backdrop';
import { Header } from '../../shared/header';
import { openOverlay } from '../../shared/overlay';
import { StaffHistory } from '../corrections/staff-history';
import { RoomNow } from '../room/room-now';
import { runningRoom } from '../room/running-room';
import { StaffButton, StaffDoor } from '../staff-door';
import { Cashier } from './cashier/cashier';
import { DealersTable } from './dealers-table';
import { DealersGuide } from './guide';
import { PlayerFinder } from './player-finder';
import { TablePicker } from './table-picker';
import './dealer.css';

type Page = 'table' | 'picker' | 'cashier' | 'room';

function LockedTable(): VNode {
  useBackdrop();
  return (
    <>
      <main class="fill row">
        <div class="panel locked-table">
          <Lock size={96} />
          <h2>{t`This table is locked`}</h2>
          <p class="lead">
            {view().table.roundIsOpen
              ? t`The round is saved, and waits for the dealer.`
              : t`If the dealer is not back in a few minutes, it opens for everyone.`}
          </p>
          <Button
            look="gold"
            onPress={() => openOverlay(<StaffDoor first="dealer" />)}
          >{t`Unlock`}</Button>
        </div>
      </main>
      <Header>
        <StaffButton />
      </Header>
    </>
  );
}

/** Its dialogs are its own children, so that locking takes them all away. */
function Unlocked(): VNode {
  const { mode, roundIsOpen } = view().table;
  const [wanted, setPage] = useState<Page>('table');
  const [dialog, setDialog] = useState<'finder' | 'guide' | null>(null);
  const [playerId, setPlayerId] = useState<number | null>(null);
  // A hand that the players began themselves is finished before the dealer takes over.
  const hasTable = mode !== 'self' || roundIsOpen;
  const room = view().room?.hasRealWheel ? runningRoom() : null;
  const page =
    (wanted === 'table' && !hasTable) || (wanted === 'room' && !room) ? 'picker' : wanted;
  const closeDialog = (): void => setDialog(null);
  const tab = (to: Page, words: string, Icon: typeof Lock, disabled: boolean | string): VNode => (
    <Button look="quiet" pressed={page === to} disabled={disabled} onPress={() => setPage(to)}>
      <Icon size={24} /> {words}
    </Button>
  );
  return (
    <div class="fill dealer-mode">
      {page === 'table' && <DealersTable onHistory={setPlayerId} />}
      {page === 'picker' && <TablePicker onChosen={() => setPage('table')} />}
      {page === 'cashier' && <Cashier />}
      {page === 'room' && room && <RoomNow {...room} />}
      <Header>
        <strong class="dealer-badge">{t`Dealer mode`}</strong>
        {tab('table', t`Table`, Spade, !hasTable && t`Choose how to run the table first.`)}
        {tab(
          'picker',
          t`Games`,
          ArrowLeftRight,
          isAnimating.value || (roundIsOpen && t`Finish this round first, or call it off.`),
        )}
        {room && tab('room', t`Room`, Presentation, isAnimating.value)}
        {tab('cashier', t`Cashier`, Coins, isAnimating.value)}
        <Button look="quiet" disabled={isAnimating.value} onPress={() => setDialog('finder')}>
          <Scale size={24} /> {t`Disputes`}
        </Button>
        <Button look="quiet" onPress={() => setDialog('guide')}>
          <CircleHelp size={24} /> {t`Guide`}
        </Button>
        <Button look="quiet" onPress={() => send('lock', {})}>
          <Lock size={24} /> {t`Lock`}
        </Button>
      </Header>
      {dialog === 'guide' && <DealersGuide onClose={closeDialog} />}
      {dialog === 'finder' && (
        <PlayerFinder
          title={t`Whose history?`}
          onFound={(player) => setPlayerId(player.playerId)}
          onClose={closeDialog}
        />
      )}
      {playerId !== null && <StaffHistory playerId={playerId} onClose={() => setPlayerId(null)} />}
    </div>
  );
}

export function DealerMode(): VNode {
  return view().staff ? <Unlocked /> : <LockedTable />;
}
