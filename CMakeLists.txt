cmake_minimum_required(VERSION 3.25)
project(Nonet VERSION 0.1.0 DESCRIPTION "A Sudoku game that explains" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(NONET_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Sql Svg PrintSupport Test
                              OPTIONAL_COMPONENTS DBus Pdf)

include(cmake/Places.cmake)
include(cmake/StopToken.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
