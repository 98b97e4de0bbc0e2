# The argument parser is a target of its own so that only one file pays for including CLI11.
landwright_sources(sources arguments)
add_library(landwright_arguments STATIC ${sources})
target_link_libraries(landwright_arguments PUBLIC landwright::core PRIVATE CLI11::CLI11)
target_compile_definitions(landwright_arguments PRIVATE LANDWRIGHT_VERSION="${PROJECT_VERSION}")

# moc 6.4 fails on libstdc++'s <concepts> when it is the first standard header that it meets.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_COMPARE)
set(CMAKE_AUTOMOC_MOC_OPTIONS ${CMAKE_AUTOMOC_MOC_OPTIONS} PARENT_SCOPE)

# Everything of both programs but main(), so that tests can drive it.
landwright_sources(sources paint map_art charts publish document cli ui kinds views shell)
add_library(landwright_app STATIC ${sources})
# Without the dependency, CMake 3.25 overlooks files that are added to an existing build.
set_target_properties(landwright_app PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
target_link_libraries(landwright_app PUBLIC landwright::io landwright::planner landwright_arguments Qt6::Widgets Qt6::Svg Qt6::Charts)
target_compile_definitions(landwright_app PRIVATE LANDWRIGHT_VERSION="${PROJECT_VERSION}")
landwright_compile_kernels_alone(${sources})
set_source_files_properties(cli/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
target_precompile_headers(landwright_app PRIVATE <QtWidgets> <fmt/format.h> <span>)

file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(landwright_app resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(landwright_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${files})

set(manifest $<$<PLATFORM_ID:Windows>:${PROJECT_SOURCE_DIR}/resources/desktop/landwright.manifest>)
add_executable(landwright WIN32 MACOSX_BUNDLE editor_main.cpp ${manifest})
add_executable(landwright-cli cli_main.cpp ${manifest})
set_target_properties(landwright PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME Landwright
                      MACOSX_BUNDLE_GUI_IDENTIFIER landwright.editor MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(landwright PRIVATE landwright_app)
target_link_libraries(landwright-cli PRIVATE landwright_app)
install(TARGETS landwright BUNDLE DESTINATION .)
if(APPLE)
    install(TARGETS landwright-cli DESTINATION landwright.app/Contents/MacOS)
else()
    install(TARGETS landwright-cli)
endif()
if(APPLE OR WIN32)
    qt_generate_deploy_app_script(TARGET landwright FILENAME_VARIABLE deploy_script)
    install(SCRIPT ${deploy_script})
endif()
