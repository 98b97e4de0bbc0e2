# The toolchain and libraries for a system without apt. conda-forge lacks libxlsxwriter and md4c.
name: landwright
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - qt6-main
  - qt6-charts
  - sel(linux): libgl-devel
  - fonts-conda-forge
  - cli11
  - cpp-expected
  - fast_float
  - fmt
  - glpk
  - libhwy
  - libzip
  - nlohmann_json
  - zlib
  - zstd
  # For the tests.
  - cmark-gfm
  - git
  - librsvg
  - nodejs
  - pandoc
  - rapidcheck
