// The way in for phones, as the attract screen and the projector show it.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { JoinLink } from '../../../main/contract/commands/phones';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { QrCode } from './qr-code';
import './join-card.css';

const REFRESH_MS = 2000;

/** Null while phones are off, and once there is nothing left to join. */
export function useJoinLink(): JoinLink | null {
  const link = useQuery('join-link', {}, { everyMs: REFRESH_MS });
  const { state } = view().fair;
  return state === 'closed' || state === 'finalised' ? null : link;
}

/** If it must take two lines, the key goes on the second. */
export function TypedAddress({ typed }: { typed: string }): VNode {
  const keyAt = typed.lastIndexOf('/');
  return (
    <p class="typed-address" dir="ltr">
      <span>{typed.slice(0, keyAt)}</span>
      <span>{typed.slice(keyAt)}</span>
    </p>
  );
}

export function JoinCard({ link }: { link: JoinLink }): VNode {
  return (
    <aside class="panel join-card" aria-label={t`Play on your phone`}>
      <QrCode text={link.link} label={t`QR code to join`} />
      <div>
        <h2>{t`Play on your phone`}</h2>
        <p class="muted">{t`Join the Wi-Fi, then scan or type:`}</p>
        <TypedAddress typed={link.typed} />
      </div>
    </aside>
  );
}
