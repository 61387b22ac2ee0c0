import { FileCode, FileSpreadsheet, FileText } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Choice, OFF_ON } from '../../controls/choice';
import { ask, onPush } from '../../link/booth';
import { PlacePicker } from '../desk/place-picker';
import { useLiveSlides } from './live';

const FILE_NAMES = { pdf: 'the PDF', html: 'the web page', homework: 'the homework data' };
type FileKind = keyof typeof FILE_NAMES;

type Work =
  | { stage: 'making'; kind: FileKind; share: number }
  | { stage: 'saved'; paths: string[] }
  | { stage: 'refused'; message: string };

function WorkStatus({ work }: { work: Work }): VNode {
  if (work.stage === 'refused') return <p class="loss">{work.message}</p>;
  if (work.stage === 'saved') {
    return (
      <>
        {work.paths.map((path) => (
          <p key={path}>Saved {path}</p>
        ))}
      </>
    );
  }
  return (
    <>
      <p>Making {FILE_NAMES[work.kind]}. The tables carry on meanwhile.</p>
      <progress aria-label="Progress" value={work.share} />
    </>
  );
}

function Preview(): VNode {
  const slides = useLiveSlides();
  return (
    <section class="sheet debrief-preview" aria-label="The fair so far">
      {slides.length > 0 ? (
        slides
      ) : (
        <p class="muted">Charts appear here soon after the first round.</p>
      )}
    </section>
  );
}

export function DebriefPage(): VNode {
  const [names, setNames] = useState(true);
  const [placing, setPlacing] = useState<FileKind | null>(null);
  const [work, setWork] = useState<Work | null>(null);
  useEffect(
    () =>
      onPush((push) => {
        if (push.topic !== 'lesson-progress') return;
        setWork((now) => (now?.stage === 'making' ? { ...now, share: push.share } : now));
      }),
    [],
  );

  const save = async (kind: FileKind, folder: string | undefined): Promise<void> => {
    setPlacing(null);
    setWork({ stage: 'making', kind, share: 0 });
    const reply = await (kind === 'homework'
      ? ask('save-homework', { folder })
      : ask('save-debrief', { format: kind, names, folder }));
    setWork(
      reply.ok ? { stage: 'saved', ...reply.result } : { stage: 'refused', message: reply.message },
    );
  };
  const disabled = work?.stage === 'making';
  return (
    <div class="debrief-page">
      <div class="column">
        <section class="sheet">
          <h3>The debrief</h3>
          <p class="muted">
            A handout made from this fair: everyone's path, luck against skill, the house edge and
            the commonest mistakes, with questions to discuss.
          </p>
          <div class="setting">
            <span>
              Names <small>Off shows Player 1, Player 2…</small>
            </span>
            <Choice label="Names" options={OFF_ON} value={names} onChoose={setNames} />
          </div>
          <div class="row">
            <Button look="gold" disabled={disabled} onPress={() => setPlacing('pdf')}>
              <FileText size={28} /> Save PDF
            </Button>
            <Button disabled={disabled} onPress={() => setPlacing('html')}>
              <FileCode size={28} /> Save web page
            </Button>
          </div>
        </section>
        <section class="sheet">
          <h3>Data for homework</h3>
          <p class="muted">
            A row for each blackjack decision and each roulette bet, with a guide to the columns. It
            never holds names.
          </p>
          <div class="row">
            <Button disabled={disabled} onPress={() => setPlacing('homework')}>
              <FileSpreadsheet size={28} /> Save homework CSV
            </Button>
          </div>
        </section>
        <div class={`debrief-status scrolls ${work ? 'sheet' : ''}`} role="status">
          {work && <WorkStatus work={work} />}
        </div>
      </div>
      <Preview />
      {placing && (
        <PlacePicker
          title={`Save ${FILE_NAMES[placing]}`}
          onPick={(folder) => save(placing, folder)}
          onClose={() => setPlacing(null)}
        />
      )}
    </div>
  );
}
