nonet_tests(scan LABELS window USES nonet_print)
target_sources(test_scan PRIVATE ../cli/run_cli.cpp)
add_dependencies(test_scan nonet-cli)
