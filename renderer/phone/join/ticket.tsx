import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Question } from '../parts/field';
import { openSheet, Sheet } from '../parts/sheet';
import { enter } from './enter';

function NameForTicket({ code }: { code: string }): VNode {
  return (
    <Sheet title={t`What shall we call you?`} isTall>
      <Question
        label={t`Your name`}
        action={t`Play`}
        onAnswer={(name) => enter({ by: 'ticket', code, name })}
      />
    </Sheet>
  );
}

/** Gives the reason if the ticket is no good. */
export function presentTicket(code: string): Promise<string | null> {
  return enter({ by: 'ticket', code }, () => openSheet(<NameForTicket code={code} />));
}

export function TicketSheet(): VNode {
  return (
    <Sheet title={t`Your ticket`} isTall>
      <Question
        label={t`The code on your ticket`}
        isCode
        action={t`Play`}
        onAnswer={presentTicket}
      />
    </Sheet>
  );
}
