include(GNUInstallDirs)

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(TARGETS jobwright jobwright-cli)
install(FILES ${desktop}/org.jobwright.Jobwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/org.jobwright.Jobwright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/jobwright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/jobwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME jobwright-cli)
install(FILES ${desktop}/jobwright.1 ${PROJECT_BINARY_DIR}/jobwright-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/jobwright)
install(DIRECTORY docs resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/jobwright)

add_custom_command(OUTPUT jobwright-cli.1
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/write-man-page $<TARGET_FILE:jobwright-cli> jobwright-cli.1
    DEPENDS jobwright-cli scripts/write-man-page)
add_custom_target(man ALL DEPENDS jobwright-cli.1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME jobwright)
set(CPACK_PACKAGE_CONTACT "The Jobwright project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for Nomad jobspecs and consul-template templates")
set(CPACK_PACKAGE_DESCRIPTION "Shows what a job evaluates to, what its templates render to, and what starts when.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, fonts-dejavu-core, tzdata, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, qt6-translations-l10n")
include(CPack)
