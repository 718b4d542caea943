from Cython.Build import cythonize
from setuptools import Extension, setup

import total10

include = [total10.get_include()]
extension = Extension("near_wins", ["near_wins.pyx"], include_dirs=include)
setup(name="near-wins", ext_modules=cythonize([extension], include_path=include))
