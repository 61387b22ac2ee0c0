import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Keyboard } from '../../controls/keyboard';
import { ask } from '../../link/booth';

export function PasteDialog(props: { onText: (text: string) => void; onClose: () => void }): VNode {
  const [text, setText] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const paste = async (): Promise<void> => {
    const reply = await ask('read-clipboard', {});
    if (reply.ok) setText((typed) => typed + reply.result);
  };
  // The keyboard sees only the last line, so that each name gets its capital.
  const line = text.slice(text.lastIndexOf('\n') + 1);
  const typeLine = (typed: string): void =>
    setText(typed === line ? text.slice(0, -1) : text.slice(0, text.length - line.length) + typed);
  const done = (): void => {
    props.onClose();
    props.onText(text);
  };
  return (
    <Dialog title="Paste or type the names" onClose={props.onClose}>
      <div class="text-entry">
        <div class="roster-paste">
          <textarea
            ref={field}
            class="field scrolls"
            aria-label="Names"
            placeholder="One name a line, or rows copied from a spreadsheet"
            inputMode="none"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            // The kiosk has no menu, which is what would give these keys their meaning.
            onKeyDown={(event) => {
              if (event.key !== 'v' || !(event.ctrlKey || event.metaKey)) return;
              event.preventDefault();
              void paste();
            }}
          />
          <div class="column">
            <Button onPress={paste}>Paste</Button>
            <Button onPress={() => setText(`${text}\n`)}>New line</Button>
            <Button look="gold" disabled={text.trim() === ''} onPress={done}>
              Preview
            </Button>
          </div>
        </div>
        <Keyboard value={line} onChange={typeLine} />
      </div>
    </Dialog>
  );
}

