// The way in: start a game, open one by its team's code, or bring one in from a file.
import { t } from '@lingui/core/macro';
import { FileUp, KeyRound, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { DEVICE_KINDS, STALL_LIMITS } from '../../main/contract/games/stall';
import type { StallBeginning } from '../../main/contract/games/stall';
import { kindName } from '../../main/contract/games/stall-words';
import { errorText } from '../../main/contract/refusal';
import { refusalText } from '../../main/contract/refusal-text';
import type { Reply } from '../../main/contract/requests';
import { Button } from '../controls/button';
import { ask } from '../link/booth';
import { useQuery } from '../link/use-query';
import { StallLeaders } from '../shared/standings/stall-leaders';
import { Classics } from './classics';
import { whyTooBig } from './editing';
import { KIND_ICONS, Popup } from './parts';
import { Around } from './surroundings';

/** Gives the reason if it cannot be opened. */
export type Opener = (code: string, isNew?: boolean) => Promise<string | null>;

async function opened(reply: Reply<'new-design'>, open: Opener): Promise<string | null> {
  return reply.ok ? open(reply.result.code, true) : refusalText(reply);
}

async function bringIn(file: File, open: Opener): Promise<string | null> {
  const schema = await import('../../main/contract/games/stall-schema');
  try {
    const bytes = await file.slice(0, STALL_LIMITS.fileBytes + 1).arrayBuffer();
    const game = schema.parseStallDesign(schema.stallFileJson(new Uint8Array(bytes)));
    return whyTooBig(game) ?? (await opened(await ask('import-design', { game }), open));
  } catch (error) {
    return errorText(error);
  }
}

function FromFile({ open }: { open: Opener }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const take = async (picker: HTMLInputElement): Promise<void> => {
    const [file] = picker.files ?? [];
    if (file) setProblem(await bringIn(file, open));
    picker.value = '';
  };
  return (
    <>
      <Button look="quiet" onPress={() => input.current?.click()}>
        <FileUp /> {t`Open a file`}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => void take(currentTarget)}
      />
      {problem && (
        <p class="design-warning" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

export function Door({ open, problem }: { open: Opener; problem: string | null }): VNode {
  const { AskText, browser } = useContext(Around);
  const { mayStart } = useQuery('designing', {}) ?? {};
  const board = useQuery('stall-board', {}) ?? [];
  const [step, setStep] = useState<StallBeginning | 'code' | 'board' | null>(null);
  const onClose = (): void => setStep(null);
  const keptCode = browser?.keptCode ?? undefined;
  return (
    <div class="design-pane design-door scrolls">
      {problem && <p class="design-warning">{problem}</p>}
      <div class="design-actions">
        <Button look="gold" onPress={() => setStep('code')}>
          <KeyRound /> {t`We have a team code`}
        </Button>
        {board.length > 0 && (
          <Button look="quiet" onPress={() => setStep('board')}>
            <Trophy /> {t`The stalls' board`}
          </Button>
        )}
        {mayStart && browser && <FromFile open={open} />}
      </div>
      {mayStart && (
        <>
          <h3>{t`Start from a classic, and make it yours`}</h3>
          <Classics onPick={setStep} />
          <h3>{t`Or start from nothing`}</h3>
          <div class="design-tiles">
            {[...DEVICE_KINDS, 'skill' as const].map((kind) => {
              const Icon = KIND_ICONS[kind];
              return (
                <Button key={kind} onPress={() => setStep(kind)}>
                  <Icon /> {kind === 'skill' ? t`A game of skill` : kindName(kind)}
                </Button>
              );
            })}
          </div>
        </>
      )}
      {mayStart === false && (
        <p class="muted">{t`New games cannot be started now. Ask the organiser.`}</p>
      )}
      {step === 'board' && (
        <Popup title={t`The stalls' board`} onClose={onClose}>
          <StallLeaders board={board} />
        </Popup>
      )}
      {step === 'code' && (
        <AskText
          {...{ title: t`Your team's code`, label: t`Team code`, action: t`Open`, onClose }}
          {...{ initial: keptCode, isCode: true }}
          onText={(code) => open(code)}
        />
      )}
      {step && step !== 'code' && step !== 'board' && (
        <AskText
          {...{
            title: t`What is your team called?`,
            label: t`Name of the team`,
            action: t`Start`,
            onClose,
          }}
          onText={async (team) => opened(await ask('new-design', { team, from: step }), open)}
        />
      )}
    </div>
  );
}
