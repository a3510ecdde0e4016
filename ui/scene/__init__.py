"""The typed vocabulary that lessons are written in. docs/protocol.md explains it."""
