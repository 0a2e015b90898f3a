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
    // The middle of its window, which on a page with several is not the page's.
    const box = element?.closest('.Graffiti-window, .PaintEditor')?.getBoundingClientRect();
    if (element && box) {
      const gaps = [box.top, innerWidth - box.right, innerHeight - box.bottom, box.left];
      element.style.inset = gaps.map((gap) => `${Math.max(0, gap)}px`).join(' ');
    }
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
