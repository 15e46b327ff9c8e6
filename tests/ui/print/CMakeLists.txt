find_package(Qt6 REQUIRED COMPONENTS Network)
nonet_tests(print USES nonet_print Qt6::Network Qt6::Svg)
