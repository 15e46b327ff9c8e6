# Where things are installed.

include(GNUInstallDirs)

# The programs that only Nonet starts. On Windows a program must lie beside its libraries.
if(WIN32)
    set(NONET_LIBEXECDIR "${CMAKE_INSTALL_BINDIR}")
else()
    set(NONET_LIBEXECDIR "${CMAKE_INSTALL_LIBEXECDIR}/nonet")
endif()

block(PROPAGATE NONET_BIN_TO_LIBEXEC)
    cmake_path(APPEND CMAKE_INSTALL_PREFIX "${CMAKE_INSTALL_BINDIR}" OUTPUT_VARIABLE bin)
    cmake_path(APPEND CMAKE_INSTALL_PREFIX "${NONET_LIBEXECDIR}" OUTPUT_VARIABLE libexec)
    cmake_path(RELATIVE_PATH libexec BASE_DIRECTORY "${bin}" OUTPUT_VARIABLE NONET_BIN_TO_LIBEXEC)
endblock()

# A Qt from outside the system's folders is still found after installing.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
