import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { classes } from 'tgui-core/react';

type Props = {
  title: string;
  className?: string;
  /** Beside the title. */
  buttons?: ReactNode;
  children: ReactNode;
  /** Escape, or a click outside. It stays open until it is unmounted. */
  onClose(): void;
};

/** A modal box. It holds the focus and the keys, and gives the focus back when it goes. */
export function Dialog({ title, className, buttons, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={classes(['Graffiti-dialog', className])}
      aria-label={title}
      onClick={({ target }) => target === dialog.current && onClose()}
      // tgui's buttons swallow the Escape that would cancel it.
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key !== 'Escape') return;
        event.preventDefault();
        onClose();
      }}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <div>
        <div className="Graffiti-bar">
          <b className="Graffiti-grow Graffiti-text">{title}</b>
          {buttons}
        </div>
        {children}
      </div>
    </dialog>
  );
}
