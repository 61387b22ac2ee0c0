import { CircleCheck, Hourglass, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

const ICONS = { busy: Hourglass, done: CircleCheck, failed: TriangleAlert };
export type Tone = keyof typeof ICONS;

export function Remark({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  const Icon = ICONS[tone];
  return (
    <p class={`desk-remark ${tone}`} role={tone === 'failed' ? 'alert' : 'status'}>
      <Icon size={28} /> <span>{children}</span>
    </p>
  );
}
