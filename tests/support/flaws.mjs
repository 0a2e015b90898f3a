/** Finds what looks wrong in a window, by measuring it in the browser. */

/** Runs in the page, so it uses nothing from outside itself. */
function measure(frame) {
  /** WCAG's least contrast for large text and controls. Stock tgui's own buttons have little more. */
  const LEAST_CONTRAST = 3;
  /** In pixels. */
  const [OFF_CENTRE, LEAST_KEYED_WIDTH] = [4, 28];

  const root = frame.querySelector('dialog') ?? frame.querySelector('.Frame__content');
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const box = (thing) => thing.getBoundingClientRect();
  const flaws = [];
  const flaw = (element, what) =>
    flaws.push(`${element.ariaLabel ?? element.textContent.slice(0, 40)}: ${what}`);

  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  /** The luminance of these colours, laid on black in order. */
  function luminance(colors) {
    for (const color of ['#000', ...colors]) {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
    const [red, green, blue] = Array.from(pen.getImageData(0, 0, 1, 1).data, linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  const backgrounds = (element) =>
    element === frame
      ? [getComputedStyle(frame).getPropertyValue('--color-base')]
      : [...backgrounds(element.parentElement), getComputedStyle(element).backgroundColor];

  for (const element of all('*')) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    if (!texts.some(({ data }) => data.trim())) continue;
    const { color, fontFamily } = getComputedStyle(element);
    if (fontFamily !== getComputedStyle(frame).fontFamily) flaw(element, `set in ${fontFamily}`);

    const under = backgrounds(element);
    const both = [under, [...under, color]].map((colors) => luminance(colors) + 0.05);
    const contrast = Math.max(...both) / Math.min(...both);
    if (contrast < LEAST_CONTRAST && !element.closest('[aria-disabled=true]'))
      flaw(element, `contrast ${contrast.toFixed(1)}`);

    for (const text of texts.filter((it) => /\S $/.test(it.data) && it.nextSibling)) {
      const space = new Range();
      space.setStart(text, text.length - 1);
      space.setEnd(text, text.length);
      if (box(space).width === 0 && element.closest('.Button')) flaw(element, 'a space is lost');
    }
  }

  for (const button of all('.Button:not(.Button--empty, [aria-haspopup])')) {
    const content = new Range();
    content.selectNodeContents(button.firstElementChild);
    const [inner, outer] = [box(content), box(button)];
    const offset = (inner.left + inner.right - outer.left - outer.right) / 2;
    if (Math.abs(offset) > OFF_CENTRE) flaw(button, 'its label is off centre');
  }
  for (const label of all('.Graffiti-label')) {
    if (label.scrollWidth > label.clientWidth) flaw(label, 'cut short');
  }
  for (const button of all('[data-key]')) {
    if (box(button).width < LEAST_KEYED_WIDTH) flaw(button, 'no room for its key');
  }

  const controls = all('.Button, .Tab, .Input');
  for (const [at, control] of controls.entries()) {
    const own = box(control);
    if (own.left < box(root).left || own.right > box(root).right) flaw(control, 'sticks out');
    const touches = (other) => {
      const { left, right, top, bottom } = box(other);
      const isLevel = top < own.bottom && bottom > own.top;
      return isLevel && left < own.right + 1 && right > own.left - 1;
    };
    // A list's rows pass under what is around it as it scrolls.
    const list = control.closest('.Graffiti-scroll');
    const others = controls.slice(at + 1).filter((it) => it.closest('.Graffiti-scroll') === list);
    if (others.some(touches)) flaw(control, 'touches another control');
  }
  for (const element of [
    root,
    ...all('.PaintEditor__side, .PaintEditor__row, .Section__content'),
  ]) {
    if (element.scrollWidth > element.clientWidth + 1) flaw(element, 'too wide');
  }
  for (const element of [root, ...all('.PaintEditor__side')]) {
    if (element.scrollHeight > element.clientHeight + 1) flaw(element, 'too tall');
  }
  return flaws;
}

/** What is wrong with a station window, or with its dialog if one is open. */
export async function flawsOf(frame) {
  // Colours fade from one theme's to the next.
  await frame.evaluate((element) => {
    for (const animation of element.getAnimations({ subtree: true })) {
      if (animation instanceof CSSTransition) animation.finish();
    }
  });
  return frame.evaluate(measure);
}
