"""What both games share: values, rounds, matches, records, bots and tournaments."""
