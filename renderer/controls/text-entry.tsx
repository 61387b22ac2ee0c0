import { t } from '@lingui/core/macro';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';
import { Keyboard } from './keyboard';

interface TextEntryProps extends ComponentProps<typeof Keyboard> {
  label: string;
  /** Without it there is no button, as in a search that answers while you type. */
  action?: string;
  onSubmit?: () => unknown;
  problem?: string | null;
  /** Shown between the field and the keyboard. */
  children?: ComponentChildren;
}

const LONGEST_TEXT = 200;

/** A field with our own keyboard. A real keyboard works too. */
export function TextEntry(props: TextEntryProps): VNode {
  const { label, value, action, onSubmit, problem, children, capitals } = props;
  const field = useRef<HTMLInputElement>(null);
  const onChange = (text: string): void => props.onChange(text.slice(0, LONGEST_TEXT));
  useLayoutEffect(() => field.current?.focus(), [label]);
  return (
    <div class="text-entry">
      <div class="row">
        <input
          ref={field}
          class="field"
          aria-label={label}
          placeholder={label}
          inputMode="none"
          dir="auto"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && onSubmit?.()}
        />
        {action && (
          <Button
            look="gold"
            disabled={value.trim() === '' && t`Type something first.`}
            onPress={() => onSubmit?.()}
          >
            {action}
          </Button>
        )}
      </div>
      {children ?? <Problem text={problem} />}
      <Keyboard value={value} onChange={onChange} capitals={capitals} />
    </div>
  );
}

/** Keeps its room while empty, so that nothing moves under a finger when a message comes. */
export function Problem({ text }: { text?: string | null }): VNode {
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
