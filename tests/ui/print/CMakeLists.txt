find_package(Qt6 REQUIRED COMPONENTS Network)
nonet_tests(print USES nonet_print Qt6::Network Qt6::Svg)
target_sources(test_print PRIVATE ../../core/rules/plain_checker.cpp ../../core/rules/random_clues.cpp)
