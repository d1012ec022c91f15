find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Svg Test LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CoreLibraries REQUIRED IMPORTED_TARGET mpfr gmpxx re2 libutf8proc yaml-0.1 libxcrypt)

# Loading shared libraries is most of a short command's time, so the small ones are linked in where they can be.
set(suffixes ${CMAKE_FIND_LIBRARY_SUFFIXES})
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
foreach(name mpfr gmpxx gmp re2 utf8proc yaml crypt)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    list(APPEND SMALL_LIBRARIES ${${name}_LIBRARY})
endforeach()
set(CMAKE_FIND_LIBRARY_SUFFIXES ${suffixes})
# What they need in turn, such as a newer RE2's Abseil, follows as shared libraries. The linker drops the unused ones.
set_target_properties(PkgConfig::CoreLibraries PROPERTIES
    INTERFACE_LINK_LIBRARIES "${SMALL_LIBRARIES};${CoreLibraries_LINK_LIBRARIES}")

# QScintilla has no CMake package.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
add_library(QScintilla UNKNOWN IMPORTED)
set_target_properties(QScintilla PROPERTIES
    IMPORTED_LOCATION ${QSCINTILLA_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${QSCINTILLA_INCLUDE_DIR})

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(SYNTAX_HIGHLIGHTING KF6::SyntaxHighlighting)
else()
    # The system's KF5 package, if there is one, is for Qt 5, so only our own build will do.
    if(DEFINED ENV{XDG_CACHE_HOME})
        set(prefix $ENV{XDG_CACHE_HOME}/jobwright/syntax-highlighting)
    else()
        set(prefix $ENV{HOME}/.cache/jobwright/syntax-highlighting)
    endif()
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-syntax-highlighting ${prefix} COMMAND_ERROR_IS_FATAL ANY)
    find_package(KF5SyntaxHighlighting REQUIRED PATHS ${prefix} NO_DEFAULT_PATH)
    set(SYNTAX_HIGHLIGHTING KF5::SyntaxHighlighting)
endif()
