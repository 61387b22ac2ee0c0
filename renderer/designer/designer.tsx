// The designer of stall games. It fills the screen of the kiosk, a phone or a Chromebook.
import '../shared/lesson/chart.css';
import './designer.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refusalText } from '../../main/contract/refusal-text';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { ask } from '../link/booth';
import { Door } from './door';
import type { Opener } from './door';
import { Editing } from './editing';
import { Popup } from './parts';
import { Around } from './surroundings';
import type { Surroundings } from './surroundings';
import { Workshop } from './workshop';
import type { Tab } from './workshop';

export interface Opening {
  /** Without one, it opens at its door. */
  code?: string;
  tab?: Tab;
}

interface DesignerProps extends Opening {
  around: Surroundings;
  onClose: () => void;
}

export function Designer({ around, code, tab, onClose }: DesignerProps): VNode {
  const [editing, setEditing] = useState<Editing | null>(null);
  const [showsCode, setShowsCode] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const open: Opener = async (typed, isNew = false) => {
    const reply = await ask('open-design', { code: typed });
    if (!reply.ok) return refusalText(reply);
    around.browser?.keepCode(reply.result.code);
    setEditing(new Editing(reply.result));
    setShowsCode(isNew);
    return null;
  };
  useEffect(() => void (code && open(code).then(setProblem)), [code]);
  const isAtDoor = !editing && (!code || problem !== null);
  return (
    <Around.Provider value={around}>
      <Dialog
        title={editing?.shown.value.name ?? t`Design a game`}
        onClose={onClose}
        class="designer"
      >
        {editing && <Workshop editing={editing} first={tab} />}
        {isAtDoor && <Door open={open} problem={problem} />}
        {editing && showsCode && (
          <Popup title={t`Your team's code`} onClose={() => setShowsCode(false)}>
            <p class="design-felt design-code">{editing.code}</p>
            <p>{t`Write it down, and keep it in the team. It opens your game on any screen, and all that you do is saved as you go.`}</p>
            <Button
              look="gold"
              onPress={() => setShowsCode(false)}
            >{t`We have written it down`}</Button>
          </Popup>
        )}
      </Dialog>
    </Around.Provider>
  );
}
