import { plural, t } from '@lingui/core/macro';
import { ArrowUp, FileText, Folder, FolderOutput, Usb } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Listing } from '../../../main/contract/commands/desk-files';
import { refusalText } from '../../../main/contract/refusal-text';
import type { InputOf } from '../../../main/contract/requests';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { ask } from '../../link/booth';
import { Remark } from './remark';
import './place-picker.css';

/** So that a stick shows up by itself once it is plugged in. */
const REFRESH_MS = 2000;
const PLACE_ICONS = { drive: Usb, folder: Folder, exports: FolderOutput };

interface BrowserProps {
  title: string;
  lookingFor: InputOf<'browse'>['lookingFor'];
  /** The words on the button that picks the folder. */
  action?: string;
  onPick: (path: string, isExports: boolean) => unknown;
  onClose: () => void;
}

/** The organiser is likely to want the same folder next time. */
const lastFolders = new Map<string, string>();

function useListing(
  folder: string | undefined,
  lookingFor: BrowserProps['lookingFor'],
): { listing: Listing | null; problem: string | null } {
  const [state, setState] = useState<ReturnType<typeof useListing>>({
    listing: null,
    problem: null,
  });
  useEffect(() => {
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      const wanted = await ask('browse', { folder, lookingFor });
      const reply = wanted.ok ? wanted : await ask('browse', { lookingFor });
      const problem = wanted.ok ? null : refusalText(wanted);
      if (isWanted) setState({ listing: reply.ok ? reply.result : null, problem });
    };
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [folder]);
  return state;
}

/** Finds a file or a folder by touch. A native dialog could hide behind the kiosk's window. */
export function FileBrowser(props: BrowserProps): VNode {
  const { title, lookingFor, action, onPick, onClose } = props;
  const [folder, setFolder] = useState(lastFolders.get(lookingFor));
  const { listing, problem } = useListing(folder, lookingFor);
  const { places = [], more = 0 } = listing ?? {};
  const here = listing?.places
    .filter(({ path }) => listing.folder.startsWith(path))
    .sort((a, b) => b.path.length - a.path.length)[0];
  const isExports = here?.kind === 'exports' && here.path === listing?.folder;
  const isReady =
    listing !== null && (problem !== null || listing.folder === (folder ?? listing.folder));
  const pick = (path: string): void => {
    // Each fair has its own exports.
    if (isExports) lastFolders.delete(lookingFor);
    else if (listing) lastFolders.set(lookingFor, listing.folder);
    onClose();
    onPick(path, isExports);
  };
  return (
    <Dialog title={title} onClose={onClose} class="file-browser">
      <div class="file-browser-body">
        <nav class="column scrolls" aria-label={t`Places`}>
          {places.map((place) => {
            const Icon = PLACE_ICONS[place.kind];
            return (
              <Button
                key={place.path}
                look="quiet"
                pressed={place === here}
                onPress={() => setFolder(place.path)}
              >
                <Icon size={30} /> <span class="one-line">{place.name}</span>
              </Button>
            );
          })}
          {!places.some(({ kind }) => kind === 'drive') && (
            <p class="muted">{t`Plug in a USB stick, and it shows here.`}</p>
          )}
        </nav>
        <section class="sheet">
          <div class="row">
            <Button
              label={t`Up`}
              disabled={!listing?.parent && t`This is the top. Choose another place on the left.`}
              onPress={() => setFolder(listing?.parent ?? undefined)}
            >
              <ArrowUp size={30} />
            </Button>
            <p class="file-browser-path">{listing?.folder}</p>
          </div>
          {problem && <Remark tone="failed">{problem}</Remark>}
          <div class="file-browser-entries scrolls" key={listing?.folder}>
            {listing?.entries.map(({ name, path, isFolder }) => (
              <Button
                key={path}
                look="quiet"
                onPress={() => (isFolder ? setFolder(path) : pick(path))}
              >
                {isFolder ? <Folder size={30} /> : <FileText size={30} />}
                <bdi class="one-line">{name}</bdi>
              </Button>
            ))}
            {listing?.entries.length === 0 && (
              <p class="muted">{action ? t`No folders in here.` : t`Nothing to choose in here.`}</p>
            )}
            {more > 0 && (
              <p class="muted">{plural(more, { one: `and # more`, other: `and # more` })}</p>
            )}
          </div>
        </section>
      </div>
      {action && (
        <div class="row">
          <Button
            look="gold"
            disabled={!isReady && t`Open a folder first.`}
            onPress={() => listing && pick(listing.folder)}
          >
            {action}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

interface PlacePickerProps {
  title: string;
  /** Undefined stands for the data folder's exports. */
  onPick: (folder: string | undefined) => unknown;
  onClose: () => void;
}

/** Asks where to save a file. */
export function PlacePicker({ title, onPick, onClose }: PlacePickerProps): VNode {
  return (
    <FileBrowser
      {...{ title, onClose }}
      lookingFor="folder"
      action={t`Save here`}
      onPick={(folder, isExports) => onPick(isExports ? undefined : folder)}
    />
  );
}
