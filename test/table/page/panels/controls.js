// Source: foundry-vtt-types, applications/ui/scene-controls. Only the token controls are shown.
import { element, iconButton, panel } from "../elements.js";
import { openSettings, toggleTheme } from "../sheets/settings.js";

function toolButton(tool) {
  const label = game.i18n.localize(tool.title);
  const press = (event) => {
    if (tool.name === "select") return;
    if (tool.toggle) tool.active = event.currentTarget.classList.toggle("active");
    // A button with no `onChange` throws, as it does in Foundry (foundryvtt issue 12761).
    tool.onChange(event, tool.active ?? true);
  };
  const attributes = { "data-tool": tool.name, "aria-label": label, "data-tooltip-text": label };
  const glyph = element("i", { class: tool.icon, inert: true, "aria-hidden": "true" });
  return element(
    "button",
    { type: "button", class: `tool icon ${tool.active ? "active" : ""}`, onclick: press, ...attributes },
    glyph,
  );
}

async function startOver() {
  const question = {
    window: { title: "Start over" },
    content: "<p>Put the whole world back as it was at the start?</p>",
  };
  if (await foundry.applications.api.DialogV2.confirm(question)) await fetch("/start-over", { method: "POST" });
}

function toggleRegionTools({ currentTarget }) {
  const isOn = document.body.classList.toggle("editing-regions");
  currentTarget.classList.toggle("active", isOn);
  currentTarget.setAttribute("aria-pressed", String(isOn));
  Hooks.callAll("table.editingRegions");
}

export function installControls() {
  return panel("scene-controls", [], () => {
    const select = {
      name: "select",
      title: "Select tokens",
      icon: "fa-solid fa-arrow-pointer",
      order: 0,
      active: true,
    };
    const controls = { tokens: { name: "tokens", activeTool: "select", tools: { select } } };
    Hooks.callAll("getSceneControlButtons", controls);
    const tools = Object.values(controls.tokens.tools).filter((tool) => tool.visible !== false);
    return [
      tools.sort((a, b) => a.order - b.order).map(toolButton),
      element("br"),
      game.user.isGM &&
        iconButton("draw-polygon", "Draw, move and resize Regions", toggleRegionTools, { "aria-pressed": "false" }),
      iconButton("sliders", "Settings", openSettings, { "data-action": "settings" }),
      iconButton("circle-half-stroke", "Light or dark theme", toggleTheme),
      game.user.isGM && iconButton("rotate-left", "Start over", startOver),
    ];
  });
}
