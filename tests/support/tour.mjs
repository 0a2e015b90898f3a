/** A walk through every window of the practice station, each in a state that shows much of it. */
import { button, pointAt, swatch } from './player.mjs';
import {
  addAppendage,
  chooseStyle,
  finishWork,
  mixColor,
  openSetup,
  setOption,
  startWork,
  stroke,
} from './salon.mjs';

async function tourGraffiti(player, visit) {
  await button(await player.openCan(), 'New').click();
  const editor = player.window('GraffitiEditor');
  await swatch(editor, '#e43b44').click();
  await stroke(editor, [4, 4], [20, 20]);
  await button(editor, 'Add layer').click();
  await button(editor, 'Glow').click();
  await stroke(editor, [20, 4], [4, 20]);
  await visit('the studio', editor);
  await button(editor, 'Select').click();
  await pointAt(
    editor,
    [
      [2, 2],
      [12, 22],
    ],
    { joined: true },
  );
  await button(editor, 'Mirror selection').click();
  await visit('the studio with floating paint', editor);
  await player.close(editor);

  const can = await player.openCan();
  await button(can.getByRole('listitem').first(), 'Paint').click();
  await button(can, 'Disarm').waitFor();
  await button(can, 'Resume').waitFor();
  await visit('the can', can);
  await player.close(can);

  const manager = await player.openManager();
  await manager.getByRole('checkbox', { name: 'Select', exact: true }).first().click();
  await visit('the manager', manager);
  await button(manager, 'View larger').first().click();
  await visit("the manager's larger view", manager);
  await player.page.keyboard.press('Escape');
  await player.close(manager);
}

async function tourSetup(player, visit) {
  let editor = await openSetup(player, 'Hair');
  await chooseStyle(editor, 'Bob');
  await addAppendage(editor, 'Braid', 'Down the back');
  await mixColor(editor, '#10f0ff');
  await stroke(editor, [21, 3], [24, 7], [24, 14]);
  await button(editor, 'Fedora').click();
  await editor.getByRole('checkbox', { name: 'Emissive' }).click();
  await visit('the hair editor', editor);
  await button(editor, 'Hairstyle').click();
  await visit('the hairstyle picker', editor);
  await player.page.keyboard.press('Escape');
  await player.close(editor);

  editor = await openSetup(player, 'Markings');
  for (const name of ['Belly', 'Spots']) {
    await button(editor, 'Add base marking').click();
    await button(editor.getByRole('dialog'), name).click();
    await button(editor, `Change ${name}`).waitFor();
  }
  await visit('the markings editor', editor);
  await button(editor, 'Change Belly').click();
  await editor.getByText('Not with Spots').waitFor();
  await visit('the marking picker', editor);
  await player.page.keyboard.press('Escape');
  await player.close(editor);
}

async function tourSalon(artist, recipient, visit) {
  await setOption(recipient, 'Jacket', true);
  const editor = await startWork(artist, recipient, 'Tattoo');
  await mixColor(editor, '#ff10f0');
  await stroke(editor, [13, 26], [13, 28]);
  const mirror = await finishWork(editor, recipient);
  await mirror.getByRole('img', { name: 'After' }).waitFor();
  await visit('the tattoo editor', editor);
  await visit('the mirror', mirror);
}

/** Calls `visit(name, frame)` at each stop. The first player needs the station's example pieces. */
export async function tour([one, other], visit) {
  await tourGraffiti(one, visit);
  await tourSetup(one, visit);
  await tourSalon(one, other, visit);
}
