import { findAilment } from "../../core/ailment.ts";
import type { AilmentKind } from "../../core/book.ts";
import type { Creature } from "../../core/creature.ts";
import { defineHazard, type Hazard, type Outcome, type Save } from "../../core/hazard.ts";
import type { Message } from "../../core/message.ts";
import { ROUND_SECONDS } from "../../core/vocabulary.ts";

/** Its level is the number of rounds that the creature has been suffocating. */
export const SUFFOCATING = "d20.suffocating";

export const countRound: AilmentKind["start"] = (had) => ({ level: (had?.level ?? 0) + 1 });

const NEXT_ROUND: Outcome = { kind: "afflict", id: SUFFOCATING };
const ROUNDS: Outcome[][] = [
  [{ kind: "dropToZero" }, NEXT_ROUND],
  [{ kind: "dropToZero", dying: true }, NEXT_ROUND],
];

/** 0 hit points, dying and dead, a round apart. Passing `check` puts the first of them off. */
export function d20Suffocation(id: string, cause: Message, creature: Creature, check?: Save): Hazard {
  const rounds = findAilment(creature.afflictions, SUFFOCATING)?.level ?? 0;
  return defineHazard({
    id,
    cause,
    trigger: "turn",
    periodSeconds: ROUND_SECONDS,
    continuesWhenDown: true,
    ...(check && !rounds && { save: check }),
    onFail: ROUNDS[rounds] ?? [{ kind: "death" }],
  });
}
