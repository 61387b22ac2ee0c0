import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { refusalText } from '../../../main/contract/refusal-text';
import { Button } from '../../controls/button';
import { NewPinPad } from '../../controls/pin-pad';
import { ask } from '../../link/booth';
import { Question } from '../parts/field';
import { openSheet, Sheet } from '../parts/sheet';
import { enter } from './enter';
import { SignIn } from './sign-in';

export function SignUp(): VNode {
  const [name, setName] = useState<string | null>(null);
  const [takenName, setTakenName] = useState<string | null>(null);
  const check = async (typed: string): Promise<string | null> => {
    const reply = await ask('check-name', { name: typed });
    setTakenName(!reply.ok && reply.code === 'name-taken' ? typed : null);
    if (reply.ok) setName(typed);
    return reply.ok ? null : refusalText(reply);
  };
  if (name !== null) {
    return (
      <Sheet key="pin" title={t`Choose a PIN`}>
        <NewPinPad
          kind="player"
          prompt={t`Four digits, to reach your money from the kiosk or another phone.`}
          onPin={(pin) => enter({ by: 'sign-up', name, pin })}
        />
      </Sheet>
    );
  }
  return (
    <Sheet title={t`What shall we call you?`} isTall>
      <Question label={t`Your name`} action={t`Next`} onAnswer={check}>
        {takenName !== null && (
          <Button onPress={() => openSheet(<SignIn typed={takenName} />)}>{t`That is me`}</Button>
        )}
      </Question>
    </Sheet>
  );
}
