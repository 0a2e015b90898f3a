import type { ReactNode } from 'react';
import { Icon } from 'tgui-core/components';

type EmptyProps = { icon: string; title: string; children?: ReactNode };

/** Stands in for a list with nothing in it. */
export function Empty({ icon, title, children }: EmptyProps) {
  return (
    <div className="Graffiti-empty">
      <Icon name={icon} size={3} />
      <b>{title}</b>
      {children}
    </div>
  );
}
