// What the canvas shows, for a screen reader: an unseen button over each widget, and lines that are read out when the
// focus moves or a message comes. The tests find their way by these too.
const [widgets, focusLine, messageLine] = document.querySelector('#description').children;

function set(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function say(line, text) {
  if (line.textContent !== text) line.textContent = text;
}

function describeWidget(index, name, area, focused) {
  const button = widgets.children[index] ?? widgets.appendChild(document.createElementNS(widgets.namespaceURI, 'rect'));
  set(button, 'role', 'button');
  set(button, 'aria-label', name);
  ['x', 'y', 'width', 'height'].forEach((side, i) => set(button, side, `${area[i]}`));
  if (focused) say(focusLine, name);
}

function endDescription(count, message) {
  while (widgets.children.length > count) widgets.lastChild.remove();
  if (count === 0) say(focusLine, '');
  say(messageLine, message);
}

export const description = { describeWidget, endDescription };
