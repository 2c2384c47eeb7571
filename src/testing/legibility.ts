/** Runs in a page. Says what is wrong with the text of each chart that is showing. */
export function chartFaults(least) {
  const faults = [];
  const shrunk = ({ left, right, top, bottom, height }, upright) => {
    // A text's box is taller than its letters.
    const [across, down] = upright ? [0.3, Math.min(2.5, height / 5)] : [2, 0.3];
    return { left: left + across, right: right - across, top: top + down, bottom: bottom - down };
  };
  const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const svg of document.querySelectorAll("figure svg")) {
    const frame = svg.getBoundingClientRect();
    if (frame.width === 0) continue;
    const fault = (words) => faults.push(`${svg.closest("figure").ariaLabel}: ${words}`);
    if (frame.right > innerWidth) fault("is wider than the page");
    const marks = [...svg.querySelectorAll(".role-mark:is(.mark-symbol, .mark-rect) path:not([stroke])")];
    const boxes = marks.map((mark) => mark.getBoundingClientRect());
    const texts = [...svg.querySelectorAll("text")]
      .filter((text) => text.textContent)
      .map((text) => {
        const { a, b } = text.getScreenCTM();
        const size = Number.parseFloat(text.getAttribute("font-size")) * Math.hypot(a, b);
        return { words: text.textContent, size, box: shrunk(text.getBoundingClientRect(), a > Math.abs(b)) };
      });
    for (const [at, { words, size, box }] of texts.entries()) {
      if (size < least) fault(`"${words}" is ${size.toFixed(1)} px`);
      if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom)
        fault(`"${words}" is clipped`);
      for (const other of texts.slice(0, at)) if (touch(box, other.box)) fault(`"${words}" touches "${other.words}"`);
      if (boxes.some((mark) => touch(box, mark))) fault(`"${words}" touches a mark`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}
