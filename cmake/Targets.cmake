# A folder is a target: it takes every source file in and below it.

include(cmake/Moc.cmake)

add_library(nonet_options INTERFACE)
target_include_directories(nonet_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(nonet_options INTERFACE
    QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    # A folder compiled as one unit needs /bigobj.
    target_compile_options(nonet_options INTERFACE /W4 /utf-8 /bigobj /permissive- /Zc:preprocessor)
    target_compile_definitions(nonet_options INTERFACE NOMINMAX _CRT_NONSTDC_NO_WARNINGS)
else()
    # Designated initialisers leave members out on purpose, and GCC 12 sees uninitialised members
    # in every moved std::variant.
    target_compile_options(nonet_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

function(nonet_take_folder target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PRIVATE nonet_options)
endfunction()

# nonet_library(NAME [MOC] [USES library...] [PRIVATE library...]) makes nonet_NAME.
function(nonet_library name)
    cmake_parse_arguments(arg "MOC" "" "USES;PRIVATE" ${ARGN})
    add_library(nonet_${name} STATIC)
    nonet_take_folder(nonet_${name})
    target_link_libraries(nonet_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(nonet_${name} PROPERTIES LINKER_LANGUAGE CXX)
    if(arg_MOC)
        nonet_moc(nonet_${name})
    endif()
endfunction()

# nonet_program(NAME [MOC] [USES library...])
function(nonet_program name)
    cmake_parse_arguments(arg "MOC" "" "USES" ${ARGN})
    add_executable(${name})
    nonet_take_folder(${name})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    target_compile_definitions(${name} PRIVATE NONET_VERSION="${PROJECT_VERSION}")
    if(arg_MOC)
        nonet_moc(${name})
    endif()
endfunction()

# Adds each folder below this one that has a CMakeLists.txt.
function(nonet_add_subdirectories)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

# Under the sanitizers, optimising the code below this folder takes longer than running it.
macro(nonet_unoptimised_when_checked)
    add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Debug>>:-O0>)
endmacro()
