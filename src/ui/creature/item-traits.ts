import { itemMarks, itemTraitsFlag } from "../../foundry/storage/profiles.ts";
import { registry } from "../../foundry/storage/rulebooks.ts";
import {
  changeGrant,
  checkDuration,
  type GrantChange,
  guessedSeconds,
  supplyFlag,
} from "../../foundry/storage/supplies.ts";
import { say, t } from "../../foundry/text.ts";
import { readDuration, writeDuration } from "../../core/typed-input.ts";
import type { Trait } from "../../core/vocabulary.ts";
import { type FormField, textField, tickField } from "../field.ts";
import { ask } from "../forms.ts";

type Answers = Partial<Record<Trait, boolean>> & { lasts?: string };

function lastsField(item: Item, text: string): FormField {
  const guess = guessedSeconds(item);
  const placeholder = guess ? writeDuration(guess) : t("HOSTILE.supply.unlimited");
  return textField("lasts", t("HOSTILE.supply.lasts"), text, { hint: t("HOSTILE.supply.lastsHint"), placeholder });
}

/** Asks which traits an item grants while it is equipped, and for how long, or an effect while it is active. */
export async function editItemTraits(item: Item | ActiveEffect): Promise<void> {
  const shown = itemTraitsFlag.demand(item) ?? [];
  const known = item instanceof Item ? itemMarks() : registry().traits;
  const lasted = supplyFlag.demand(item)?.lastsSeconds;
  const written = lasted ? writeDuration(lasted) : "";

  // Only what was changed here is saved, since someone else may have changed the rest meanwhile.
  function read({ lasts = "", ...ticks }: Answers): GrantChange {
    const traits = Object.fromEntries(
      known.flatMap(({ id }) => (ticks[id] === shown.includes(id) ? [] : [[id, !!ticks[id]]])),
    );
    if (lasts.trim() === written) return { traits };
    if (!lasts.trim()) return { traits, lastsSeconds: null };
    const lastsSeconds = readDuration(lasts);
    checkDuration(lastsSeconds);
    return { traits, lastsSeconds };
  }

  const change = await ask(
    "HOSTILE.creature.item.title",
    t(item instanceof Item ? "HOSTILE.creature.item.intro" : "HOSTILE.creature.item.effectIntro", { name: item.name }),
    [
      ...known.map(({ id, name }) => tickField(id, say(name), shown.includes(id))),
      ...(item instanceof Item ? [lastsField(item, written)] : []),
    ],
    "HOSTILE.creature.save",
    read,
  );
  if (change) await changeGrant(item, change);
}
