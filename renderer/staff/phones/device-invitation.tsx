// Making a volunteer's phone a dealer's device, or a stall keeper's.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MOST_CAP_CENTS } from '../../../main/contract/commands/phones';
import { moneyText } from '../../../main/contract/money';
import { Dialog } from '../../controls/dialog';
import { ask, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { QrCode } from '../../shared/phones/qr-code';

/** About what a full table pays out in two hours, counted in starting balances. */
const CAP_IN_STARTS = 20;
/** Top-ups count too, and a cashier may take one from every guest. */
const CAP_WITH_TOP_UPS = 200;
const WATCH_INVITATION_MS = 500;

export function usualCapCents(user: 'dealer' | 'keeper'): number {
  const { startingCents, topUps } = view().fair.settings;
  const starts = user === 'dealer' && topUps.length > 0 ? CAP_WITH_TOP_UPS : CAP_IN_STARTS;
  return Math.min(starts * startingCents, MOST_CAP_CENTS);
}

export interface Invited {
  /** For a keeper's device. */
  stallId?: number;
  name: string;
  link: string;
  capCents: number;
}

/** The code must not outlive the screen that shows it, or a photograph of it would do. */
export function InvitationDialog(props: Invited & { onClose: () => void }): VNode {
  const { name, link, capCents, onClose } = props;
  const hosting = useQuery('phones', {}, { everyMs: WATCH_INVITATION_MS });
  const isOver = hosting?.invitationMs === null;
  useEffect(() => void (isOver && onClose()), [isOver]);
  useEffect(() => () => void ask('withdraw-invitation', {}), []);
  const seconds = Math.ceil((hosting?.invitationMs ?? 0) / 1000);
  const cap = moneyText(capCents);
  return (
    <Dialog title={t`Code for ${name}`} onClose={onClose}>
      <div class="device-invitation">
        <QrCode text={link} label={t`QR code for a dealer's device`} />
        <div class="column">
          <p>
            {props.stallId
              ? t`Whoever scans it first keeps this stall, and can do nothing else. Keep it out of the players' sight.`
              : t`Whoever scans it first can run a real table and the cashier, and pay out up to ${cap}. Keep it out of the players' sight.`}
          </p>
          <p class="muted" role="timer">
            {seconds > 0 &&
              plural(seconds, {
                one: 'It works once, for # more second.',
                other: 'It works once, for # more seconds.',
              })}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
