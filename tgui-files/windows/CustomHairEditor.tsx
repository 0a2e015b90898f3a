import * as Graffiti from 'aphelion-graffiti/windows';
import 'aphelion-graffiti/windows.css';
import { useBackend } from '../backend';
import { Window } from '../layouts';

export function CustomHairEditor() {
  const { act, data } = useBackend<Graffiti.CustomSpriteEditorData>();
  return (
    <Window {...Graffiti.customSpriteEditorSize(data)}>
      <Window.Content>
        <Graffiti.CustomSpriteEditor data={data} act={act} />
      </Window.Content>
    </Window>
  );
}
