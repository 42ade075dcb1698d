import { rowsOf } from "../foundry/chat/chat-port.ts";
import { isOurs, noticeView, wordsFlag } from "../foundry/chat/notices.ts";
import { loadCard, WORDING_SETTINGS, wordingInUse } from "../foundry/chat/render.ts";
import { plainFlavorFlag } from "../foundry/chat/roll-flavor.ts";
import { stepsView } from "../foundry/chat/journey-card.ts";
import { listen } from "../foundry/hooks/listen.ts";
import { MODULE_ID } from "../foundry/module-id.ts";
import { hidesNumbers } from "../foundry/players-see.ts";
import { report } from "../foundry/problems.ts";
import { t } from "../foundry/text.ts";
import { bindButtons } from "./buttons.ts";
import { keepUserState, openPages } from "./live.ts";
import { enrichNotes } from "./notes.ts";

type Draw = (view: object) => string;
interface Templates {
  steps: Draw;
  notice: Draw;
}

const NOTHING_TO_SHOW = "hw-nothing-to-show";

const onScreen = (selector: string): HTMLElement[] =>
  openPages().flatMap((page) => [...page.querySelectorAll<HTMLElement>(selector)]);

/** For a message that kept only its text, in which nothing tells a DC from any other number. */
const withoutNumbers = (text: string | null): string => (text ?? "").replace(/\d+([.,]\d+)*/g, t("HOSTILE.secret"));

function showFlavor(message: ChatMessage, element: HTMLElement): void {
  const flavor = element.querySelector(".flavor-text");
  if (flavor && message.isContentVisible && hidesNumbers() && MODULE_ID in message.flags)
    flavor.textContent = plainFlavorFlag.read(message) ?? withoutNumbers(flavor.textContent);
}

/** A card is stored as its writer read it. Whoever reads by other settings, or in another language, draws it afresh. */
function showCard(message: ChatMessage, element: HTMLElement, card: HTMLElement, templates: Templates): void {
  const rows = rowsOf(message);
  if (card.dataset.hwWording !== wordingInUse()) {
    const words = wordsFlag.read(message);
    if (rows) card.outerHTML = templates.steps(stepsView(rows));
    else if (words) card.outerHTML = templates.notice(noticeView(words));
    else if (hidesNumbers())
      for (const line of card.querySelectorAll("p, li, span")) line.textContent = withoutNumbers(line.textContent);
  }
  element.classList.toggle(NOTHING_TO_SHOW, !!element.querySelector(".hw-steps") && !element.querySelector(".hw-row"));
  bindButtons(element);
  if (rows) enrichNotes(element, rows).catch(report);
}

/** Foundry replaces a card each time it changes, which would close its folds and drop the focus. */
function keepFolds({ id }: ChatMessage, element: HTMLElement): void {
  const [old] = onScreen(`.chat-message[data-message-id="${id}"]`);
  if (!old?.querySelector("details[open], :focus")) return;
  const restore = keepUserState(old, false);
  restore(element);
  // Nothing can take the focus until Foundry has put it on the page.
  setTimeout(() => restore(element));
}

async function redrawMessages(): Promise<void> {
  for (const old of onScreen(".chat-message[data-message-id]")) {
    const message = game.messages.get(old.dataset.messageId ?? "");
    if (!message || !(MODULE_ID in message.flags)) continue;
    const fresh = await message.renderHTML();
    old.classList.toggle(NOTHING_TO_SHOW, fresh.classList.contains(NOTHING_TO_SHOW));
    for (const part of [".flavor-text", ".message-content"])
      old.querySelector(part)?.replaceWith(fresh.querySelector(part) ?? "");
  }
}

export function installChatLog(): void {
  let templates: Templates | undefined;
  const loading = Promise.all([loadCard("steps"), loadCard("notice")]).then(
    ([steps, notice]) => (templates = { steps, notice }),
  );
  loading.catch(report);

  listen("renderChatMessageHTML", (message, element) => {
    showFlavor(message, element);
    const card = element.querySelector<HTMLElement>(".hw-card");
    if (!card || !isOurs(message)) return;
    if (templates) {
      showCard(message, element, card, templates);
      return keepFolds(message, element);
    }
    // Foundry does not wait for a hook, and the stored words may not be for this reader.
    card.style.display = "none";
    return loading.then((loaded) => {
      card.style.display = "";
      showCard(message, element, card, loaded);
    });
  });
  listen("hostile-worlds.internal.settingChanged", async (key) => {
    if (WORDING_SETTINGS.some((each) => each === key)) await redrawMessages();
  });
}
