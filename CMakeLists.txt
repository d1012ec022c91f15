cmake_minimum_required(VERSION 3.25)
project(Jobwright VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Lets the lint step run moc without building anything.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# Go does not fuse multiplications with additions on x86, and the last digit of a result would show it.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-semantic-interposition)
# These take any reference that a function returns for one into its temporary arguments.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options(-Wno-dangling-reference)
endif()
add_link_options(LINKER:--as-needed)
add_compile_definitions(JOBWRIGHT_VERSION="${PROJECT_VERSION}" QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

include(CTest)
include(GNUInstallDirs)
include(cmake/Dependencies.cmake)

# Each layer links only the one below it.
add_subdirectory(backend)
add_subdirectory(model)
add_subdirectory(editor)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(cmake/Install.cmake)
