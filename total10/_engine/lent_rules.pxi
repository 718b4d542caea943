# For the extensions other than _core, which cannot reach into its Rules.

from total10._core import rules_bytes


cdef t10_rules rules_of(rules) except *:
    cdef bytes packed = rules_bytes(rules)
    return (<const t10_rules *><const char *>packed)[0]
