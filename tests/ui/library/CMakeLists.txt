nonet_tests(library USES nonet_ui_test_support)
