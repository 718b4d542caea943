from setuptools import Extension, setup

import total10

extension = Extension("scorer", ["scorer.c"], include_dirs=[total10.get_include()])
setup(name="scorer", ext_modules=[extension])
