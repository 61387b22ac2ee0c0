// The game's name and colour, and handing it in.
import { t } from '@lingui/core/macro';
import { Check, Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { STALL_LIMITS } from '../../main/contract/games/stall';
import { DESCRIPTION_LENGTH, STALL_COLOURS } from '../../main/contract/games/stall-design';
import type { StallColour } from '../../main/contract/games/stall-design';
import { Button } from '../controls/button';
import { send } from '../link/booth';
import type { Editing } from './editing';
import { Line, Naming } from './parts';
import { Around } from './surroundings';

export function Finish({ editing }: { editing: Editing }): VNode {
  const { browser } = useContext(Around);
  const design = editing.shown.value;
  const { status, isStall, code } = editing.saved.value;
  const naming = (field: 'name' | 'team' | 'description', label: string): VNode => (
    <Line label={label}>
      <Naming
        {...{ label, text: design[field] }}
        longest={field === 'description' ? DESCRIPTION_LENGTH : STALL_LIMITS.nameLength}
        onText={(text) => editing.attempt((game) => (game[field] = text))}
      />
    </Line>
  );
  const colours: Record<StallColour, string> = {
    ...{ red: t`Red`, orange: t`Orange`, gold: t`Gold`, green: t`Green` },
    ...{ teal: t`Teal`, blue: t`Blue`, purple: t`Purple`, pink: t`Pink` },
  };
  const standing = {
    draft: isStall
      ? t`Players keep the approved version until the organiser approves your changes.`
      : t`When it is ready, hand it in. The organiser approves it and gives it a float.`,
    'handed-in': t`Handed in. It is waiting for the organiser.`,
    approved: t`Approved. If you change it, it needs approving again.`,
  }[status];
  const handIn = async (): Promise<void> => {
    await editing.settled();
    await send('hand-in-design', { code });
    await editing.refresh();
  };
  return (
    <>
      {naming('name', t`Name of the game`)}
      {naming('team', t`Name of the team`)}
      {naming('description', t`A line for the poster`)}
      <div class="design-colours" role="group" aria-label={t`Colour`}>
        {(Object.keys(colours) as StallColour[]).map((colour) => (
          <Button
            key={colour}
            look="bare"
            label={colours[colour]}
            pressed={colour === design.colour}
            style={{ background: STALL_COLOURS[colour] }}
            onPress={() => editing.change((game) => (game.colour = colour))}
          >
            {colour === design.colour && <Check />}
          </Button>
        ))}
      </div>
      <div class="design-felt design-edge">
        <p role="status">{standing}</p>
        <Button
          look="gold"
          class="design-main"
          disabled={status !== 'draft' && standing}
          onPress={handIn}
        >
          {t`Hand it in`}
        </Button>
      </div>
      {browser && (
        <Button
          look="quiet"
          onPress={() => browser.download(`${design.name}.json`, JSON.stringify(design, null, 2))}
        >
          <Download /> {t`Save the game as a file`}
        </Button>
      )}
    </>
  );
}
