# The Debian package, which `./dev package` builds.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME nonet)
set(CPACK_PACKAGE_CONTACT "The Nonet authors <authors@nonet.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku game that explains")
set(CPACK_PACKAGE_DESCRIPTION [[
Every hint is a reason in plain words, drawn on the board, for the position
you are really in. Nonet plays 4x4 to 25x25, and diagonal, jigsaw, windoku,
killer and samurai puzzles. It opens almost anything that holds a Sudoku,
a photograph included, prints booklets, and stores every move as it is
made.

The package also has nonet-cli, which solves, rates, explains, makes and
converts puzzles for scripts and setters.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/Policy.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which dpkg-shlibdeps cannot see. The SVG plugins are in libqt6svg6.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-image-formats-plugins, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-wayland, qt6-translations-l10n, fonts-noto-color-emoji, libheif1")
# For Japanese. It is 90 MB, and a Japanese desktop has such a font already.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")

include(CPack)
