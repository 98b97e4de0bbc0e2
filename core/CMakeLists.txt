# These are compiled in, so that the library needs no file at run time.
foreach(name default.landwright frontier.json blank.json hex_additions.json step_presets.json)
    set(resource ${PROJECT_SOURCE_DIR}/resources/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resource})
    file(READ ${resource} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    file(CONFIGURE OUTPUT generated/${name}.inc CONTENT "${bytes}\n")
endforeach()

set(core_folders base grid placement map expression survey table kinds economy realm project balance)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    add_subdirectory(library/javascript)
    return()
endif()

# Links neither Qt nor a solver, so that a game can use it.
landwright_sources(sources ${core_folders})
add_library(landwright_core STATIC ${sources})
add_library(landwright::core ALIAS landwright_core)
target_include_directories(landwright_core PUBLIC ${PROJECT_SOURCE_DIR}
                                           PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(landwright_core PUBLIC fmt::fmt tl::expected nlohmann_json::nlohmann_json hwy::hwy
                                             Threads::Threads PRIVATE FastFloat::fast_float)
target_precompile_headers(landwright_core PRIVATE <algorithm> <functional> <map> <memory> <optional> <span>
                          <string> <variant> <vector> <fmt/format.h> <nlohmann/json.hpp>)

landwright_compile_kernels_alone(${sources})

add_subdirectory(library)
if(NOT LANDWRIGHT_PROGRAMS)
    return()
endif()

landwright_sources(sources io)
add_library(landwright_io STATIC ${sources})
add_library(landwright::io ALIAS landwright_io)
target_link_libraries(landwright_io PUBLIC landwright::core Qt6::Core PRIVATE ZLIB::ZLIB)
# Their CMake packages, where they have any, differ from system to system. Without one that is OPTIONAL, the
# programs say so when asked for what it does.
function(landwright_io_uses header library)
    cmake_parse_arguments(PARSE_ARGV 2 own "" "OPTIONAL;TO" "")
    find_path(${library}_INCLUDE_DIR ${header})
    find_library(${library}_LIBRARY ${library})
    if(${library}_INCLUDE_DIR AND ${library}_LIBRARY)
        target_include_directories(landwright_io SYSTEM PRIVATE ${${library}_INCLUDE_DIR})
        target_link_libraries(landwright_io PRIVATE ${${library}_LIBRARY})
    elseif(own_OPTIONAL)
        message(WARNING "lib${library} wasn't found, so this build can't ${own_TO}.")
        target_compile_definitions(landwright_io PRIVATE LANDWRIGHT_WITHOUT_${own_OPTIONAL})
    else()
        message(FATAL_ERROR "lib${library} or its ${header} wasn't found.")
    endif()
endfunction()
landwright_io_uses(zstd.h zstd)
landwright_io_uses(cmark-gfm-extension_api.h cmark-gfm-extensions)
landwright_io_uses(cmark-gfm.h cmark-gfm)
landwright_io_uses(zip.h zip OPTIONAL LIBZIP TO "read .xlsx and .ods workbooks")
landwright_io_uses(xlsxwriter.h xlsxwriter OPTIONAL XLSXWRITER TO "write .xlsx workbooks")
# <windows.h> takes many plain names for itself.
set_source_files_properties(io/generator/system_process_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
target_precompile_headers(landwright_io PRIVATE <QtCore> <fmt/format.h> <nlohmann/json.hpp>)

# The only target that links GLPK, which is under the GPL.
find_path(GLPK_INCLUDE_DIR glpk.h REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)
landwright_sources(sources planner)
add_library(landwright_planner STATIC ${sources})
add_library(landwright::planner ALIAS landwright_planner)
target_include_directories(landwright_planner SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
target_link_libraries(landwright_planner PUBLIC landwright::core PRIVATE ${GLPK_LIBRARY})
