# What is installed beside the programs. `installables` builds all that `cmake --install` needs.

add_custom_target(installables ALL)
add_dependencies(installables programs)

if(NOT UNIX)
    return()
endif()

set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(share "${CMAKE_INSTALL_DATADIR}")

# Fills the @COMMANDS@ of a template with nonet-cli's commands, and installs the result.
function(nonet_install_described dialect template destination)
    cmake_path(GET destination PARENT_PATH folder)
    cmake_path(GET destination FILENAME name)
    cmake_path(ABSOLUTE_PATH template)
    add_custom_command(OUTPUT "${here}/${name}"
        COMMAND nonet-describe ${dialect} "${template}" "${here}/${name}"
        DEPENDS nonet-describe "${template}"
        VERBATIM)
    target_sources(installables PRIVATE "${here}/${name}")
    install(FILES "${here}/${name}" DESTINATION "${folder}")
endfunction()

configure_file(man/nonet.1.in nonet.1 @ONLY)
install(FILES "${here}/nonet.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
set(COMMANDS "@COMMANDS@")
configure_file(man/nonet-cli.1.in nonet-cli.1.in @ONLY)
nonet_install_described(man "${here}/nonet-cli.1.in" "${CMAKE_INSTALL_MANDIR}/man1/nonet-cli.1")

set(bash "${share}/bash-completion/completions")
set(zsh "${share}/zsh/site-functions")
set(fish "${share}/fish/vendor_completions.d")
install(FILES completions/nonet.bash DESTINATION "${bash}" RENAME nonet)
install(FILES completions/nonet.zsh DESTINATION "${zsh}" RENAME _nonet)
install(FILES completions/nonet.fish DESTINATION "${fish}")
nonet_install_described(bash completions/nonet-cli.bash.in "${bash}/nonet-cli")
nonet_install_described(zsh completions/nonet-cli.zsh.in "${zsh}/_nonet-cli")
nonet_install_described(fish completions/nonet-cli.fish.in "${fish}/nonet-cli.fish")

if(APPLE)
    return()
endif()

install(FILES desktop/nonet.desktop DESTINATION "${share}/applications")
install(FILES desktop/example.nonet.nonet.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES desktop/mime.xml DESTINATION "${share}/mime/packages" RENAME nonet.xml)
install(FILES ../resources/nonet.svg DESTINATION "${share}/icons/hicolor/scalable/apps")

include(debian/Package.cmake)
