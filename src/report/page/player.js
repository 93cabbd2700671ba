// The verdict, the controls and the address.

/** In moves a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000];
const ZOOM_STEP = 1.5;
const PAN_STEP = 0.25;
const last = scene.captions.length - 1;
const mistakesInOrder = scene.mistakes.map(({ number }) => number).sort((one, other) => one - other);
const chartCursor = byId("chart") && add(byId("chart"), "path", { class: "cursor" });
const pageHash = byId("data").dataset.hash;
let playTimer = null;
let addressTimer = null;

/** @param {number} count @returns {number} */
const chartX = (count) => scene.chart_span[0] + ((scene.chart_span[1] - scene.chart_span[0]) * count) / last;

/** Keeps each square, such as (251, 254), on one line. @param {HTMLElement} element @param {string} text */
function write(element, text) {
  const pieces = text.split(/(\(-?\d+, -?\d+\))/);
  const square = (textContent) => Object.assign(document.createElement("span"), { className: "square", textContent });
  element.replaceChildren(...pieces.map((piece, index) => (index % 2 === 1 ? square(piece) : piece)));
}

/** Shows the game after `count` moves. @param {number} count */
function show(count) {
  count = clamp(Math.round(count), 0, last);
  const { standing, event, remarks = [] } = scene.captions[count];
  showBoard(count, playTimer !== null);
  chartCursor?.setAttribute("d", `M${chartX(count)} 22v90`);
  // After Back, WebKit resets these to their default values.
  for (const control of [byId("slider"), byId("go-to")]) control.value = control.defaultValue = count;
  byId("standing").textContent = last > 0 ? `Move ${count} of ${last}: ${standing}` : standing;
  write(byId("move"), event);
  write(byId("remark"), remarks.join(" "));
}

function updateAddress() {
  clearTimeout(addressTimer);
  addressTimer = null;
  history.replaceState({ pageHash }, "", `#move=${movesShown}`);
}

/** Browsers limit how often a page may change its address, so a run of moves updates it late. */
function updateAddressSoon() {
  addressTimer ??= setTimeout(updateAddress, 400);
}

/** @param {number} count @param {boolean} [isOneOfMany] */
function seek(count, isOneOfMany = false) {
  pause();
  show(count);
  if (isOneOfMany) updateAddressSoon();
  else updateAddress();
}

/** In a tall window, the chart and the mistakes' buttons can be in view while the board and its controls are not. @param {number} count */
function seekAndScrollToBoard(count) {
  seek(count);
  byId("controls").scrollIntoView({ block: "nearest" });
}

function pause() {
  clearInterval(playTimer);
  playTimer = null;
  byId("play").textContent = "Play";
}

function play() {
  pause();
  if (movesShown === last) show(0);
  const speed = Number(byId("speed").value);
  const step = Math.ceil(speed / 30);
  byId("play").textContent = "Pause";
  playTimer = setInterval(() => {
    if (movesShown + step >= last) return seek(last);
    show(movesShown + step);
    updateAddressSoon();
  }, (1000 * step) / speed);
}

const togglePlay = () => (playTimer === null ? play() : seek(movesShown));

function followAddress() {
  // The move in the address may belong to the file's earlier contents. A link that has just been opened has no state.
  const isStale = history.state && history.state.pageHash !== pageHash;
  history.replaceState({ pageHash }, "", isStale ? location.href.split("#")[0] : location.href);
  // A link that is pasted from a sentence may end in its punctuation.
  const linked = /^#move=(\d+)/.exec(location.hash);
  pause();
  show(linked ? Number(linked[1]) : scene.opening_move);
}

/** @param {string} list @returns {HTMLElement} */
const addItem = (list) => byId(list).appendChild(document.createElement("li"));

document.title = byId("title").textContent = scene.title;
write(byId("verdict"), scene.verdict);
byId("ruling").className = !scene.is_accepted ? "rejected" : scene.warnings.length > 0 ? "warned" : "";
for (const warning of scene.warnings) addItem("warnings").textContent = warning;
byId("summary").textContent = scene.summary;
document.body.classList.toggle("no-moves", last === 0);
if (last === 0) byId("close-up").textContent = "Close-up";
byId("slider").max = byId("go-to").max = last;
for (const speed of SPEEDS) byId("speed").add(new Option(`${speed}/s`, speed));
// A game should take about a minute, but no game starts too fast to follow.
byId("speed").value = SPEEDS.find((speed) => speed >= clamp(last / 60, 2, 30));
for (const { number, label } of scene.mistakes) {
  const button = addItem("mistakes").appendChild(document.createElement("button"));
  button.textContent = label;
  button.addEventListener("click", () => seekAndScrollToBoard(number));
}

byId("back").addEventListener("click", () => seek(movesShown - 1));
byId("forward").addEventListener("click", () => seek(movesShown + 1));
byId("play").addEventListener("click", togglePlay);
byId("zoom-in").addEventListener("click", () => zoom(ZOOM_STEP));
byId("zoom-out").addEventListener("click", () => zoom(1 / ZOOM_STEP));
byId("whole").addEventListener("click", () => chooseView(true));
byId("close-up").addEventListener("click", () => chooseView(false));
byId("next-mark").addEventListener("click", goToNextMark);
byId("slider").addEventListener("input", (event) => seek(Number(event.target.value), true));
byId("slider").addEventListener("change", updateAddress);
byId("go-to").addEventListener("focus", () => playTimer !== null && seek(movesShown));
byId("go-to").addEventListener("change", (event) => seek(event.target.value === "" ? movesShown : Number(event.target.value)));
// Enter gives the arrow keys back to the game.
byId("go-to").addEventListener("keydown", (event) => event.key === "Enter" && event.target.blur());
byId("speed").addEventListener("change", () => playTimer !== null && play());
byId("chart")?.addEventListener("click", (event) => {
  // A pixel can cover several moves, so a click near a drop goes to the move that made it.
  const { x } = pointOf(event, byId("chart"));
  const near = scene.mistakes.find(({ number }) => Math.abs(chartX(number) - x) < 2);
  seekAndScrollToBoard(near?.number ?? (last * (x - chartX(0))) / (chartX(last) - chartX(0)));
});
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const goTo = (count) => () => seek(count ?? movesShown, event.repeat);
  const action = {
    arrowleft: goTo(movesShown - 1),
    arrowright: goTo(movesShown + 1),
    pageup: goTo(movesShown - 10),
    pagedown: goTo(movesShown + 10),
    home: goTo(0),
    end: goTo(last),
    n: goTo(mistakesInOrder.find((number) => number > movesShown)),
    p: goTo(mistakesInOrder.findLast((number) => number < movesShown)),
    " ": togglePlay,
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    0: () => chooseView(view.span < wholeSpan),
    m: goToNextMark,
    w: () => pan(-PAN_STEP, 0),
    a: () => pan(0, -PAN_STEP),
    s: () => pan(PAN_STEP, 0),
    d: () => pan(0, PAN_STEP),
  }[event.key.toLowerCase()];
  // The browser keeps its own shortcuts, and a control keeps the keys that work it.
  const isForControl = event.target.matches(event.key === " " ? "button, select" : "#go-to, select");
  if (!action || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

fitToStage();
followAddress();
frameView(isLegible(wholeSpan));
new ResizeObserver(fitToStage).observe(byId("stage"));
