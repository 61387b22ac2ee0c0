import { t } from '@lingui/core/macro';
import { ScanLine, Ticket } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Proof } from '../../../main/contract/commands/joining';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { PinPad } from '../../controls/pin-pad';
import { closeOverlay } from '../../shared/overlay';
import { enter } from './arrival';
import { useScans } from './ticket';
import { TicketEntry } from './ticket-entry';

export interface KnownPlayer {
  playerId: number;
  name: string;
  hasPin?: boolean;
}

interface ProofProps {
  player: KnownPlayer;
  title: string;
  /** Gives the reason if the PIN or ticket is no good. */
  onProof: (proof: Proof) => Promise<string | null>;
  onClose?: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Asks one player for their PIN or ticket. */
export function ProofDialog(props: ProofProps): VNode {
  const { player, title, onProof, onClose = closeOverlay, children } = props;
  const [typesTicket, setTypesTicket] = useState(false);
  const present = (code: string): Promise<string | null> => onProof({ by: 'ticket', code });
  useScans(present);
  if (typesTicket)
    return <TicketEntry action={t`Next`} onCode={present} onClose={() => setTypesTicket(false)} />;
  return (
    <Dialog title={title} onClose={onClose} class="proof">
      {player.hasPin ? (
        <PinPad
          kind="player"
          prompt={t`Type your PIN.`}
          onPin={(pin) => onProof({ by: 'pin', playerId: player.playerId, pin })}
        />
      ) : (
        <div class="column no-pin">
          <ScanLine size={120} />
          <p class="lead">{t`You have no PIN yet, so scan your ticket.`}</p>
          <p class="muted">{t`No ticket? Ask a dealer or the organiser to set your PIN. There is no need to sign up again.`}</p>
        </div>
      )}
      <div class="row">
        <Button onPress={() => setTypesTicket(true)}>
          <Ticket size={32} /> {t`Use my ticket`}
        </Button>
        {children}
      </div>
    </Dialog>
  );
}

type SignInAsProps = Omit<ProofProps, 'onProof'> & { seat?: number };

/** Someone else who scans a ticket meanwhile gets a seat of their own, and this stays open. */
export function SignInAs({ seat, ...props }: SignInAsProps): VNode {
  const ownsDialog = (playerId: number | null): boolean => playerId === props.player.playerId;
  return <ProofDialog {...props} onProof={(proof) => enter(proof, { seat, ownsDialog })} />;
}
