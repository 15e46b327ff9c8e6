find_package(CLI11 2.1 REQUIRED)

# Objects, because the commands enrol themselves: a linker would drop them from a static library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(nonet_commands OBJECT ${sources})
target_compile_definitions(nonet_commands PRIVATE
    NONET_VERSION="${PROJECT_VERSION}" NONET_BIN_TO_LIBEXEC="${NONET_BIN_TO_LIBEXEC}")
# No Qt Gui here: loading it would double the start-up time of every command.
target_link_libraries(nonet_commands
    PUBLIC Qt6::Core
    PRIVATE nonet_options nonet_formats nonet_booklet nonet_explain nonet_setting CLI11::CLI11
        Threads::Threads)

add_executable(nonet-cli main.cpp)
target_link_libraries(nonet-cli PRIVATE nonet_options nonet_commands nonet_translations)
install(TARGETS nonet-cli)
