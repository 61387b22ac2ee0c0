import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CashierBooks } from '../../../../main/contract/commands/dealer';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { Name } from '../../../controls/name';
import { TextEntry } from '../../../controls/text-entry';
import { send } from '../../../link/booth';
import { NewNameQuestion } from '../new-name-question';

const MOST_STALLS_SHOWN = 6;

interface StallPickerProps {
  stalls: CashierBooks['stalls'];
  onPick: (name: string) => void;
  onClose: () => void;
}

export function StallPicker({ stalls, onPick, onClose }: StallPickerProps): VNode {
  const [typed, setTyped] = useState('');
  const [similar, setSimilar] = useState<string[] | null>(null);
  const newName = typed.trim();
  const matches = stalls
    .map(({ name }) => name)
    .filter((name) => name.toLowerCase().includes(newName.toLowerCase()));
  const pick = (name: string): void => {
    onPick(name);
    onClose();
  };
  const submit = async (): Promise<void> => {
    const known = matches.find((name) => name.toLowerCase() === newName.toLowerCase());
    if (known) return pick(known);
    const reply = newName && (await send('find-similar', { name: newName }));
    if (reply) setSimilar([...new Set([...reply.result.stalls, ...matches])].slice(0, 3));
  };
  return (
    <Dialog title={t`Which stall?`} onClose={onClose}>
      <TextEntry
        label={t`The stall's name`}
        value={typed}
        onChange={setTyped}
        action={t`Use this name`}
        onSubmit={submit}
      >
        <div class="matches" role="group" aria-label={t`Known stalls`}>
          {matches.slice(0, MOST_STALLS_SHOWN).map((name) => (
            <Button key={name} look="gold" onPress={() => pick(name)}>
              <Name name={name} />
            </Button>
          ))}
          {matches.length === 0 && <p class="muted">{t`No stall has that name yet.`}</p>}
        </div>
      </TextEntry>
      <NewNameQuestion
        title={t`Open a new stall, "${newName}"?`}
        action={t`Yes, a new stall`}
        similar={similar && similar.map((name) => ({ name, onPick: () => pick(name) }))}
        onConfirm={() => pick(newName)}
        onClose={() => setSimilar(null)}
      >{t`It will have takings of its own.`}</NewNameQuestion>
    </Dialog>
  );
}
