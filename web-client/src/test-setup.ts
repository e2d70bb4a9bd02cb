// Unit tests run in Node, with the little of a browser that modules read as they load.
import { vi } from 'vitest';

vi.stubGlobal('navigator', { languages: ['en'] });
