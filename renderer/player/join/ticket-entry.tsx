import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../controls/dialog';
import { TextEntry } from '../../controls/text-entry';
import { useScanner } from '../../link/use-scanner';
import { closeOverlay } from '../../shared/overlay';

interface TicketEntryProps {
  title?: string;
  action?: string;
  /** Gives the reason if the ticket is no good. */
  onCode: (code: string) => Promise<string | null>;
  onClose?: () => void;
}

/** As the ticket prints it, so that a slip is easy to find. */
function inFours(typed: string): string {
  return typed.replace(/\s/g, '').replace(/.{4}(?=.)/g, '$& ');
}

export function TicketEntry(props: TicketEntryProps): VNode {
  const { title = t`Scan your ticket, or type its code`, action = t`Sign in`, onCode } = props;
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const present = async (typed: string): Promise<void> => setProblem(await onCode(typed));
  useScanner((scanned) => void present(scanned));
  return (
    <Dialog title={title} onClose={props.onClose ?? closeOverlay}>
      <TextEntry
        label={t`Ticket code`}
        capitals="all"
        value={code}
        onChange={(typed) => setCode(inFours(typed))}
        action={action}
        onSubmit={() => present(code)}
        problem={problem}
      />
    </Dialog>
  );
}
