import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { refusalText } from '../../../main/contract/refusal-text';
import { useState } from 'preact/hooks';
import { Dialog } from '../../controls/dialog';
import { Problem, TextEntry } from '../../controls/text-entry';
import { ask } from '../../link/booth';
import { closeOverlay } from '../../shared/overlay';

interface NameEntryProps {
  /** Is given a name that was free a moment ago. Gives the reason if it is no good after all. */
  onName: (name: string) => Promise<string | null> | null;
  /** What to offer when the name is taken, since it may be their own from earlier. */
  whenTaken?: (name: string) => VNode;
  typed?: string;
  onClose?: () => void;
}

export function NameEntry({
  onName,
  whenTaken,
  typed = '',
  onClose = closeOverlay,
}: NameEntryProps): VNode {
  const [name, setName] = useState(typed);
  const [problem, setProblem] = useState<string | null>(null);
  const [isTaken, setTaken] = useState(false);
  const change = (changed: string): void => {
    setName(changed);
    setProblem(null);
    setTaken(false);
  };
  const submit = async (): Promise<void> => {
    const reply = await ask('check-name', { name });
    setTaken(!reply.ok && reply.code === 'name-taken');
    setProblem(reply.ok ? await onName(name) : refusalText(reply));
  };
  return (
    <Dialog title={t`What shall we call you?`} onClose={onClose}>
      <TextEntry
        label={t`Your name`}
        value={name}
        onChange={change}
        action={t`Next`}
        onSubmit={submit}
      >
        <div class="row name-problem">
          <Problem text={problem} />
          {isTaken && whenTaken?.(name)}
        </div>
      </TextEntry>
    </Dialog>
  );
}
