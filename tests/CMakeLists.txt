find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(test_seconds 1500)
else()
    set(test_seconds 300)
endif()

# One program a folder, and one CTest test for each of its *_test.cpp files, run through FOLDER_launcher.
function(landwright_tests folder)
    landwright_sources(sources ${folder})
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${name})
        add_test(NAME ${folder}.${name} COMMAND ${${folder}_launcher} $<TARGET_FILE:${folder}_tests> ${name})
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT ${test_seconds})
        if(LANDWRIGHT_TEST_EVERYTHING)
            set_tests_properties(${folder}.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "\nSKIP +: ")
        endif()
    endforeach()
endfunction()

# Tests are quicker to compile than to optimise, and the code that they call stays optimised. Their copies of
# shared templates win at link time, though, which a fuzzer can't afford.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT CMAKE_CXX_FLAGS MATCHES "fuzzer")
    set(unoptimised -O0)
endif()

landwright_sources(sources support)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC landwright::io Qt6::Test rapidcheck ZLIB::ZLIB)
target_compile_options(test_support PUBLIC ${unoptimised})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

landwright_tests(core landwright::planner)
target_precompile_headers(core_tests PRIVATE <QtTest> <fmt/format.h> <nlohmann/json.hpp>)

landwright_tests(cli Qt6::Gui)
target_precompile_headers(cli_tests PRIVATE <QtTest> <fmt/format.h> <nlohmann/json.hpp>)
add_dependencies(cli_tests landwright landwright-cli landwright_library)
target_compile_definitions(cli_tests PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
                           CMAKE_GENERATOR="${CMAKE_GENERATOR}" COMPILER="${CMAKE_CXX_COMPILER}"
                           COMPILER_FLAGS="${CMAKE_CXX_FLAGS}")

landwright_tests(app landwright_app)
target_precompile_headers(app_tests PRIVATE <QtTest> <QtWidgets> <fmt/format.h>)

landwright_tests(fourth_kind landwright_app)
target_sources(fourth_kind_tests PRIVATE app/editor.cpp)

set(walk_launcher xvfb-run --auto-servernum "--server-args=-screen 0 1440x900x24")
landwright_tests(walk landwright_app)
target_sources(walk_tests PRIVATE app/editor.cpp cli/program.cpp)
add_dependencies(walk_tests landwright-cli)
find_program(XVFB_RUN xvfb-run)
if(NOT XVFB_RUN AND NOT LANDWRIGHT_TEST_EVERYTHING)
    get_property(walks DIRECTORY PROPERTY TESTS)
    list(FILTER walks INCLUDE REGEX "^walk\\.")
    set_tests_properties(${walks} PROPERTIES DISABLED ON)
endif()

add_library(known_leaks OBJECT EXCLUDE_FROM_ALL sanitize/known_leaks.cpp)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    foreach(program landwright landwright-cli cli_tests app_tests fourth_kind_tests walk_tests)
        target_link_libraries(${program} PRIVATE known_leaks)
    endforeach()
endif()

# The install test builds these against an install; here they are only for the linter.
add_library(game OBJECT EXCLUDE_FROM_ALL game/game.cpp game/economy.cpp)
set_target_properties(game PROPERTIES UNITY_BUILD OFF)
target_link_libraries(game PRIVATE landwright_library)

# These need only Node, the tarball and the command line.
set(javascript_arguments ${PROJECT_SOURCE_DIR}/build/landwright-${PROJECT_VERSION}.tgz $<TARGET_FILE:landwright-cli>)
if(LANDWRIGHT_TEST_EVERYTHING)
    foreach(name maps package)
        add_test(NAME javascript.${name}
                 COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/javascript/${name}_test.js ${javascript_arguments})
        set_tests_properties(javascript.${name} PROPERTIES TIMEOUT 300)
    endforeach()
endif()

# The wasm preset builds these; here they are only for the linter.
add_library(javascript_exports OBJECT EXCLUDE_FROM_ALL ../core/library/javascript/exports.cpp
                                                       ../core/library/javascript/reply.cpp)
target_link_libraries(javascript_exports PRIVATE landwright::core)

# The rest are built only when asked for, by ./run pictures, fuzz, bench and races.
add_executable(pictures EXCLUDE_FROM_ALL pictures/main.cpp app/editor.cpp)
target_link_libraries(pictures PRIVATE test_support landwright_app)

add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(fuzzer PRIVATE test_support)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    landwright_sources(sources bench)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${sources} support/large_projects.cpp)
    target_link_libraries(benchmarks PRIVATE landwright_app benchmark::benchmark)
    target_compile_definitions(benchmarks PRIVATE PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_dependencies(benchmarks landwright-cli)
    add_custom_target(javascript_bench USES_TERMINAL VERBATIM COMMAND node
                      ${CMAKE_CURRENT_SOURCE_DIR}/javascript/bench.js ${javascript_arguments} $<TARGET_FILE:benchmarks>)
endif()

# With an instrumented copy of the whole core, the planner and the editor's Background.
landwright_sources(sources races)
add_executable(races EXCLUDE_FROM_ALL support/large_projects.cpp ../app/ui/background.cpp ../app/ui/background.h)
foreach(library landwright_core landwright_planner)
    get_target_property(library_sources ${library} SOURCES)
    get_target_property(includes ${library} INCLUDE_DIRECTORIES)
    get_target_property(libraries ${library} LINK_LIBRARIES)
    list(APPEND sources ${library_sources})
    list(REMOVE_ITEM libraries landwright::core)
    target_include_directories(races PRIVATE ${includes})
    target_link_libraries(races PRIVATE ${libraries})
endforeach()
target_sources(races PRIVATE ${sources})
target_link_libraries(races PRIVATE Qt6::Core)
# Instrumented, g++ 12 takes moved values for uninitialised ones.
target_compile_options(races PRIVATE -fsanitize=thread -O1 -g1 -Wno-error)
target_link_options(races PRIVATE -fsanitize=thread)
set_target_properties(races PROPERTIES AUTOMOC ON EXPORT_COMPILE_COMMANDS OFF)
list(FILTER sources INCLUDE REGEX "_kernels\\.cpp$")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
