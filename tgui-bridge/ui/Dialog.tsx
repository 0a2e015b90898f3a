import { type ReactNode, type SyntheticEvent, useLayoutEffect, useRef } from 'react';
import { classes } from 'tgui-core/react';

type Props = {
  title: string;
  className?: string;
  buttons?: ReactNode;
  children: ReactNode;
  /** Called on Escape or a click outside. The dialog stays open until it is unmounted. */
  onClose(): void;
};

/** A modal dialog. It holds the focus and the keys, and returns the focus when it closes. */
export function Dialog({ title, className, buttons, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    // Centres the dialog on its own window, as the station shows several windows on one page.
    const box = element?.closest('.Graffiti-window, .PaintEditor')?.getBoundingClientRect();
    if (element && box) {
      const gaps = [box.top, innerWidth - box.right, innerHeight - box.bottom, box.left];
      element.style.inset = gaps.map((gap) => `${Math.max(0, gap)}px`).join(' ');
    }
    element?.showModal();
    return () => element?.close();
  }, []);
  const cancel = (event: SyntheticEvent) => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      className={classes(['Graffiti-dialog', className])}
      aria-label={title}
      onClick={({ target }) => target === dialog.current && onClose()}
      // tgui's buttons swallow Escape, so `onCancel` alone would miss it.
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === 'Escape') cancel(event);
      }}
      onCancel={cancel}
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
