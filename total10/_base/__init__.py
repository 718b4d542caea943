"""What every other layer stands on: errors, enums and checks of plain arguments."""
