import { device } from '../lib/storage';

/** Whether this device has been asked to keep the client for offline play, and has done so. */
export const isKept = (): boolean => device.get('offline') !== null;
