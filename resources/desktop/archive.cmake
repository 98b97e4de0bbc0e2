# Makes the archive that runs from any folder on Linux, out of a build against a Debian system's libraries.
cmake_minimum_required(VERSION 3.22)
set(top ${BUILD}/archive/${NAME})
set(libraries ${top}/${LIBRARIES})
file(REMOVE_RECURSE ${BUILD}/archive)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${top} --strip OUTPUT_QUIET
                COMMAND_ERROR_IS_FATAL ANY)

set(plugins platforms/libqxcb platforms/libqoffscreen imageformats/libqsvg imageformats/libqjpeg imageformats/libqgif
            iconengines/libqsvgicon platforminputcontexts/libcomposeplatforminputcontextplugin)
list(TRANSFORM plugins REPLACE "(.+)" "${PLUGINS}/\\1.so")
foreach(plugin IN LISTS plugins)
    file(RELATIVE_PATH place ${PLUGINS} ${plugin})
    cmake_path(GET place PARENT_PATH folder)
    file(COPY ${plugin} DESTINATION ${libraries}/plugins/${folder})
endforeach()
file(WRITE ${top}/bin/qt.conf "[Paths]\nPlugins = ../${LIBRARIES}/plugins\n")

# The C and C++ libraries must be the system's own.
set(programs ${top}/bin/landwright ${top}/bin/landwright-cli)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR needed
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
foreach(library IN LISTS needed)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${libraries}/${name})
endforeach()

# RPATH, unlike RUNPATH or a variable, holds for the libraries' own libraries and not for a game's generator.
function(look_in folder)
    execute_process(COMMAND patchelf --force-rpath --set-rpath $ORIGIN/${folder} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
look_in(../${LIBRARIES} ${programs})
file(GLOB files ${libraries}/*.so*)
look_in(. ${files})
file(GLOB files ${libraries}/plugins/*/*.so)
look_in(../.. ${files})

file(GLOB_RECURSE fonts /usr/share/fonts/Inter-*.otf /usr/share/fonts/DejaVuSans*.ttf)
list(FILTER fonts INCLUDE REGEX "/(Inter-(Regular|Italic|Medium|SemiBold|Bold)|DejaVuSans(Mono)?)\\.")
file(COPY ${fonts} ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${top}/share/fonts)
foreach(program landwright landwright-cli)
    file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/launcher.sh ${top}/${program})
endforeach()

# Each package that gave a file gives its licence. dpkg knows some by their path from before /lib joined /usr.
set(taken)
foreach(source IN LISTS needed plugins fonts)
    cmake_path(GET source FILENAME name)
    list(APPEND taken */${name})
endforeach()
execute_process(COMMAND dpkg-query --search ${taken} OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n[a-z0-9.+-]+:" owners "\n${owners}")
list(TRANSFORM owners REPLACE "[\n:]" "")
file(COPY /usr/share/common-licenses DESTINATION ${top}/share/licences)
foreach(owner IN LISTS owners)
    file(COPY_FILE /usr/share/doc/${owner}/copyright ${top}/share/licences/${owner}.txt)
endforeach()

execute_process(COMMAND tar --create --gzip --owner=0 --group=0 --file ${BUILD}/${NAME}.tar.gz ${NAME}
                WORKING_DIRECTORY ${BUILD}/archive COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${BUILD}/${NAME}.tar.gz")
