import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog';
import { TextEntry } from './text-entry';

interface TextDialogProps {
  title: string;
  label: string;
  action: string;
  initial?: string;
  capitals?: ComponentProps<typeof TextEntry>['capitals'];
  /** Gives the reason if the text is no good, and then the dialog stays open. */
  onText: (text: string) => Promise<string | null>;
  onClose: () => void;
}

/** Asks for one line of text. */
export function TextDialog(props: TextDialogProps): VNode {
  const { title, label, action, initial = '', onText, onClose } = props;
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const submit = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    const reason = await onText(text);
    setBusy(false);
    if (reason === null) onClose();
    else setProblem(reason);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <TextEntry
        {...{ label, action, problem }}
        capitals={props.capitals}
        value={text}
        onChange={setText}
        onSubmit={submit}
      />
    </Dialog>
  );
}
