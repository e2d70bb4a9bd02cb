import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { withStrings } from './i18n/catalogue.svelte';
import { followLinks } from './lib/router.svelte';
import { unlockSound } from './lib/sound';

followLinks();
addEventListener('click', unlockSound);
void withStrings(() => Promise.resolve()).then(() => {
  const target = document.getElementById('app') ?? document.body;
  target.replaceChildren();
  mount(App, { target });
});
