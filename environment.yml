# The toolchain and libraries for a system without apt. conda-forge lacks libxlsxwriter.
name: landwright
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler
  - sel(linux): binutils
  - cmake
  - ninja
  - qt6-main
  - qt6-charts
  - sel(linux): libgl-devel
  - fonts-conda-forge
  - font-ttf-roboto
  - cli11
  - cmark-gfm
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
  - git
  - librsvg
  - nodejs
  - pandoc
  - rapidcheck
