/** For a button that its own click removes: the keyboard goes on from its setting, and not from the top of the page. */
export const keepFocus =
  (act: () => void) =>
  ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    currentTarget.closest("fieldset")?.focus({ preventScroll: true });
    act();
  };
