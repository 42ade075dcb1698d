import type { GameSystem } from "../../foundry/game-system.ts";
import { at, checkPaths, listAt, numberAt, write } from "../generic/data.ts";
import { genericSystem } from "../generic/index.ts";
import { readSheet, sizeOf } from "./read.ts";
import { applyEffects, hasEffects } from "./rows.ts";
import type { Schema } from "./schemas.ts";

const APPLIED = ["combatRolls", "weightApparel", "racialLifeModifier", "attributes"];

function isProne({ listsConditions }: Schema, actor: Actor): boolean {
  if (!listsConditions) return !!at(actor, "conditions.prone");
  return listAt(actor, "conditions").some(({ id, active }) => id === "prone" && active);
}

async function setProne(schema: Schema, actor: Actor, active: boolean): Promise<void> {
  if (isProne(schema, actor) === active) return;
  if (schema.listsConditions) {
    const others = listAt(actor._source, "conditions").filter(({ id }) => id !== "prone");
    return write(actor, "conditions", [...others, { id: "prone", active, stacks: 0 }]);
  }
  const own = actor as { setCondition?(id: string, stacks: number): Promise<unknown> };
  await (own.setCondition?.("prone", Number(active)) ?? write(actor, "conditions.prone", Number(active)));
}

/** The Dragon Ball Universe systems. */
export function dbuSystem(schema: Schema): GameSystem {
  const generic = genericSystem({ hp: `${schema.life}.value` });
  return {
    ...generic,
    gravityRules: "degrees",
    read: (actor, profile) => readSheet(schema, actor, profile, generic.read(actor, profile)),
    mobility: (actor) => ({
      ...generic.mobility(actor),
      size: sizeOf(schema, actor) ?? "medium",
      prone: isProne(schema, actor),
    }),
    canSetStatus: (actor, status) =>
      status === "prone" ? !!at(actor, "conditions") : generic.canSetStatus(actor, status),
    setStatus: (actor, status, active) =>
      status === "prone" ? setProne(schema, actor, !!active) : generic.setStatus(actor, status, active),

    hasEffects: (actor, effects) => hasEffects(schema, actor, effects) && generic.hasEffects(actor, effects),
    async applyEffects(actor, effects) {
      await applyEffects(schema, actor, effects);
      await generic.applyEffects(actor, effects);
    },
    cannotApply: (effect) => generic.cannotApply(effect).filter((part) => !APPLIED.includes(part)),

    ki: (actor) => numberAt(actor, schema.ki),
    async spendKi(actor, amount) {
      const [capacity, sign] = schema.capacity;
      const moved = Object.entries({ [schema.ki]: -amount, [capacity]: sign * amount }).flatMap(([path, change]) => {
        const now = numberAt(actor, path);
        return now === null ? [] : [[`system.${path}`, Math.max(0, now + change)]];
      });
      await actor.update(Object.fromEntries(moved));
    },
    async grantAction(actor) {
      const actions = numberAt(actor, schema.actions);
      if (actions === null || !schema.actions) return false;
      await write(actor, schema.actions, actions + 1);
      return true;
    },

    selfCheck(actor) {
      if (!actor) return [];
      const paths = [...Object.values(schema.numbers), schema.ki, schema.capacity[0], schema.rows, "conditions"];
      return [...generic.selfCheck(actor), ...checkPaths(actor, paths)];
    },
  };
}
