import { type ReactNode, useState } from 'react';
import { Section } from 'tgui-core/components';
import { IconButton, ToolButton } from '../editor/ToolButton.js';
import type { Dir } from '../generated/wire.js';
import type { BodyProps } from './BodyController.js';
import { CharacterImage } from './CharacterImage.js';

/** The views in the order that a character passes through when turning to its own right. */
const CLOCKWISE: Dir[] = ['2', '8', '1', '4'];

type Props = BodyProps & {
  backdrop: string | undefined;
  /** Called with a background's name, or null for none. */
  onBackground(name: string | null): void;
  children?: ReactNode;
};

export function Preview({ controller, data, backdrop, onBackground, children }: Props) {
  const { view } = controller.client.state;
  const [isDark, setDark] = useState(false);
  const turn = (step: number) => () =>
    controller.setView(CLOCKWISE[(CLOCKWISE.indexOf(view) + step) % CLOCKWISE.length]);
  const backgrounds = [{ name: null, url: undefined }, ...(data.backgrounds ?? [])];
  return (
    <Section
      className="BodyPreview"
      title="Preview"
      fill
      buttons={
        <span className="PaintEditor__group">
          <IconButton label="Turn left" icon="rotate-left" onClick={turn(3)} />
          <IconButton label="Turn right" icon="rotate-right" onClick={turn(1)} />
          <ToolButton
            label="Lights off"
            icon="moon"
            pressed={isDark}
            onClick={() => {
              setDark(!isDark);
              controller.client.send('previewLights', { off: !isDark });
            }}
          />
        </span>
      }
    >
      <CharacterImage
        label="Preview"
        src={data.previews?.[view]}
        backdrop={backdrop}
        dark={isDark ? { glow: data.glows?.[view], bloom: data.bloom ?? 0 } : undefined}
      />
      <fieldset className="BodyBackdrops" aria-label="Backgrounds">
        {backgrounds.map(({ name, url }) => (
          <button
            key={name}
            type="button"
            className="PaintSwatch"
            title={name ?? 'Transparent'}
            aria-label={`${name ?? 'Transparent'} background`}
            aria-pressed={url === backdrop}
            style={url ? { background: `url("${url}") center` } : undefined}
            onClick={() => onBackground(name)}
          />
        ))}
      </fieldset>
      {children}
    </Section>
  );
}
