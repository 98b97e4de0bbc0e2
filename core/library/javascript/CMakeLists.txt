# The npm package, built by the wasm preset. It leaves out whatever needs threads.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(core ${PROJECT_SOURCE_DIR}/core)
set(staging ${CMAKE_CURRENT_BINARY_DIR}/package)

include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/core/generated)
add_compile_definitions(NDEBUG FMT_HEADER_ONLY FMT_EXCEPTIONS=0 HWY_COMPILE_ONLY_STATIC JSON_HAS_FILESYSTEM=0
                        JSON_NO_IO JSON_NOEXCEPTION)
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -fignore-exceptions
                    "SHELL:-isystem ${CMAKE_CURRENT_SOURCE_DIR}/wasi" "SHELL:-isystem ${LANDWRIGHT_LIBCXX_HEADERS}"
                    "SHELL:-include cerrno") # The JSON library uses errno without including it.

# What makes a village is compiled for speed, and the rest for size.
landwright_sources(fast ${core}/grid ${core}/placement ${core}/kinds/village)
list(FILTER fast EXCLUDE REGEX "/village/(layout/.*|[a-z_]*rules|costs|explain|meter|metrics|parameters|module|steps/(funnel|mentions|step_reader|step_types))\\.cpp$")
list(FILTER fast EXCLUDE REGEX "/(hex_noise|hex_site[a-z_]*)\\.cpp$")
list(TRANSFORM core_folders PREPEND ${core}/)
landwright_sources(small ${core_folders})
list(REMOVE_ITEM small ${fast})
list(FILTER small EXCLUDE REGEX "/core/(balance/.*|base/worker|economy/achievable|survey/(scan|scatter|search|survey))\\.cpp$")
add_library(wasm_small OBJECT ${small} wasi/exceptions.cpp)
target_compile_options(wasm_small PRIVATE -Oz)
set_source_files_properties(wasi/exceptions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(wasm_module ${fast} exports.cpp reply.cpp)
target_compile_options(wasm_module PRIVATE -O2)
list(FILTER fast INCLUDE REGEX "_kernels\\.cpp$")
set_source_files_properties(${fast} exports.cpp reply.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(wasm_module PROPERTIES OUTPUT_NAME landwright SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${staging})
# Linked last, so that the fast copy is kept of each template that both have.
target_link_libraries(wasm_module PRIVATE $<TARGET_OBJECTS:wasm_small>)
add_dependencies(wasm_module wasm_small)

set(exports lwMaxTextBytes lwAddText lwCutText lwLoad lwLoadDefault lwGenerate lwRate)
list(TRANSFORM exports PREPEND LINKER:--export=)
# With the stack first, an overflow traps instead of overwriting data.
target_link_options(wasm_module PRIVATE -mexec-model=reactor ${exports}
                    LINKER:--strip-all,--stack-first,-z,stack-size=1048576)

configure_file(package.json.in ${staging}/package.json @ONLY)
# The manual's other pages aren't in the package, so its links to them become plain words.
set(page ${PROJECT_SOURCE_DIR}/docs/javascript.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} readme)
string(REGEX REPLACE "\\[([^]]+)\\]\\([a-z-]+\\.md[^)]*\\)" "\\1" readme "${readme}")
file(CONFIGURE OUTPUT ${staging}/README.md CONTENT "@readme@" @ONLY)
file(GLOB scripts CONFIGURE_DEPENDS package/*)
foreach(script IN LISTS scripts)
    configure_file(${script} ${staging} COPYONLY)
endforeach()
add_custom_target(tarball ALL npm pack --offline --loglevel=error --pack-destination ${PROJECT_SOURCE_DIR}/build
                  WORKING_DIRECTORY ${staging} DEPENDS wasm_module VERBATIM)
