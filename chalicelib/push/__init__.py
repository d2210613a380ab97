"""Pushes over a WebSocket: each watcher of a match is sent its own view, or only the new version."""
