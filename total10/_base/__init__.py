"""What every other layer stands on: errors, enums, argument checks, and messages."""
