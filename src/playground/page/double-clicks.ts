/** The first click can open or close a menu. The second must not press whatever that has put under the pointer. */
export function ignoreStrayDoubleClicks(): void {
  let firstClicked: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button, a, [role="option"]');
    if (event.detail <= 1) firstClicked = control;
    else if (control !== firstClicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener('click', onClick, { capture: true });
}
