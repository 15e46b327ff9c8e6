nonet_tests(cli LABELS thread USES nonet_formats)
add_dependencies(test_cli nonet-cli)
