import { useEffect, useRef, useState } from 'preact/hooks';
import type { CommandType, InputOf, Reply } from '../../main/contract/requests';
import { ask } from '../link/booth';

const RETRY_MS = 1500;

/**
 * Like `useQuery`, for a question that takes work: only one is ever on its way, and the last
 * answer stays until the next comes. It is asked again when `input` or `on` changes.
 */
export function useLatest<Type extends CommandType>(
  type: Type,
  input: InputOf<Type>,
  on: unknown,
): { reply: Reply<Type> | null; isFresh: boolean } {
  const wanted = JSON.stringify([input, on]);
  const [got, setGot] = useState<{ key: string; reply: Reply<Type> | null }>({
    key: '',
    reply: null,
  });
  const isAsking = useRef(false);
  useEffect(() => {
    if (isAsking.current || got.key === wanted) return;
    isAsking.current = true;
    void ask(type, input).then(async (reply) => {
      const mustWait = !reply.ok && reply.code === 'slow-down';
      if (mustWait) await new Promise((done) => setTimeout(done, RETRY_MS));
      isAsking.current = false;
      setGot(mustWait ? { ...got } : { key: wanted, reply });
    });
  }, [wanted, got]);
  return { reply: got.reply, isFresh: got.key === wanted };
}
