// For the benchmark's Node peers, which have no tools of their own.
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';

export default defineConfig(js.configs.recommended, {
  languageOptions: { sourceType: 'commonjs', globals: { process: 'readonly' } },
  rules: { eqeqeq: 'error' },
});
