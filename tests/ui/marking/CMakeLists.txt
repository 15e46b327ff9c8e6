nonet_tests(marking LABELS window USES nonet_ui_test_support)
