import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';

interface NewNameQuestionProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  /** Those that are nearly what was typed. Null until they are known. */
  similar: { name: string; detail?: string; onPick: () => unknown }[] | null;
  onConfirm: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asked before a typed name makes a new player or stall, since it may be a typo for an old one. */
export function NewNameQuestion(props: NewNameQuestionProps): VNode | null {
  const { title, action, similar, onConfirm, onClose, children } = props;
  if (!similar) return null;
  return (
    <Dialog title={title} onClose={onClose} class="confirm">
      <p class="lead">{children}</p>
      {similar.length > 0 && (
        <div class="similar-names" role="group" aria-label={t`Similar names`}>
          <h3>{t`Or did you mean one of these?`}</h3>
          {similar.map(({ name, detail, onPick }) => (
            <Button key={name} look="gold" detail={detail} onPress={onPick}>
              <Name name={name} />
            </Button>
          ))}
        </div>
      )}
      <div class="row">
        <Button onPress={onClose}>{t`Back`}</Button>
        <Button look={similar.length > 0 ? 'plain' : 'gold'} onPress={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
