import { joined, say, t } from "../../foundry/text.ts";
import { ARMORS, HAZARD_KINDS, POSTURES, SIZES } from "../../core/vocabulary.ts";
import { gameSystem } from "../../foundry/runtime.ts";
import { choiceField, type FormField, numberField, tickField } from "../field.ts";
import type { Subject } from "./subject.ts";
import { listOf } from "../../core/plain-data.ts";
import { rollNamed, SHEET_ROLLS } from "../../core/rolls.ts";
import { bonusField } from "../../engine/profile.ts";
import { hidesWhatIsComing } from "../../foundry/players-see.ts";
import { isNative } from "../../core/creature.ts";
import { registry } from "../../foundry/storage/rulebooks.ts";

/** A yes or no that follows the sheet until someone overrules it. */
export function overridable(name: string, label: string, guess: boolean, override: boolean | undefined): FormField {
  const word = (value: boolean | undefined): string => t(`HOSTILE.creature.answer.${value ?? `sheet.${guess}`}`);
  return choiceField(name, label, [undefined, true, false], override, word);
}

export function traitFields({ sheet, profile }: Subject): FormField[] {
  // A rulebook's own traits would give away that the book is in play.
  const traits = registry().traits.filter(({ id }) => !id.includes(".") || !hidesWhatIsComing());
  return traits.map(({ id: trait, name }) => {
    const sources = sheet.traitSources.filter((each) => each.trait === trait).map(({ source }) => say(source));
    const field = overridable(`traits.${trait}`, say(name), !!sources.length, profile.traits?.[trait]);
    return { ...field, hint: joined("facts", sources) };
  });
}

export function situationFields({ profile, rules }: Subject): FormField[] {
  const label = (name: string): string => t(`HOSTILE.creature.field.${name}`);
  const posture = choiceField("posture", label("posture"), POSTURES, profile.posture ?? "standing", (id) =>
    t(`HOSTILE.posture.${id}`),
  );
  const exemption = (id: string, words: string, isFixed = false): FormField =>
    tickField(`exempt.${id}`, words, isFixed || !!profile.exempt?.includes(id), {
      disabled: isFixed || !game.user.isGM,
    });
  return [
    ...(rules === "increments" ? [posture] : []),
    ...(["sheltered", "ignoresPhysics"] as const).map((name) => tickField(name, label(name), profile[name])),
    ...HAZARD_KINDS.map((kind) => exemption(kind, t(`HOSTILE.creature.exempt.${kind}`))),
    ...(game.user.isGM ? registry().rulebooks : []).map(({ id, name }) =>
      exemption(id, t("HOSTILE.creature.exempt.rulebook", { name }), isNative(profile)),
    ),
  ];
}

/** What the sheet does not say. Anything already typed stays in view, so that it can be cleared. */
export function typedFields({ actor, sheet: { creature }, profile }: Subject): FormField[] {
  const tests = gameSystem().tests(actor, {});
  const label = (name: string): string => t(`HOSTILE.creature.field.${name}`);
  const lists = (
    [
      ["size", SIZES, "HOSTILE.size."],
      ["armor", ARMORS, "HOSTILE.armor."],
    ] as const
  )
    .filter(([name]) => !creature[name] || profile[name])
    .map(([name, ids, keyPrefix]) =>
      choiceField(name, label(name), [undefined, ...ids], profile[name], (id) =>
        id ? t(keyPrefix + id) : label("unset"),
      ),
    );
  const scores = (["str", "dex", "con"] as const)
    .filter((id) => !creature.scores || profile.scores?.[id] !== undefined)
    .map((id) => numberField(`scores.${id}`, t(`HOSTILE.ability.${id}`), profile.scores?.[id]));
  const bonuses = (
    [
      ["saveBonus", "constitution"],
      ["agilityBonus", "acrobatics"],
      ["survivalBonus", "survival"],
    ] as const
  )
    .filter(([name, test]) => !tests.includes(test) || profile[name] !== undefined)
    .map(([name]) => numberField(name, label(name), profile[name]));
  const asked = registry().rulebooks.flatMap(({ hazards }) =>
    hazards.flatMap(({ save }) => listOf(save?.roll).map(rollNamed)),
  );
  const saves = SHEET_ROLLS.filter((roll) => !["constitution", "acrobatics", "survival"].includes(roll))
    .map((roll) => ({ roll, name: bonusField(roll) }))
    .filter(({ roll, name }) => (asked.includes(roll) && !tests.includes(roll)) || profile[name] !== undefined)
    .map(({ roll, name }) =>
      numberField(
        name,
        t("HOSTILE.creature.field.otherSave", { save: { key: `HOSTILE.roll.${roll}` } }),
        profile[name],
      ),
    );
  return [...lists, ...scores, ...bonuses, ...saves];
}
