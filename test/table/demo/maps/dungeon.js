import { box, crate, glow, HEIGHT, seededRandom, shape, vignette, WIDTH } from "./brush.js";

export function dungeon(pen) {
  const random = seededRandom(9);
  shape(pen, box(0, 0, WIDTH, HEIGHT), { fill: "#17140f" });
  for (let x = 1; x < WIDTH - 1; x++)
    for (let y = 1; y < HEIGHT - 1; y++)
      shape(pen, box(x, y, 1, 1), { fill: `hsl(35 9% ${29 + random() * 7}%)`, stroke: "#0006", width: 0.04 });
  crate(pen, 1.2, 1.2, 0.7, "#7a5a34");
  crate(pen, 1.3, 10, 0.7, "#6b4d2c");
  glow(pen, 15, 9, 3.5, "#ff6a2c", "66");
  vignette(pen, "#050403");
}
