import { heightOf } from "../../engine/motion/abilities.ts";
import { wouldDrift } from "../../engine/motion/stopping.ts";
import { ownTurn } from "../../engine/motion/turns.ts";
import { adriftCommand, fall, grabCommand, momentumCommand } from "../../foundry/actions/motion.ts";
import { viewOf } from "../../foundry/map/scene-view.ts";
import { runner } from "../../foundry/runtime.ts";
import { motionOf } from "../../foundry/storage/motion.ts";
import { refusal } from "../../foundry/text.ts";
import { ADRIFT_FEET } from "../../engine/motion/zero-gravity.ts";
import { addHudButton } from "../hud.ts";
import { addSceneTool } from "../tools.ts";
import { openBreach } from "./breach.ts";
import { askDepth, askMomentum } from "./dialogs.ts";
import { installOverlay } from "./overlay.ts";
import { push } from "./push.ts";

async function fallFromHeight(token: TokenDocument): Promise<void> {
  const height = heightOf(viewOf(token));
  const depth = await askDepth(height && height < Infinity ? height : ADRIFT_FEET);
  if (depth !== null) await fall(token, depth);
}

async function setSelectedMomentum(): Promise<void> {
  const tokens = (canvas.tokens?.controlled ?? [])
    .map((token) => viewOf(token.document))
    .filter((token) => token.floats());
  const [first] = tokens;
  if (!first) throw refusal("HOSTILE.motion.refused.noneSelected");
  const note = wouldDrift(runner().intents.newPlan(), first)
    ? undefined
    : { key: "HOSTILE.motion.form.momentum.noCombat" };
  const momentum = await askMomentum("momentum", first.scene, note, first.motion.momentum);
  if (momentum) await momentumCommand.send({ tokens: tokens.map(({ uuid }) => uuid), momentum });
}

export function installMotionUi(): void {
  const isAdrift = (token: TokenDocument): boolean => !!motionOf(token).adrift;
  addHudButton({
    icon: "fa-solid fa-hand-back-fist",
    label: "HOSTILE.motion.grab",
    visible: (token) => !!motionOf(token).momentum,
    onClick: (token) => grabCommand.send({ token: token.uuid }),
  });
  addHudButton({
    icon: "fa-solid fa-person-running",
    label: "HOSTILE.motion.form.push.title",
    visible: (token) => viewOf(token).floats() && !!ownTurn(viewOf(token)),
    onClick: push,
  });
  addHudButton({
    icon: "fa-solid fa-user-astronaut",
    label: "HOSTILE.motion.adrift",
    visible: (token) => viewOf(token).floats() || isAdrift(token) || viewOf(token).canFly,
    active: isAdrift,
    onClick: (token) => adriftCommand.send({ token: token.uuid, adrift: !isAdrift(token) }),
  });
  addHudButton({
    icon: "fa-solid fa-person-falling",
    label: "HOSTILE.motion.form.fall.title",
    visible: (token) => viewOf(token).obeysPhysics && !viewOf(token).floats(),
    onClick: fallFromHeight,
  });
  addSceneTool({
    name: "hostileWorldsMomentum",
    icon: "fa-solid fa-meteor",
    label: "HOSTILE.motion.form.momentum.title",
    onClick: setSelectedMomentum,
  });
  addSceneTool({
    name: "hostileWorldsBreach",
    icon: "fa-solid fa-wind",
    label: "HOSTILE.motion.form.breach.title",
    onClick: openBreach,
  });
  installOverlay();
}
