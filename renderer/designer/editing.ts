// A draft that is open on this screen. Each change shows at once and is saved behind it.
import { t } from '@lingui/core/macro';
import { batch, signal } from '@preact/signals';
import type { Signal } from '@preact/signals';
import type { Draft } from '../../main/contract/commands/designs';
import { STALL_LIMITS } from '../../main/contract/games/stall';
import type { StallDesign } from '../../main/contract/games/stall-design';
import { refusalText } from '../../main/contract/refusal-text';
import { ask } from '../link/booth';
import { notify } from '../link/notice';
import { mendRules } from './edits';

const MOST_UNDOS = 100;
const RETRY_MS = 500;

export type Edit = (design: StallDesign) => unknown;

/** A host hangs up on a longer message, so it must never be sent. */
export function whyTooBig(game: unknown): string | null {
  const isTooBig = new Blob([JSON.stringify(game)]).size > STALL_LIMITS.sentBytes;
  return isTooBig
    ? t`That game is too big for the designer. Give it fewer or shorter rules.`
    : null;
}

export class Editing {
  readonly saved: Signal<Draft>;
  readonly shown: Signal<StallDesign>;
  readonly past = signal<StallDesign[]>([]);
  private saving: Promise<string | null> | null = null;
  private isRefreshing = false;

  constructor(draft: Draft) {
    this.saved = signal(draft);
    this.shown = signal(draft.design);
  }

  get code(): string {
    return this.saved.value.code;
  }

  get isSaved(): boolean {
    return this.shown.value === this.saved.value.design;
  }

  /** `edit` works on a copy. Gives the reason if the change is refused, and then takes it back. */
  async attempt(edit: Edit): Promise<string | null> {
    const before = this.shown.value;
    const design = JSON.parse(JSON.stringify(before)) as StallDesign;
    edit(design);
    if (mendRules(design))
      notify(t`That changed a prize's rule too. Check your prizes, or undo it.`);
    if (JSON.stringify(design) === JSON.stringify(before)) return null;
    const problem = whyTooBig(design);
    if (problem) return problem;
    this.past.value = [...this.past.value.slice(-MOST_UNDOS), before];
    return this.show(design);
  }

  change(edit: Edit): void {
    void this.attempt(edit).then(tell);
  }

  undo(): void {
    const before = this.past.value.at(-1);
    this.past.value = this.past.value.slice(0, -1);
    if (before) void this.show(before).then(tell);
  }

  /** Ends once main has all that is shown. */
  async settled(): Promise<void> {
    await this.saving;
  }

  /** Takes up what a team-mate or the organiser has done meanwhile. */
  async refresh(): Promise<void> {
    if (this.saving || this.isRefreshing) return;
    const known = this.saved.value;
    this.isRefreshing = true;
    const reply = await ask('open-design', { code: known.code });
    this.isRefreshing = false;
    if (reply.ok && this.isSaved && this.saved.value === known) this.adopt(reply.result);
  }

  private adopt(draft: Draft): void {
    const { revision, design } = this.saved.value;
    const isTheirs = draft.revision !== revision;
    batch(() => {
      this.saved.value = isTheirs ? draft : { ...draft, design };
      this.shown.value = this.saved.value.design;
      // Undoing would now wipe out their work.
      if (isTheirs) this.past.value = [];
    });
  }

  private show(design: StallDesign): Promise<string | null> {
    this.shown.value = design;
    return (this.saving ??= this.save().finally(() => (this.saving = null)));
  }

  /** One request at a time. Taps that come meanwhile go together in the next. */
  private async save(): Promise<string | null> {
    while (!this.isSaved) {
      const [draft, design] = [this.saved.value, this.shown.value];
      const { code, revision } = draft;
      const reply = await ask('save-design', { code, revision, design });
      if (reply.ok) {
        this.saved.value = { ...draft, ...reply.result, design, status: 'draft' };
      } else if (reply.code === 'slow-down') {
        await new Promise((done) => setTimeout(done, RETRY_MS));
      } else {
        const fresh = await ask('open-design', { code });
        const kept = this.past.value.lastIndexOf(draft.design);
        if (kept >= 0) this.past.value = this.past.value.slice(0, kept);
        this.adopt(fresh.ok ? fresh.result : draft);
        return refusalText(reply);
      }
    }
    return null;
  }
}

function tell(problem: string | null): void {
  if (problem) notify(problem, 'refusal');
}
