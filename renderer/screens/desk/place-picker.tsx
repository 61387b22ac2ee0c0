import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';

interface PlacePickerProps {
  title: string;
  /** Undefined stands for the data folder's exports. */
  onPick: (folder: string | undefined) => unknown;
  onClose: () => void;
}

/** Asks where to save a file. */
export function PlacePicker({ title, onPick, onClose }: PlacePickerProps): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Button look="gold" onPress={() => onPick(undefined)}>
        Save here
      </Button>
    </Dialog>
  );
}
