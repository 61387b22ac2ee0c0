import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { Keyboard } from '../../../controls/keyboard';

export function PasteDialog(props: { onText: (text: string) => void; onClose: () => void }): VNode {
  const [text, setText] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  // The keyboard sees only the last line, so that each name gets its capital.
  const line = text.slice(text.lastIndexOf('\n') + 1);
  const typeLine = (typed: string): void =>
    setText(typed === line ? text.slice(0, -1) : text.slice(0, text.length - line.length) + typed);
  const done = (): void => {
    props.onClose();
    props.onText(text);
  };
  return (
    <Dialog title={t`Paste or type the names`} onClose={props.onClose}>
      <div class="text-entry">
        <div class="roster-paste">
          <textarea
            ref={field}
            class="field scrolls"
            aria-label={t`Names`}
            placeholder={t`Paste rows from a spreadsheet with Ctrl+V, or type one name a line`}
            inputMode="none"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="column">
            <Button onPress={() => setText(`${text}\n`)}>{t`New line`}</Button>
            <Button
              look="gold"
              disabled={text.trim() === '' && t`Paste or type a name first.`}
              onPress={done}
            >{t`Preview`}</Button>
          </div>
        </div>
        <Keyboard value={line} onChange={typeLine} />
      </div>
    </Dialog>
  );
}
