// The button that overrides the system's choice of light or dark.
'use strict';

document.querySelectorAll('#theme').forEach((button) => {
  const root = document.documentElement;
  button.addEventListener('click', () => {
    root.dataset.theme = getComputedStyle(root).colorScheme === 'dark' ? 'light' : 'dark';
  });
});
