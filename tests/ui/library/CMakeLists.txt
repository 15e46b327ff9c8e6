nonet_tests(library LABELS window USES nonet_ui_test_support)
