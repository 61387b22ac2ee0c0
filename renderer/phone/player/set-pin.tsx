import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { refusalText } from '../../../main/contract/refusal-text';
import { NewPinPad } from '../../controls/pin-pad';
import { ask } from '../../link/booth';
import { notify } from '../../link/notice';
import { Question } from '../parts/field';
import { closeSheet, Sheet } from '../parts/sheet';

/** For someone who came in by ticket. The ticket is asked for again, in case the phone was lent. */
export function SetPinSheet({ seat }: { seat: number }): VNode {
  const [code, setCode] = useState<string | null>(null);
  const check = async (typed: string): Promise<string | null> => {
    const reply = await ask('check-ticket', { seat, code: typed });
    if (reply.ok) setCode(typed);
    return reply.ok ? null : refusalText(reply);
  };
  const save = async (pin: string): Promise<string | null> => {
    const reply = await ask('set-pin', { seat, pin, code: code ?? '' });
    if (!reply.ok) return refusalText(reply);
    closeSheet();
    notify(t`Your PIN is set. Next time, tap "I'm back".`);
    return null;
  };
  return (
    <Sheet title={t`Choose a PIN`} isTall={code === null}>
      {code === null ? (
        <Question label={t`The code on your ticket`} isCode action={t`Next`} onAnswer={check} />
      ) : (
        <NewPinPad
          kind="player"
          prompt={t`Four digits, to sign in without your ticket.`}
          onPin={save}
        />
      )}
    </Sheet>
  );
}
