import type { Component } from 'svelte';
import type { Lazy } from './games/contract';

/** `params` holds what the route's pattern captured. A page is mounted afresh when they change. */
export type PageComponent = Component<{ params: string[] }> | Component;

export const routes: [pattern: RegExp, page: Lazy<PageComponent>][] = [];
