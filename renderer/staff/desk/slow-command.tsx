import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { refusalText } from '../../../main/contract/refusal-text';
import type { CommandType, InputOf, ResultOf } from '../../../main/contract/requests';
import { ask } from '../../link/booth';
import { Remark } from './remark';
import type { Tone } from './remark';

export interface SlowCommand {
  isBusy: boolean;
  /** Goes up each time the command ends, for a query that should then be asked again. */
  count: number;
  /** How the command went. It stays, because a path takes time to read. */
  outcome: VNode | null;
  run<Type extends CommandType>(
    type: Type,
    input: InputOf<Type>,
    words: (result: ResultOf<Type>) => string | { failed: string },
  ): Promise<void>;
}

/** For commands that take time. One runs at a time, so a double tap does nothing twice. */
export function useSlowCommand(): SlowCommand {
  const [said, setSaid] = useState<{ tone: Tone; text: string } | null>(null);
  const state = useRef({ isBusy: false, count: 0 }).current;
  return {
    ...state,
    outcome: said && <Remark tone={said.tone}>{said.text}</Remark>,
    async run(type, input, words) {
      if (state.isBusy) return;
      state.isBusy = true;
      setSaid({ tone: 'busy', text: t`Working on it…` });
      const reply = await ask(type, input);
      Object.assign(state, { isBusy: false, count: state.count + 1 });
      const text = reply.ok ? words(reply.result) : { failed: refusalText(reply) };
      setSaid(
        typeof text === 'string' ? { tone: 'done', text } : { tone: 'failed', text: text.failed },
      );
    },
  };
}

export const savedAt = ({ path }: { path: string }): string => t`Saved ${path}`;
