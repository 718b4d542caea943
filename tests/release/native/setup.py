"""Builds both extensions against the headers in the folder that HEADERS names."""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup

include = [os.environ["HEADERS"]]
in_c = Extension("in_c", ["in_c.c"], include_dirs=include)
in_cython = Extension("in_cython", ["in_cython.pyx"], include_dirs=include)
setup(name="calls", ext_modules=[in_c, *cythonize([in_cython], include_path=include)])
