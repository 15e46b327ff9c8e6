find_package(PkgConfig REQUIRED)
pkg_check_modules(UNPACKERS REQUIRED IMPORTED_TARGET gumbo libzip)

nonet_program(nonet-unpack USES Qt6::Core PkgConfig::UNPACKERS)
add_dependencies(nonet_formats nonet-unpack)
nonet_install_helper(nonet-unpack)
