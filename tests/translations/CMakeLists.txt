nonet_tests(translations USES nonet_explain)
target_sources(test_translations PRIVATE ../app/cli/run_cli.cpp)
add_dependencies(test_translations nonet-cli)
