// Plays the match: the three views, the feed, the history and the time slider. Text goes in only as text nodes.

const byId = (id) => document.getElementById(id);
const match = JSON.parse(byId("match").textContent);
const images = createImages(match.land);
const eyes = readTrack(match.eyes);
const views = Object.entries({ wholeMap: 1120, followView: 360, radar: 120 }).map(([id, width]) => {
  return { canvas: byId(id), width, recording: match[id], frames: readTrack(match[id].track) };
});
const duration = (eyes.length - 1) * match.stepMs;
const isOurs = (event) => event.player === 0;
const tone = (event) => `var(--${event.kind})`;
const clockText = (time) => `${Math.floor(time / 60000)}:${String(Math.floor(time / 1000) % 60).padStart(2, "0")}`;

function element(tag, className, children, color) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  if (color) node.style.setProperty("--tone", color);
  return node;
}

function feedLine(event) {
  const { name, color } = match.players[event.player];
  return element("li", isOurs(event) ? "" : "elsewhere", [
    element("time", "", [clockText(event.time)]),
    element("span", "cell", [event.cell], tone(event)),
    element("span", "name", [name], color),
    element("span", "", [event.text]),
  ]);
}

function showEvents(now) {
  const past = match.events.filter((event) => event.time <= now);
  if (byId("feed").children.length !== past.length) byId("feed").replaceChildren(...past.map(feedLine).reverse());

  const within = (span, wanted) => past.findLast((event) => isOurs(event) && now - event.time < span && wanted(event));
  const press = within(3500, (event) => event.kind === "space");
  const cells = past.at(-1)?.history ?? [];
  const recalled = press && past.findLast(isOurs) === press ? press.recalled : -1;
  const slot = (_, i) => element("li", i === recalled ? "recalled" : "", cells.slice(i, i + 1));
  byId("history").replaceChildren(...Array.from({ length: 8 }, slot));
  byId("space").classList.toggle("down", press !== undefined && now - press.time < 1500);

  const news = within(6000, (event) => event.kind !== "space");
  byId("advisor").hidden = !news;
  if (!news) return;
  byId("advisor").replaceChildren(element("span", "cell", [news.cell]), news.text);
  byId("advisor").style.setProperty("--tone", tone(news));
}

let time = 0, playing = false, shownFrame = -1, lastTick = null;

function show(frame) {
  shownFrame = frame;
  paintFog(images.at(-1), match.land, eyes[frame]);
  let count = 0;
  for (const { canvas, width, recording, frames } of views) {
    const commands = readCommands(recording, frames[frame]);
    render(canvas, width, commands, images);
    count += commands.length;
  }
  showEvents(frame * match.stepMs);
  byId("count").textContent = count;
  byId("clock").textContent = byId("time").ariaValueText = clockText(time);
  byId("time").value = time;
  byId("time").style.setProperty("--played", `${(100 * time) / duration}%`);
}

function seek(to, play) {
  time = Math.min(Math.max(to, 0), duration);
  playing = play && time < duration;
  byId("play").setAttribute("aria-label", playing ? "Pause" : "Play");
  const frame = Math.floor(time / match.stepMs);
  if (frame !== shownFrame) show(frame);
}

function tick(clock) {
  if (playing) seek(time + Math.min(clock - (lastTick ?? clock), 250), true);
  lastTick = clock;
  requestAnimationFrame(tick);
}

/** An address that ends in #t=SECONDS opens paused at that moment. */
function followAddress() {
  const seconds = /^#t=(\d+\.?\d*)$/.exec(location.hash)?.[1];
  seek(Math.round(1000 * (seconds ?? 0)), !seconds && !matchMedia("(prefers-reduced-motion: reduce)").matches);
}

const chips = match.players.map(({ name, color }) => element("li", "player", [name], color));
byId("players").append(...chips.slice(0, 2), element("li", "", ["against"]), ...chips.slice(2));
for (const event of match.events.filter(isOurs)) {
  const mark = byId("ticks").appendChild(element("button", "", [], tone(event)));
  mark.title = `${clockText(event.time)} ${event.cell} ${event.text}`;
  mark.style.left = `${(100 * event.time) / duration}%`;
  mark.onclick = () => seek(event.time, playing);
}
Object.assign(byId("time"), { max: duration, step: match.stepMs });
byId("time").oninput = () => seek(byId("time").valueAsNumber, false);
byId("play").onclick = () => seek(time < duration ? time : 0, !playing);
addEventListener("hashchange", followAddress);
addEventListener("resize", () => show(shownFrame));
followAddress();
requestAnimationFrame(tick);
