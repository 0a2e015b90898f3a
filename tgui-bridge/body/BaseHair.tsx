/** The game's own hairstyle or beard, which the drawing lies on. */
import { useState } from 'react';
import { Section } from 'tgui-core/components';
import { Chooser } from './Chooser.js';
import { ColorButton } from './Colours.js';
import { HairSample } from './Sample.js';
import { Stepper } from './Stepper.js';
import type { PartProps } from './sitting.js';

export function BaseHair({ sitting, data }: PartProps) {
  const [isChoosing, setChoosing] = useState(false);
  const { hairStyle, hairStyles = [], hairStyleIcons } = data;
  const disabled = !data.canChangeHair;
  const wear = (style: string) => sitting.landAndSend('setHairStyle', { style });
  const choice = (name: string) => {
    const icon = hairStyleIcons?.[name];
    return { name, sample: icon && <HairSample icon={icon} /> };
  };
  return (
    <Section title={data.appendages ? 'Base hair' : 'Base facial hair'}>
      <div className="PaintEditor__row">
        <Stepper
          label="Hairstyle"
          noun="hairstyle"
          name={hairStyle}
          names={hairStyles}
          disabled={disabled}
          onStep={wear}
          onOpen={() => setChoosing(true)}
        />
        <ColorButton
          label="Hair colour"
          hint="Hair colour. Paint in the hair's own shades changes with it"
          color={data.hairColor}
          disabled={disabled}
          onClick={() => sitting.landAndSend('pickHairColor')}
        />
      </div>
      {isChoosing && (
        <Chooser
          title="Choose a hairstyle"
          shelves={[{ choices: hairStyles.map(choice) }]}
          current={hairStyle}
          onClose={(style) => {
            setChoosing(false);
            if (style && style !== hairStyle) wear(style);
          }}
        />
      )}
    </Section>
  );
}
