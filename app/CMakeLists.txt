file(GLOB cli CONFIGURE_DEPENDS cli/*.cpp)
add_executable(jobwright-cli ${cli})
target_link_libraries(jobwright-cli PRIVATE jobwright_disk ${CMAKE_DL_LIBS})
target_precompile_headers(jobwright-cli PRIVATE <complex> <filesystem> <functional> <map> <ranges> <set> <stop_token>)

set_target_properties(jobwright-cli PROPERTIES ENABLE_EXPORTS ON LINK_LIBRARY_OVERRIDE WHOLE_ARCHIVE,jobwright_disk,jobwright_core)

# What the command line needs Qt for. It takes the core from the program that loads it.
file(GLOB edges CONFIGURE_DEPENDS cli/edges/*.cpp)
add_library(jobwright-edges MODULE ${edges} $<TARGET_OBJECTS:jobwright_backend>)
target_link_libraries(jobwright-edges PRIVATE jobwright-cli Qt6::Core Qt6::Network fmt::fmt)
target_precompile_headers(jobwright-edges PRIVATE <QtCore> <QSslConfiguration> <complex> <map> <ranges> <set> <stop_token>)
set_target_properties(jobwright-edges PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/jobwright)

# A library, so that tests can drive the real window.
file(GLOB window CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_library(jobwright_window STATIC ${window})
set_target_properties(jobwright_window PROPERTIES AUTOMOC ON)
target_link_libraries(jobwright_window PUBLIC jobwright_editor)
target_precompile_headers(jobwright_window REUSE_FROM jobwright_editor)

qt_add_translations(jobwright_window TS_FILES ${PROJECT_SOURCE_DIR}/translations/jobwright_de.ts LRELEASE_OPTIONS -silent)

add_executable(jobwright main.cpp)
target_link_libraries(jobwright PRIVATE jobwright_window)
