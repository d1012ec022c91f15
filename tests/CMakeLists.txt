set(CMAKE_AUTOMOC ON)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC jobwright_backend Qt6::Test)
add_dependencies(test_support jobwright-edges)
target_compile_definitions(test_support PUBLIC
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" CLI_PATH="$<TARGET_FILE:jobwright-cli>")

file(GLOB tests CONFIGURE_DEPENDS backend/*_test.cpp app/*_test.cpp)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    if(name MATCHES window)
        target_link_libraries(${name} PRIVATE jobwright_window)
    elseif(NOT first)
        set(first ${name})
        target_precompile_headers(${name} PRIVATE <QtCore> <QTest> <map> <ranges> <set> <stop_token> <complex>)
    else()
        # A library's would be compiled with -fPIC, which does not serve a program's -fPIE.
        target_precompile_headers(${name} REUSE_FROM ${first})
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
endforeach()

add_executable(bench bench/bench.cpp)
target_link_libraries(bench PRIVATE test_support jobwright_window)

add_executable(screenshots EXCLUDE_FROM_ALL bench/screenshots.cpp)
target_link_libraries(screenshots PRIVATE test_support jobwright_window)

# It links only with the fuzz preset.
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/fuzz.cpp)
target_link_libraries(fuzz PRIVATE jobwright_core)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
