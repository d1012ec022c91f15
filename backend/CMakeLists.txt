# The schemas become string literals, so that the core needs neither Qt's resources nor any file.
foreach(name jobspec.json drivers.json consul-template.json acl.json top.json help.json)
    set(schema ${PROJECT_SOURCE_DIR}/resources/schema/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema})
    file(READ ${schema} text)
    file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"json(@text@)json\"" @ONLY)
endforeach()

# The languages and rules: standard C++, with no Qt and no I/O.
file(GLOB_RECURSE core CONFIGURE_DEPENDS *.cpp)
file(GLOB edges CONFIGURE_DEPENDS files/*.cpp */live/*.cpp */live/*.h)
list(REMOVE_ITEM core ${edges})
list(FILTER edges EXCLUDE REGEX "/files/disk[.]cpp$")
add_library(jobwright_core STATIC ${core})
target_include_directories(jobwright_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(jobwright_core PUBLIC fmt::fmt PRIVATE PkgConfig::CoreLibraries OpenSSL::Crypto ZLIB::ZLIB simdjson::simdjson)
target_precompile_headers(jobwright_core PRIVATE
    <algorithm> <array> <complex> <deque> <functional> <map> <memory> <mutex> <optional> <ranges> <set> <span>
    <stop_token> <string> <variant> <vector>)

# dtl has a mistake in a member that nobody calls, which clang would otherwise refuse.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    set_source_files_properties(text/line_diff.cpp PROPERTIES COMPILE_OPTIONS -fdelayed-template-parsing SKIP_PRECOMPILE_HEADERS ON)
endif()

# Reading files needs no Qt, so that the command line can start without it.
add_library(jobwright_disk STATIC files/disk.cpp)
target_link_libraries(jobwright_disk PUBLIC jobwright_core)

# The other edges: the network, processes and writing.
add_library(jobwright_backend STATIC ${edges})
set_target_properties(jobwright_backend PROPERTIES AUTOMOC ON)
target_link_libraries(jobwright_backend PUBLIC jobwright_disk Qt6::Core Qt6::Network)
target_precompile_headers(jobwright_backend PRIVATE <QtCore> <QtNetwork> <complex> <map> <ranges> <set> <stop_token>)
