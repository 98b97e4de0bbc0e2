# What is installed beside the programs, and the packages.
install(FILES ${CMAKE_CURRENT_LIST_DIR}/landwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/landwright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/landwright.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/landwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/landwright)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(APPLE)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(CPACK_GENERATOR DEB)
    add_custom_target(archive VERBATIM DEPENDS landwright landwright-cli landwright_library COMMAND ${CMAKE_COMMAND}
                      -DBUILD=${PROJECT_BINARY_DIR} -DNAME=landwright-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
                      -DLIBRARIES=${CMAKE_INSTALL_LIBDIR} -DPLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
                      -P ${CMAKE_CURRENT_LIST_DIR}/archive.cmake)
endif()
set(CPACK_PACKAGE_NAME landwright)
set(CPACK_PACKAGE_CONTACT "Landwright maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for strategy-game biomes, maps and production")
set(CPACK_PACKAGE_DESCRIPTION "The editor, its command line, and a library with which a game
generates the same maps and production rates.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled")
include(CPack)
