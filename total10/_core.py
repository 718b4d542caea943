"""Imported only where the compiled module of the same name is missing."""

raise ImportError(
    "this is total10's source folder, where the C core is not built: "
    "run Python from another folder, or build it here with: pip install -e ."
)
