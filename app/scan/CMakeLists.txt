find_package(Qt6 REQUIRED COMPONENTS Pdf)

nonet_program(nonet-scan USES nonet_vision nonet_formats Qt6::Gui Qt6::Pdf)
add_dependencies(nonet nonet-scan)
add_dependencies(nonet-cli nonet-scan)
nonet_install_helper(nonet-scan)
