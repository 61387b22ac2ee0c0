import { useEffect, useState } from 'preact/hooks';
import type { CommandType, InputOf, ResultOf } from '../../main/contract/requests';
import { ask } from './booth';

interface Refresh {
  /** Asks again whenever this changes. */
  on?: unknown;
  everyMs?: number;
}

/** The latest answer to a command that only reads. Null until the first, or if it is refused. */
export function useQuery<Type extends CommandType>(
  type: Type,
  input: InputOf<Type>,
  { on, everyMs }: Refresh = {},
): ResultOf<Type> | null {
  const [result, setResult] = useState<ResultOf<Type> | null>(null);
  useEffect(() => {
    let isWanted = true;
    let isAsking = false;
    const refresh = (): void => {
      // While a phone's link is down, questions would pile up and all be sent when it is back.
      if (isAsking) return;
      isAsking = true;
      void ask(type, input)
        .then((reply) => isWanted && setResult(reply.ok ? reply.result : null))
        .finally(() => (isAsking = false));
    };
    refresh();
    const timer = everyMs === undefined ? undefined : setInterval(refresh, everyMs);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [type, JSON.stringify(input), on, everyMs]);
  return result;
}
