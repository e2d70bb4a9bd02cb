//! Rooms, storage, HTTP and WebSocket.
