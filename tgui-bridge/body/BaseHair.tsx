/** The panel for the base look of hair: the stock hairstyle or beard under the drawing. */
import { useState } from 'react';
import { Section } from 'tgui-core/components';
import type { BodyProps } from './BodyController.js';
import { Chooser } from './Chooser.js';
import { HairIcon } from './ChooserIcons.js';
import { ColorButton } from './ColorPanel.js';
import { Stepper } from './Stepper.js';

export function BaseHair({ controller, data }: BodyProps) {
  const [isChoosing, setChoosing] = useState(false);
  const { hairStyle, hairStyles = [], hairStyleIcons } = data;
  const disabled = !data.canChangeHair;
  const wear = (style: string) => controller.commitAndSend('setHairStyle', { style });
  const choice = (name: string) => {
    const icon = hairStyleIcons?.[name];
    return { name, image: icon && <HairIcon icon={icon} /> };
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
          tooltip="Hair colour. Paint in the hair's own shades changes with it"
          color={data.hairColor}
          disabled={disabled}
          onClick={() => controller.commitAndSend('pickHairColor')}
        />
      </div>
      {isChoosing && (
        <Chooser
          title="Choose a hairstyle"
          sections={[{ choices: hairStyles.map(choice) }]}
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
