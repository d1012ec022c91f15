file(GLOB cli CONFIGURE_DEPENDS cli/*.cpp)
add_executable(jobwright-cli ${cli})
target_link_libraries(jobwright-cli PRIVATE jobwright_backend)
target_precompile_headers(jobwright-cli PRIVATE <QtCore> <complex> <map> <ranges> <set> <stop_token>)

# A library, so that tests can drive the real window.
file(GLOB window CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_library(jobwright_window STATIC ${window})
set_target_properties(jobwright_window PROPERTIES AUTOMOC ON)
target_link_libraries(jobwright_window PUBLIC jobwright_editor)
target_precompile_headers(jobwright_window REUSE_FROM jobwright_editor)

qt_add_translations(jobwright_window TS_FILES ${PROJECT_SOURCE_DIR}/translations/jobwright_de.ts LRELEASE_OPTIONS -silent)

add_executable(jobwright main.cpp)
target_link_libraries(jobwright PRIVATE jobwright_window)
