import type { ComponentProps } from 'react';
import { Icon } from 'tgui-core/components';

type Props = ComponentProps<'button'> & { icon?: string };

/** One of the page's own buttons. Unlike tgui's, it is a real one, for keyboards and forms. */
export function Control({ icon, children, ...rest }: Props) {
  return (
    <button type="button" className="Control" {...rest}>
      {icon && <Icon name={icon} aria-hidden />}
      {children}
    </button>
  );
}
