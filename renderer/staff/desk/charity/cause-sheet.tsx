import { t } from '@lingui/core/macro';
import { ImagePlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture, PictureRole } from '../../../../main/contract/pictures';
import { Button } from '../../../controls/button';
import { Confirm } from '../../../controls/dialog';
import { TextDialog } from '../../../controls/text-dialog';
import { problemWith, send, view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { KeptPicture } from '../../../shared/charity/appeal';
import { FileBrowser } from '../place-picker';
import { Remark } from '../remark';
import { changeSettings } from '../settings/rows';
import { addPicture } from './add-picture';

export function CauseSheet(): VNode {
  const { cause } = view().fair.settings;
  const pictures = useQuery('appeal', {}, { on: view() })?.pictures ?? [];
  const [asking, setAsking] = useState<'cause' | PictureRole | null>(null);
  const [removing, setRemoving] = useState<Picture | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const { logo = [], sponsor = [] } = Object.groupBy(pictures, ({ role }) => role);
  const stopAsking = (): void => setAsking(null);
  const add = async (role: PictureRole, file: string): Promise<void> => {
    stopAsking();
    setProblem(null);
    setProblem(await addPicture(role, file));
  };
  const tile = (picture: Picture): VNode => (
    <Button
      key={picture.id}
      look="quiet"
      class="desk-picture"
      label={t`Remove ${{ name: picture.name }}`}
      onPress={() => setRemoving(picture)}
    >
      <KeptPicture picture={picture} /> <X size={24} />
    </Button>
  );
  return (
    <section class="sheet">
      <h3>{t`The cause`}</h3>
      <div class="row desk-raffle-prize">
        <Button onPress={() => setAsking('cause')}>
          <bdi>{cause || t`Say what it is for`}</bdi>
        </Button>
        {cause && (
          <Button
            look="quiet"
            label={t`Remove ${{ name: cause }}`}
            onPress={() => changeSettings({ cause: '' })}
          >
            <X size={28} />
          </Button>
        )}
      </div>
      <div class="desk-button-grid">
        <Button onPress={() => setAsking('logo')}>
          <ImagePlus size={28} /> {logo.length > 0 ? t`Change the logo` : t`Add a logo`}
        </Button>
        {logo.map(tile)}
      </div>
      <h3>{t`Sponsors`}</h3>
      <div class="desk-button-grid scrolls">
        <Button onPress={() => setAsking('sponsor')}>
          <ImagePlus size={28} /> {t`Add a sponsor`}
        </Button>
        {sponsor.map(tile)}
      </div>
      <div class="desk-foot">
        {problem ? (
          <Remark tone="failed">{problem}</Remark>
        ) : (
          <p class="muted desk-small">{t`The cause and the pictures are on the kiosk, the projector and the printed sheets.`}</p>
        )}
      </div>
      {asking === 'cause' && (
        <TextDialog
          title={t`The cause`}
          label={t`One line, such as "In aid of the lifeboat"`}
          action={t`Save`}
          capitals="first"
          initial={cause}
          onText={(text) => problemWith('change-settings', { changes: { cause: text } })}
          onClose={stopAsking}
        />
      )}
      {(asking === 'logo' || asking === 'sponsor') && (
        <FileBrowser
          title={t`Choose a picture`}
          lookingFor="picture"
          onPick={(file) => add(asking, file)}
          onClose={stopAsking}
        />
      )}
      {removing && (
        <Confirm
          title={t`Remove ${{ name: removing.name }}?`}
          action={t`Remove`}
          onConfirm={() => send('remove-picture', { id: removing.id })}
          onClose={() => setRemoving(null)}
        >
          <KeptPicture picture={removing} />
        </Confirm>
      )}
    </section>
  );
}
