# What a game links. It is shared and hides the rest of core, so that the game needs none of core's headers or
# development packages, and their symbols can't clash with its own.
add_library(landwright_library SHARED landwright.cpp landwright/landwright.h)
set_target_properties(landwright_library PROPERTIES OUTPUT_NAME landwright EXPORT_NAME core
                      DEFINE_SYMBOL LANDWRIGHT_EXPORTS PDB_NAME landwright_library
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(landwright_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                                                     $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(landwright_library INTERFACE cxx_std_17)
target_link_libraries(landwright_library PRIVATE landwright_core)
target_link_options(landwright_library PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Landwright)
write_basic_package_version_file(LandwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS landwright_library EXPORT Landwright)
install(FILES landwright/landwright.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/landwright)
install(EXPORT Landwright NAMESPACE landwright:: FILE LandwrightConfig.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/LandwrightConfigVersion.cmake DESTINATION ${package_folder})
