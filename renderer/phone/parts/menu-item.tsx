import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import type { ButtonProps } from '../../controls/button';

/** A wide button with an icon at its left, for a list of ways on. */
export function MenuItem(props: ButtonProps & { Icon: LucideIcon }): VNode {
  const { Icon, detail, children, ...button } = props;
  return (
    <Button {...button} class="menu-item">
      <Icon />
      <span class="two-lines">
        <span>{children}</span> {detail && <small>{detail}</small>}
      </span>
    </Button>
  );
}

/** One of the buttons along the bottom. */
export function Tab({ Icon, children, ...button }: ButtonProps & { Icon: LucideIcon }): VNode {
  return (
    <Button {...button} look="bare">
      <Icon /> {children}
    </Button>
  );
}
