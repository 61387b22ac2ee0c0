import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '@lingui/core/macro';
import { Button } from '../../controls/button';

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onEnter?: () => unknown;
  /** A code is typed in capitals, and a name with one to each word. */
  isCode?: boolean;
}

/** A text field, with the phone's own keyboard. */
export function Field({ label, value, onChange, onEnter, isCode }: FieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  return (
    <label class="labelled">
      {label}
      <input
        ref={input}
        class={`field ${isCode ? 'code' : ''}`}
        value={value}
        dir="auto"
        maxLength={200}
        autocapitalize={isCode ? 'characters' : 'words'}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && onEnter?.()}
      />
    </label>
  );
}

interface QuestionProps extends Pick<FieldProps, 'label' | 'isCode'> {
  action: string;
  initial?: string;
  /** Gives the reason if the answer is no good. */
  onAnswer: (typed: string) => Promise<string | null> | string | null;
  children?: ComponentChildren;
}

/** One field, its button, and room for a refusal. */
export function Question({
  action,
  initial = '',
  onAnswer,
  children,
  ...field
}: QuestionProps): VNode {
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<string | null>(null);
  const isBusy = useRef(false);
  const isBlank = typed.trim() === '';
  const submit = async (): Promise<void> => {
    if (isBlank || isBusy.current) return;
    isBusy.current = true;
    setProblem(await onAnswer(typed.trim()));
    isBusy.current = false;
  };
  const change = (text: string): void => {
    setTyped(text);
    setProblem(null);
  };
  return (
    <>
      <Field {...field} value={typed} onChange={change} onEnter={submit} />
      <Button look="gold" disabled={isBlank && t`Type something first.`} onPress={submit}>
        {action}
      </Button>
      <p class="problem" role="alert">
        {problem}
      </p>
      {children}
    </>
  );
}
