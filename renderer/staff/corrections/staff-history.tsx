import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CashierEntry, History } from '../../../main/contract/history';
import { Button } from '../../controls/button';
import { view } from '../../link/booth';
import { PlayerHistory } from '../../shared/history/player-history';
import { CorrectEntry } from './correct-entry';
import { AdjustBalance } from './corrections';
import { GiveSignIn } from './give-sign-in';
import { RoundTools } from './change-tools';

/** A player's history with the ways to correct it, until the results are final. */
export function StaffHistory(props: { playerId: number; onClose: () => void }): VNode {
  const { playerId } = props;
  const [task, setTask] = useState<'adjust' | 'pin' | null>(null);
  const [entry, setEntry] = useState<CashierEntry | null>(null);
  if (view().fair.state === 'finalised') return <PlayerHistory {...props} />;
  const onClose = (): void => setTask(null);
  const buttons = ({ maySignIn }: History): VNode => (
    <>
      {!maySignIn && <Button onPress={() => setTask('pin')}>{t`Set PIN`}</Button>}
      <Button onPress={() => setTask('adjust')}>{t`Adjust balance`}</Button>
    </>
  );
  const dialogs = ({ name, balanceCents }: History): VNode => (
    <>
      {entry && <CorrectEntry entry={entry} onClose={() => setEntry(null)} />}
      {task === 'pin' && <GiveSignIn {...{ playerId, name, onClose }} />}
      {task === 'adjust' && <AdjustBalance {...{ playerId, name, balanceCents, onClose }} />}
    </>
  );
  return (
    <PlayerHistory {...props} corrections={{ buttons, dialogs, onMend: setEntry, RoundTools }} />
  );
}
