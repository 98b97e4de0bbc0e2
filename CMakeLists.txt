cmake_minimum_required(VERSION 3.22)
# Apple's C++20 library is whole enough from this version on.
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The oldest macOS to run on")
project(Landwright VERSION 1.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(LANDWRIGHT_PROGRAMS "Build the programs; the library alone needs neither Qt nor GLPK" ON)
option(LANDWRIGHT_TEST_EVERYTHING "Let no test be skipped, and test the npm package, which ./run wasm must have built" OFF)
option(LANDWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Compiling sources in batches halves a full build. Names in anonymous namespaces must therefore be unique
# within a target, which the lint preset proves by making each target one batch.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Sources in a batch; 0 for all")
# Lets the linter run moc without compiling anything.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave defaulted members out on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wold-style-cast -Wfloat-conversion -Wimplicit-fallthrough -Wformat=2
                        -Wno-missing-field-initializers $<$<BOOL:${LANDWRIGHT_WERROR}>:-Werror>)
endif()
if(MSVC)
    add_compile_options(/utf-8 /bigobj /permissive- /Zc:__cplusplus /Zc:preprocessor)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
elseif(APPLE)
    # For jthread and stop_token, before Xcode 26.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Otherwise position-independent code has no function inlined that other files can call.
    add_compile_options(-fno-semantic-interposition)
    # g++ 12 sees overlaps in plain std::string concatenation (its bug 105329).
    add_compile_options($<$<VERSION_LESS:${CMAKE_CXX_COMPILER_VERSION},13>:-Wno-restrict>)

    # Both only make rebuilds quicker.
    find_program(CCACHE ccache)
    if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    endif()
    find_program(MOLD mold)
    if(MOLD AND NOT CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

# WebAssembly takes only the headers of these.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    find_package(FastFloat REQUIRED)
    find_package(fmt REQUIRED)
    find_package(hwy REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(tl-expected REQUIRED)
    find_package(Threads REQUIRED)
endif()
if(LANDWRIGHT_PROGRAMS)
    find_package(CLI11 REQUIRED)
    find_package(ZLIB REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg)
endif()
include(GNUInstallDirs)

# Sets `out` to every source and header in the given folders of the calling directory.
function(landwright_sources out)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# Highway includes a kernel file once per instruction set, so each must be a unit of its own. Fused arithmetic
# would round differently on the sets that have it.
function(landwright_compile_kernels_alone)
    list(FILTER ARGN INCLUDE REGEX "_kernels\\.cpp$")
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)
endfunction()

add_subdirectory(core)
if(LANDWRIGHT_PROGRAMS)
    add_subdirectory(app)
    include(resources/desktop/packaging.cmake)
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
