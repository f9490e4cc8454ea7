// The link that the player came by, and the browser's Back button.
const link = new URLSearchParams(location.search);

// Coming to the page again leads to the launcher, where the run can be continued, rather than starting it afresh.
if (['reload', 'back_forward'].includes(performance.getEntriesByType('navigation')[0]?.type)) link.delete('game');

export const linkValue = (name) => link.get(name);

// The page has two entries in the history at most. It stands on the inner one while the program wants Back, and
// otherwise on the outer one, from which Back leaves the site.
export function navigation(program) {
  const isInside = () => history.state === 'inside';
  let hasInnerEntry = isInside();
  let travelling = false;

  function travel(step) {
    travelling = true;
    history.go(step);
  }

  // Browsers skip over an entry that was added with no key, click or touch before it. So this waits for the first, and
  // after a Back goes forward to the same entry.
  function takeBackButton(taken) {
    if (travelling || taken === isInside()) return;
    if (hasInnerEntry) {
      travel(taken ? 1 : -1);
    } else if (navigator.userActivation?.hasBeenActive !== false) {
      history.pushState('inside', '');
      hasInnerEntry = true;
    }
  }

  addEventListener('popstate', () => {
    if (!travelling && !isInside()) program._program_back();
    hasInnerEntry ||= isInside();
    travelling = false;
    program.page.wake();
  });

  // Leaving for another site drops the entries ahead, and the browser may bring the page back as it was.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) [hasInnerEntry, travelling] = [isInside(), false];
  });

  return { takeBackButton };
}
