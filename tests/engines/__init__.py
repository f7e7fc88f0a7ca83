"""One suite, repeated on every engine. docs/engines.md says how to run it."""
