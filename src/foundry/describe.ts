import { describePlace, describeUnusual } from "../core/describe.ts";
import type { Environment } from "../core/environment.ts";
import type { Message } from "../core/message.ts";
import type { RuleOptions } from "../core/options.ts";
import { describeFeatures, withoutTraps } from "../core/rulebook/describe.ts";
import { describeRules } from "../rulebooks/describe.ts";
import { registry } from "./storage/rulebooks.ts";
import { joined, say } from "./text.ts";

const asKnownToUser = (environment: Environment): Environment =>
  game.user.isGM ? environment : withoutTraps(registry().books, environment);

const sayWithFeatures = (facts: Message[], environment: Environment): string =>
  joined("facts", [...facts, ...describeFeatures(registry().books, asKnownToUser(environment))].map(say));

/** A place in one line, with the hazards that it sets. */
export const sayPlace = (environment: Environment): string =>
  sayWithFeatures([describePlace(environment)], environment);

/** As `sayPlace`, with only what is out of the ordinary. It is empty if nothing is. */
export const sayUnusual = (environment: Environment): string =>
  sayWithFeatures(describeUnusual(environment), environment);

/** What a place does to an ordinary, unprotected creature, under the world's rulebooks. */
export function sayRules(environment: Environment, options: RuleOptions): string[] {
  return describeRules(asKnownToUser(environment), options, registry()).map(say);
}
